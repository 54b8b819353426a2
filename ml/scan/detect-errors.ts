import { sliceRows } from '../compute/matrix.js';
import { mix } from '../compute/random.js';
import { factorSettingsFor } from '../factors/factor-settings.js';
import { type Dataset, graphOf, hashPlaceOf, splitLinks } from '../graph/dataset.js';
import type { Triples } from '../graph/graph.js';
import { countOf, filterTriples } from '../graph/triples.js';
import { mineRules } from '../paths/mine-rules.js';
import type { Run } from '../run.js';
import { ALL_FEATURES, FEATURE_COUNT } from '../scorer/feature-layout.js';
import { fitNetworks } from '../scorer/fit-network.js';
import { MAX_LIST_ROWS, readList } from '../scorer/lessons.js';
import { networkRunner } from '../scorer/network.js';
import { trainBlind } from '../training/train-factors.js';
import { describeFold, type FoldDescription } from './describe-fold.js';
import { errorChances } from './error-chances.js';

const FOLDS = 4;
const MISTAKES_WANTED = 150_000;
const MAX_MISTAKES_PER_FACT = 3;

/**
 * The chance that each stored link is wrong. A network learns to tell true facts from made-up mistakes, on the scorer's
 * features. A merely rare fact is as rare among mistakes, so its odds stay even and it is not flagged.
 */
export async function detectErrors(
  run: Run,
  dataset: Dataset,
): Promise<{ links: Triples; chances: Float64Array }> {
  const { team, seed, onProgress } = run;
  const { signature, hashes, triples } = dataset;
  const graph = graphOf(dataset, triples);
  const links = filterTriples(triples, (i) => triples.predicates[i] < signature.linkCount);
  const folds = Uint8Array.from(links.predicates, (_, i) => hashPlaceOf(dataset, links, i) * FOLDS);
  const mistakesPerFact = Math.min(MAX_MISTAKES_PER_FACT, MISTAKES_WANTED / countOf(links));
  const settings = factorSettingsFor(graph, 'complex', 'rough');
  onProgress({ stage: 'Mining rules', done: 0, total: 1 });
  // One fact hardly moves a path rule's counts, so those need no folds.
  const wholeRules = await mineRules(team, { graph, signature, seed });

  const descriptions: FoldDescription[] = [];
  for (let fold = 0; fold < FOLDS; fold++) {
    using _ = team.arena.scope();
    const foldGraph = graphOf(dataset, splitLinks(dataset, fold / FOLDS, (fold + 1) / FOLDS).kept);
    const factors = await trainBlind(
      run,
      `Training factors, fold ${fold + 1} of ${FOLDS}`,
      settings,
      foldGraph,
    );
    onProgress({ stage: 'Describing facts', done: fold, total: FOLDS });
    const paths = wholeRules.map((slot) => slot.paths);
    const rules = await mineRules(team, { graph: foldGraph, signature, seed, paths });
    const learned = { signature, factors, rules };
    const job = {
      learned,
      foldGraph,
      graph,
      hashes,
      links,
      folds,
      fold,
      mistakesPerFact,
      seed: mix(seed, fold),
    };
    descriptions.push(...(await team.run(describeFold, job)));
  }

  onProgress({ stage: 'Weighing the facts', done: 0, total: 1 });
  const lessons = descriptions.map((description) => description.lessons);
  const ceilings = Array<number>(signature.linkCount).fill(1);
  const networks = await fitNetworks(team, {
    lessons,
    used: ALL_FEATURES,
    ceilings,
    loss: 'doubting',
    seed,
  });
  const runner = networkRunner(team.arena, MAX_LIST_ROWS);
  const buffer = team.arena.allocate(MAX_LIST_ROWS, FEATURE_COUNT);
  const ofFacts = new Float32Array(countOf(links));
  const ofMistakes: number[] = [];
  for (const { lessons, places } of descriptions) {
    lessons.predicates.forEach((predicate, list) => {
      const rows = sliceRows(buffer, 0, readList(lessons, list, team.arena.floats(buffer), FEATURE_COUNT));
      runner.meanLogits(networks, predicate, rows).forEach((logit, i) => {
        const place = places[lessons.firstRows[list] + i];
        if (place < 0) ofMistakes.push(logit);
        else ofFacts[place] = logit;
      });
    });
  }
  return { links, chances: errorChances(ofFacts, ofMistakes) };
}
