import { publishVersion } from '../jobs/model-registry.js';
import { scan } from '../jobs/scan.js';
import { gate, train, type TrainingOptions } from '../jobs/train.js';
import type { ModelVersion } from '../knowledge/inference/model-version.js';
import { recordFindings } from '../knowledge/review/record-findings.js';
import type { Store } from '../store/store.js';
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
  const refusal = gate(version.report);
  if (refusal) throw new Error(`The new model will not be served: ${refusal}`);
  await publishVersion(modelsFolder, version);
  return version;
}

/** Returns a line on what was found. */
export async function scanAndRecord(
  store: Store,
  { engine, threads, coverages }: Settings,
  version: ModelVersion,
): Promise<string> {
  const findings = await withProgress(({ report }) =>
    scan(store, version, { engine, threads, coverages, onProgress: report }),
  );
  const { flags, suggestions } = await recordFindings(store, findings);
  return `Scanned ${count(findings.doubts.length, 'fact')}: ${count(flags, 'flag')} and ${count(suggestions, 'suggestion')} to review`;
}
