import type { Findings } from '../knowledge/inference/findings.js';
import { type Coverages, LivePredictor } from '../knowledge/inference/live-predictor.js';
import type { ModelVersion } from '../knowledge/inference/model-version.js';
import { outlierChance } from '../knowledge/inference/outliers.js';
import {
  encodeSnapshot,
  type GraphSource,
  namesIn,
  readSnapshot,
  type Snapshot,
} from '../knowledge/inference/snapshot.js';
import { Vocabulary } from '../knowledge/inference/vocabulary.js';
import { countOf } from '../ml/graph/triples.js';
import { detectErrors } from '../ml/scan/detect-errors.js';
import { findSuggestions } from '../ml/scan/find-suggestions.js';
import type { Run } from '../ml/run.js';
import { TopItems } from '../ml/scorer/top-items.js';
import { tripleKey } from '../store/triple-key.js';
import { type RunOptions, withRun } from './run.js';

const MIN_SUGGESTED_PROBABILITY = 0.5;
/** Far more than stewards get through between two scans. */
const MAX_DOUBTED_LINKS = 100_000;

/** Looks over the whole graph for facts that are likely wrong, and for missing ones that are likely true. */
export async function scan(
  store: GraphSource,
  version: ModelVersion,
  options: RunOptions & { coverages?: Coverages; snapshot?: Snapshot } = {},
): Promise<Findings & { judged: number }> {
  const snapshot = options.snapshot ?? (await readSnapshot(store));
  const work = async (run: Run) => ({
    modelVersion: version.version,
    ...(await judgeFacts(run, snapshot)),
    suggestions: await suggestFacts(
      run,
      version,
      await LivePredictor.open(version, snapshot, options.coverages),
    ),
  });
  return withRun(options, work, version.arena);
}

/** It trains models of its own, so it also judges predicates that the served model has never seen. */
export async function judgeFacts(run: Run, snapshot: Snapshot) {
  const vocabulary = new Vocabulary(namesIn(snapshot));
  if (countOf(snapshot.stored) === 0)
    throw new Error('There is nothing to scan: the graph has no facts between entities');
  const { links, chances } = await detectErrors(run, await encodeSnapshot(snapshot, vocabulary));
  const worst = new TopItems(Math.min(MAX_DOUBTED_LINKS, chances.length));
  chances.forEach((chance, i) => worst.offer(i, chance));
  const ofLinks = worst.items().map((i) => ({
    triple: {
      subject: vocabulary.idOf(links.subjects[i]),
      predicate: vocabulary.names.links[links.predicates[i]],
      object: vocabulary.idOf(links.objects[i]),
    },
    errorProbability: chances[i],
  }));
  const ofValues = [...snapshot.values].flatMap(([predicate, facts]) =>
    facts.flatMap(({ subject, literal }) => {
      const errorProbability = outlierChance(vocabulary.attribute(predicate)!.spread, literal);
      return errorProbability === undefined
        ? []
        : [{ triple: { subject, predicate, object: literal }, errorProbability }];
    }),
  );
  const doubts: Findings['doubts'] = [...ofLinks, ...ofValues];
  doubts.sort((a, b) => b.errorProbability - a.errorProbability);
  return { doubts, judged: chances.length + ofValues.length };
}

async function suggestFacts({ team, onProgress }: Run, { model }: ModelVersion, predictor: LivePredictor) {
  onProgress({ stage: 'Looking for missing facts', done: 0, total: 1 });
  const found = await team.run(findSuggestions, { model, view: predictor.graph.live.view });
  const likely = found
    .flat()
    .map((suggestion) => predictor.predictionOf(suggestion))
    .filter(({ probability }) => probability >= MIN_SUGGESTED_PROBABILITY);
  const distinct = new Map(likely.map((prediction) => [tripleKey(prediction), prediction]));
  return [...distinct.values()].sort((a, b) => b.probability - a.probability);
}
