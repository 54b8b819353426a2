import { openSurmise } from 'surmise';

await using graph = await openSurmise({ home: 'ward' });
await graph.import('examples/episodes/visits.csv');
// The same triple and start, now with an end, closes the open interval.
await graph.addEpisodes([
  { subject: 'jack', predicate: 'takes', object: 'insulin', start: '2023-06', end: '2024-03-01' },
]);

const { episodes } = await graph.episodes({ entity: 'jack' });
for (const { subject, predicate, object, value, start, end } of episodes)
  console.log(
    end === start ? start : `${start} to ${end}`,
    subject.id,
    predicate.id,
    object?.id ?? value?.text,
  );

const { facts } = await graph.facts({ subject: 'jack', predicate: 'takes', asOf: '20 Feb 2024' });
console.log('On 20 February Jack takes', facts.map(({ object }) => object?.id).join());

const { periods, series } = await graph.trends({ predicate: 'stayedAt' });
console.log(`Stays by month from ${periods[0]}:`, series[0].counts.join());
