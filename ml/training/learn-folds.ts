import { mix } from '../compute/random.js';
import type { FactorSettings } from '../factors/factor-settings.js';
import { type Dataset, graphOf } from '../graph/dataset.js';
import type { Graph, Triples } from '../graph/graph.js';
import { hasFacts, type Signature } from '../graph/signature.js';
import { mineRules } from '../paths/mine-rules.js';
import { type Run, Unlearnable } from '../run.js';
import { catalogued } from '../scorer/catalogue.js';
import type { Fold } from '../scorer/fold.js';
import { trainedView } from '../scorer/view.js';
import { planFolds } from './plan-folds.js';
import { trainBlind, trainFactors } from './train-factors.js';

export interface Material {
  dataset: Dataset;
  /** Held-out links that never join the graph. None of them is in the dataset. */
  valid?: Triples;
  /** The dataset as a graph, and the same with the validation facts. */
  whole: Graph;
  known: Graph;
}

/** Held-out facts whose ends both have other facts. Fewer cannot fit a scorer. */
const MIN_USABLE_FACTS = 50;
/** The folds after the first share this much arithmetic for their factors. */
const EXTRA_FOLDS_FLOPS = 3.7e12;

/** Holds facts out, and learns factors and rules without them. The first fold sets the pace for the others. */
export async function learnFolds(
  run: Run,
  settings: FactorSettings,
  { dataset, valid, whole, known }: Material,
) {
  const { signature, hashes } = dataset;
  const plan = planFolds(dataset, valid);
  const affordable = 1 + Math.floor(EXTRA_FOLDS_FLOPS / (settings.flopsPerEpoch * settings.epochs));
  const splits = Array.from({ length: Math.min(plan.count, affordable) }, (_, fold) => {
    const split = plan.split(fold);
    return { ...split, graph: split.kept === dataset.triples ? whole : graphOf(dataset, split.kept) };
  });
  const usable = splits.reduce((sum, { graph, heldOut }) => sum + countUsable(graph, signature, heldOut), 0);
  if (usable < MIN_USABLE_FACTS) {
    throw new Unlearnable(
      `The graph is too small or too sparse to learn from: of the facts that can be held out, ${usable} join two ` +
        `entities that have other facts, and ${MIN_USABLE_FACTS} are needed. Stored facts are served all the same`,
    );
  }

  const first = await trainFactors(run, settings, { ...splits[0], known });
  const folds: Fold[] = [];
  for (const [number, { graph, heldOut, offsets }] of splits.entries()) {
    const stage = `Training factors, fold ${number + 1} of ${splits.length}`;
    const factors =
      number === 0 ? first.trainer.factors : await trainBlind(run, stage, settings, graph, first.paces);
    run.onProgress({ stage: 'Mining rules', done: number, total: splits.length });
    const rules = await mineRules(run.team, { graph, signature, seed: mix(run.seed, number) });
    const learned = { signature, factors, rules };
    const { arena } = run.team;
    folds.push({
      learned,
      graph,
      view: catalogued(arena, learned, trainedView(arena, graph, factors, hashes)),
      heldOut: graphOf(dataset, heldOut),
      known,
      hashes,
      offsets,
    });
  }
  return { ...first, folds, heldOutShare: plan.share, usable };
}

function countUsable(graph: Graph, signature: Signature, { subjects, objects }: Triples): number {
  return subjects.filter(
    (subject, i) => hasFacts(graph, signature, subject) && hasFacts(graph, signature, objects[i]),
  ).length;
}
