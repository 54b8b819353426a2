import { expect, test } from '@jest/globals';
import { startTeam } from '../start-team.js';
import { datasetOf } from '../testing/random-graph.js';
import { detectErrors } from './detect-errors.js';

const [PEOPLE, CLUB_SIZE, MISTAKES] = [120, 6, 12];
const clubOf = (person: number) => Math.floor(person / CLUB_SIZE);
const people = Array.from({ length: PEOPLE }, (_, person) => person);

test('Mistakes are found among the facts that the network never learned from', async () => {
  const friendships = people.flatMap((person) =>
    people
      .filter((other) => other !== person && clubOf(other) === clubOf(person))
      .map((other) => [person, 0, other]),
  );
  const mistakes = people.slice(0, MISTAKES).map((i) => [10 * i, 0, (10 * i + 47) % PEOPLE]);
  await using team = await startTeam(2);
  const run = { team, engine: 'wasm' as const, seed: 1, onProgress: () => {} };
  const taught = 0.3 * friendships.length;

  const { links, chances } = await detectErrors(
    run,
    datasetOf([...friendships, ...mistakes], PEOPLE, 1),
    taught,
  );

  const worst = [...chances.keys()].sort((a, b) => chances[b] - chances[a]).slice(0, MISTAKES);
  expect(worst.filter((i) => clubOf(links.subjects[i]) !== clubOf(links.objects[i]))).toHaveLength(MISTAKES);
});
