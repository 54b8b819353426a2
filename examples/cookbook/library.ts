import { openSurmise } from 'surmise';

await using graph = await openSurmise({ home: 'plants' });
await graph.import('examples/cookbook/facts.tsv', {
  labels: ['examples/cookbook/labels.tsv'],
  types: ['examples/cookbook/types.tsv'],
});
await graph.train();

const [fern] = await graph.search('boston');
const question = { subject: fern.id, predicate: 'suffersFrom' };
const [likeliest] = (await graph.facts(question)).facts;
console.log(likeliest.object?.label, likeliest.origin, likeliest.probability?.toFixed(2));

const { evidence } = await graph.explain({ ...question, object: likeliest.object!.id });
console.log(evidence[0].summary);

const { predictions } = await graph.whatIf({
  assume: [
    { predicate: 'shows', object: 'drySoil' },
    { predicate: 'shows', object: 'brownTips' },
  ],
  predicate: 'suffersFrom',
});
console.log('A plant with dry soil and brown tips:', predictions[0].entity.label);
