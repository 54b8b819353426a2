import type { Evaluation } from '../jobs/evaluate.js';
import { publishVersion } from '../jobs/model-registry.js';
import { withRun } from '../jobs/run.js';
import { train } from '../jobs/train.js';
import { encodeLinks } from '../knowledge/inference/snapshot.js';
import { NameTable } from '../knowledge/inference/name-table.js';
import { Vocabulary } from '../knowledge/inference/vocabulary.js';
import { rankByFactors } from '../ml/evaluate/rank-by-factors.js';
import { qualityOf } from '../ml/evaluate/ranks.js';
import { factorSettingsFor } from '../ml/factors/factor-settings.js';
import type { FactorModelName } from '../ml/factors/factors.js';
import { buildGraph, type Triples } from '../ml/graph/graph.js';
import { joinTriples } from '../ml/graph/triples.js';
import { trainFactors } from '../ml/training/train-factors.js';
import { fileOf, linksOf } from './data.js';
import { timed } from './figure.js';
import { ENGINE, Workspace } from './workspace.js';

export function remembered<Keys extends string[], Result>(
  work: (...keys: Keys) => Result,
): (...keys: Keys) => Result {
  const results = new Map<string, Result>();
  return (...keys) => results.get(keys.join()) ?? results.set(keys.join(), work(...keys)).get(keys.join())!;
}

export async function evaluateIn(workspace: Workspace, set: string): Promise<Evaluation> {
  const { stdout } = await workspace.run(
    'evaluate',
    fileOf(set, 'test'),
    '--filter',
    fileOf(set, 'valid'),
    '--json',
  );
  return JSON.parse(stdout) as Evaluation;
}

/** A set's training split, imported and trained with `--valid` through the command line. */
export const trainedWithValid = remembered(async (set: string) => {
  const workspace = new Workspace();
  const importing = await workspace.run('import', fileOf(set, 'train'));
  const training = await workspace.run('train', '--valid', fileOf(set, 'valid'));
  return { workspace, importing, training, test: remembered(() => evaluateIn(workspace, set)) };
});

/** The same model through the library, with a second scorer that lacks the factors. */
export const trainedWithAblation = remembered(async (set: string) => {
  const workspace = await new Workspace().add(linksOf(set, 'train'));
  const valid = linksOf(set, 'valid');
  const version = await workspace.withStore((store) =>
    train(store, { engine: ENGINE, valid, withRulesAlone: true }),
  );
  await publishVersion(workspace.settings.modelsFolder, version);
  return { workspace, version };
});

/** A set's splits in numbers, and a function that makes one graph of some of them. */
export function encodedSplits(set: string) {
  const splits = ['train', 'valid', 'test'].map((name) => linksOf(set, name));
  const entities = [...new Set(splits.flat().flatMap(({ subject, object }) => [subject, object]))];
  const links = [...new Set(splits.flat().map(({ predicate }) => predicate))];
  const vocabulary = new Vocabulary({
    entities: NameTable.of(entities).packed,
    links,
    types: [],
    attributes: [],
    refutedLinks: [],
  });
  const [stored, valid, test] = splits.map((split) => encodeLinks(split, vocabulary));
  const graphOf = (...parts: Triples[]) => buildGraph(joinTriples(...parts), entities.length, links.length);
  return { stored, valid, test, graphOf };
}

/** The factors of that training by themselves, and their quality on the test split. */
export function trainedFactors(set: string, model: FactorModelName) {
  const { stored, valid, test, graphOf } = encodedSplits(set);
  const course = { graph: graphOf(stored), heldOut: valid, known: graphOf(stored, valid) };
  return withRun({ engine: ENGINE }, async (run) => {
    const { result, seconds } = await timed(() =>
      trainFactors(run, factorSettingsFor(course.graph, model, 'full'), course),
    );
    const ranks = await rankByFactors(run.team, result.trainer.factors, test, graphOf(stored, valid, test));
    return { seconds, test: qualityOf(ranks) };
  });
}
