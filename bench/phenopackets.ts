import { publishVersion } from '../jobs/model-registry.js';
import { train } from '../jobs/train.js';
import { linksOf, rowsOf } from './data.js';
import { type Figure, mean } from './figure.js';
import { ask, topTen } from './graphql-client.js';
import { Workspace } from './workspace.js';

const SET = 'phenopackets';
const ADD_FACTS = 'mutation ($facts: [FactInput!]!) { addFacts(facts: $facts) { origin } }';

/** Diagnoses patients from publications that training never saw, who are added through the API afterwards. */
export async function phenopackets(withValid: boolean): Promise<Figure[]> {
  const cases = rowsOf(SET, 'cases')
    .slice(1)
    .map(([subject, object, , , , split]) => ({
      diagnosis: { subject, predicate: 'hasDisease', object },
      split,
    }));
  const diagnosesOf = (wanted: string) =>
    cases.filter(({ split }) => split === wanted).map(({ diagnosis }) => diagnosis);
  const findings = [
    ...linksOf(SET, 'train').filter(({ predicate }) => predicate !== 'hasDisease'),
    ...linksOf(SET, 'excluded'),
  ];
  const findingsOf = (...splits: string[]) => {
    const patients = new Set(splits.flatMap(diagnosesOf).map(({ subject }) => subject));
    return findings.filter(({ subject }) => patients.has(subject));
  };

  const known = withValid ? findingsOf('train', 'valid') : findingsOf('train');
  const workspace = await new Workspace().add([
    ...known,
    ...diagnosesOf('train'),
    ...linksOf(SET, 'hpo_is_a'),
  ]);
  const valid = withValid ? diagnosesOf('valid') : undefined;
  await workspace.withStore(async (store, { engine, modelsFolder }) =>
    publishVersion(modelsFolder, await train(store, { engine, valid })),
  );

  const server = await workspace.serve();
  const added = findingsOf('test');
  for (let first = 0; first < added.length; first += 1000)
    await ask(server.url, ADD_FACTS, { facts: added.slice(first, first + 1000) });
  const places: number[] = [];
  for (const { subject, predicate, object } of diagnosesOf('test')) {
    places.push(
      (await topTen(server.url, { subject, predicate })).findIndex((answer) => answer.object.id === object),
    );
  }
  await server.stop();
  const name = withValid ? SET : `${SET}, no --valid`;
  return [
    {
      name: `${name}: top 1 for new patients`,
      value: mean(places.map((place) => Number(place === 0))),
      atLeast: withValid ? 0.63 : undefined,
    },
    {
      name: `${name}: top 10 for new patients`,
      value: mean(places.map((place) => Number(place >= 0))),
      atLeast: withValid ? 0.875 : undefined,
    },
  ];
}
