import { heldOutScores } from '../knowledge/inference/held-out-scores.js';
import type { ModelVersion } from '../knowledge/inference/model-version.js';
import {
  distinctLinks,
  encodeLinks,
  encodeSnapshot,
  type GraphSource,
  namesIn,
  readSnapshot,
  type Snapshot,
} from '../knowledge/inference/snapshot.js';
import { Vocabulary } from '../knowledge/inference/vocabulary.js';
import { writeReport } from '../knowledge/inference/write-report.js';
import type { FactorModelName } from '../ml/factors/factors.js';
import { graphOf } from '../ml/graph/dataset.js';
import { forwardSlot, hasEdge } from '../ml/graph/graph.js';
import { countOf, filterTriples } from '../ml/graph/triples.js';
import { Unlearnable } from '../ml/run.js';
import { type Training, trainModel } from '../ml/training/train-model.js';
import type { Triple } from '../store/records.js';
import { newVersionName } from './model-registry.js';
import { type RunOptions, withRun } from './run.js';

export interface TrainingOptions extends RunOptions {
  /** The held-out facts. Without them, a share of the stored ones is held out and then taken back in. */
  valid?: Triple[];
  model?: FactorModelName;
  withRulesAlone?: boolean;
  /** The graph, if it has been read already. */
  snapshot?: Snapshot;
}

/** Trains a model version on what the store holds now. */
export async function train(
  store: GraphSource,
  options: TrainingOptions = {},
): Promise<ModelVersion & Pick<Training, 'rulesAlone'>> {
  const { dataset, vocabulary, valid } = await prepare(store, options);
  return withRun(options, async (run) => {
    const { model: factorModel = 'complex', withRulesAlone } = options;
    const training = await trainModel(run, { dataset, valid, factorModel, withRulesAlone });
    const { model, rulesAlone } = training;
    const report = writeReport(training, vocabulary, run.engine);
    return {
      version: newVersionName(),
      names: vocabulary.names,
      report,
      heldOut: heldOutScores(training, vocabulary),
      model,
      rulesAlone,
      arena: run.team.arena,
    };
  });
}

async function prepare(store: GraphSource, { valid, snapshot, onProgress }: TrainingOptions) {
  snapshot ??= await readSnapshot(store, (done) => onProgress?.({ stage: 'Reading the graph', done }));
  if (countOf(snapshot.stored) === 0) {
    throw new Unlearnable(
      'There is nothing to learn from: the graph has no facts between entities. Import some first',
    );
  }
  const vocabulary = new Vocabulary(namesIn(snapshot, valid));
  const dataset = await encodeSnapshot(snapshot, vocabulary);
  if (!valid) return { dataset, vocabulary };

  const graph = graphOf(dataset, dataset.triples);
  const given = encodeLinks(distinctLinks(valid), vocabulary);
  const unseen = filterTriples(
    given,
    (i) => !hasEdge(graph, given.subjects[i], forwardSlot(given.predicates[i]), given.objects[i]),
  );
  if (countOf(unseen) === 0) {
    throw new Error(
      'The validation file holds nothing to validate on: its facts are all stored already, or use predicates that the graph lacks',
    );
  }
  return { dataset, vocabulary, valid: unseen };
}
