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

/** The factors of that training by themselves, or rough ones as a scan trains them. */
export const trainedFactors = remembered(
  async (set: string, model: FactorModelName, effort: 'full' | 'rough') => {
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
    const { result, seconds } = await timed(() =>
      withRun({ engine: ENGINE }, async (run) => {
        const graph = graphOf(stored);
        const settings = factorSettingsFor(graph, model, effort);
        const { factors } = (
          await trainFactors(run, settings, { graph, heldOut: valid, known: graphOf(stored, valid) })
        ).trainer;
        return { factors, arena: run.team.arena };
      }),
    );
    const known = graphOf(stored, valid, test);
    const measure = (triples: Triples) =>
      withRun(
        { engine: ENGINE },
        async ({ team }) => qualityOf(await rankByFactors(team, result.factors, triples, known)),
        result.arena,
      );
    return { seconds, valid: await measure(valid), test: await measure(test) };
  },
);
