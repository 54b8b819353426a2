import { mix } from '../compute/random.js';
import { sharedFloats, sharedIntegers } from '../compute/shared-arrays.js';
import { factorSettingsFor } from '../factors/factor-settings.js';
import { type Dataset, graphOf, hashPlaceOf, splitLinks } from '../graph/dataset.js';
import type { Triples } from '../graph/graph.js';
import { countOf, filterTriples, placesByPredicate } from '../graph/triples.js';
import { EDGES_PER_QUESTION, minePaths } from '../paths/mine-paths.js';
import { mineRules } from '../paths/mine-rules.js';
import type { Run } from '../run.js';
import { ALL_FEATURES } from '../scorer/feature-layout.js';
import { fitNetworks, unfittedNetworks } from '../scorer/fit-network.js';
import { trainedView } from '../scorer/view.js';
import { trainBlind } from '../training/train-factors.js';
import { describeFacts, type Description } from './describe-facts.js';
import { errorChances } from './error-chances.js';
import { weighDescribed, weighFacts } from './weigh-facts.js';

/** With more folds, each one's factors see more of the graph. A large graph cannot afford them. */
const foldsFor = (links: number) => (links > 1_000_000 ? 2 : 4);
/** The network learns from this many facts at most. The others' descriptions need not be kept. */
const MAX_TAUGHT_FACTS = 400_000;
const MISTAKES_WANTED = 150_000;
const MAX_MISTAKES_PER_FACT = 3;
/** For the paths of all the facts together: a large graph gets only its most useful rules. */
const MAX_EDGES_FOLLOWED = 4e9;

/**
 * The chance that each stored link is wrong. A network learns to tell true facts from made-up mistakes, on the scorer's
 * features. A merely rare fact is as rare among mistakes, so its odds stay even and it is not flagged.
 */
export async function detectErrors(
  run: Run,
  dataset: Dataset,
  maxTaught = MAX_TAUGHT_FACTS,
): Promise<{ links: Triples; chances: Float64Array }> {
  const { team, seed, onProgress } = run;
  const { signature, hashes, triples } = dataset;
  const graph = graphOf(dataset, triples);
  const links = filterTriples(triples, (i) => triples.predicates[i] < signature.linkCount);
  const count = countOf(links);
  const folds = foldsFor(count);
  const taughtShare = Math.min(1, maxTaught / count);
  const mistakesPerFact = Math.min(MAX_MISTAKES_PER_FACT, MISTAKES_WANTED / (taughtShare * count));
  const settings = factorSettingsFor(graph, 'complex', 'rough');
  onProgress({ stage: 'Mining rules', done: 0, total: 1 });
  // One fact hardly moves a path rule's counts, so those need no folds.
  const edgesPerQuestion = Math.min(EDGES_PER_QUESTION, MAX_EDGES_FOLLOWED / count);
  const paths = await minePaths(team, { graph, signature, seed, edgesPerQuestion });

  const ordered = placesByPredicate(links, signature.linkCount).places;
  const placesBetween = (from: number, to: number) =>
    sharedIntegers(
      ordered.filter((i) => {
        const place = hashPlaceOf(dataset, links, i);
        return place >= from && place < to;
      }),
    );
  const ceilings = Array<number>(signature.linkCount).fill(1);
  const fitting = { used: ALL_FEATURES, ceilings, loss: 'doubting' as const, seed };
  const weighing = { networks: unfittedNetworks(team.arena, fitting), logits: sharedFloats(count) };
  const descriptions: Description[] = [];
  let ofMistakes: number[] = [];

  /** The taught facts are those whose hashes come first, so the network is ready before any other's turn. */
  async function inspectFold(fold: number): Promise<void> {
    using _ = team.arena.scope();
    const [from, to] = [fold / folds, (fold + 1) / folds];
    const kept = graphOf(dataset, splitLinks(dataset, from, to).kept);
    const factors = await trainBlind(run, `Training factors, fold ${fold + 1} of ${folds}`, settings, kept);
    onProgress({ stage: 'Weighing the facts', done: fold, total: folds });
    const learned = {
      signature,
      factors,
      rules: await mineRules(team, { graph: kept, signature, seed }, paths),
    };
    const inspection = { learned, view: trainedView(team.arena, kept, factors, hashes), graph, links };
    if (from < taughtShare) {
      const places = placesBetween(from, Math.min(to, taughtShare));
      const job = { ...inspection, places, mistakesPerFact, seed: mix(seed, fold) };
      descriptions.push(...(await team.run(describeFacts, job)));
    }
    if (from < taughtShare && taughtShare <= to) {
      await fitNetworks(
        team,
        { ...fitting, lessons: descriptions.map(({ lessons }) => lessons) },
        weighing.networks,
      );
      ofMistakes = weighDescribed(team.arena, descriptions.splice(0), weighing);
    }
    if (taughtShare < to) {
      const places = placesBetween(Math.max(from, taughtShare), to);
      await team.run(weighFacts, { ...inspection, ...weighing, places });
    }
  }

  for (let fold = 0; fold < folds; fold++) await inspectFold(fold);
  return { links, chances: errorChances(weighing.logits, ofMistakes) };
}
