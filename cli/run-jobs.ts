import { publishVersion } from '../jobs/model-registry.js';
import { scan } from '../jobs/scan.js';
import { gate, train, type TrainingOptions } from '../jobs/train.js';
import type { ModelVersion } from '../knowledge/inference/model-version.js';
import { checkArrivals, recordFindings } from '../knowledge/review/record-findings.js';
import type { Store } from '../store/store.js';
import { openKnowledge } from './open-knowledge.js';
import { count } from './print.js';
import { withProgress } from './progress.js';
import type { Settings } from './settings.js';

export async function trainAndPublish(
  store: Store,
  { engine, threads, modelsFolder }: Settings,
  options: TrainingOptions = {},
): Promise<ModelVersion> {
  const version = await withProgress(({ report }) =>
    train(store, { ...options, engine, threads, onProgress: report }),
  );
  const refusal = gate(version.report.predicates);
  if (refusal) throw new Error(`The new model will not be served: ${refusal}`);
  await publishVersion(modelsFolder, version);
  return version;
}

/** Returns a line on what was found. */
export async function scanAndRecord(
  store: Store,
  settings: Settings,
  version: ModelVersion,
): Promise<string> {
  const position = await store.logPosition();
  const findings = await withProgress(({ report }) =>
    scan(store, version, { ...settings, onProgress: report }),
  );
  const { flags, suggestions } = await recordFindings(store, findings);
  // The scan never saw the facts written while it ran, and has just cleared their flags.
  const arrivals = ((await store.changesSince(position)) ?? []).flatMap((change) =>
    change.kind === 'stored' ? [change.triple] : [],
  );
  if (arrivals.length > 0) await checkArrivals(await openKnowledge(store, settings), arrivals);
  return `Scanned ${count(findings.doubts.length, 'fact')}: ${count(flags, 'flag')} and ${count(suggestions, 'suggestion')} to review`;
}
