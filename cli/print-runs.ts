import type { ListedVersion } from '../jobs/manage-models.js';
import type { TrainingRun } from '../jobs/runs.js';
import { count, table } from './print.js';

export function versionTable(versions: ListedVersion[]): string {
  const rows = versions.map(({ version, state, factorModel, facts, mrr, popularityMrr, reasons }) => [
    version,
    state.replace('-', ' '),
    ...[factorModel, facts?.toString(), mrr?.toFixed(3), popularityMrr?.toFixed(3)].map(
      (cell) => cell ?? '-',
    ),
    reasons.join('. '),
  ]);
  return table([['Version', 'State', 'Factors', 'Facts', 'MRR', 'Popularity', 'Notes'], ...rows]);
}

export function runTable(runs: TrainingRun[]): string {
  const rows = runs.map((run) => [
    String(run.id),
    (run.startedAt ?? run.queuedAt).replace(/\.\d+/, ''),
    run.trigger,
    run.status,
    run.version ?? '-',
    [run.progress?.stage, ...run.reasons, findingsLine(run)].filter(Boolean).join('. '),
  ]);
  return table([['Run', 'Started', 'Trigger', 'Status', 'Version', 'Notes'], ...rows]);
}

export function findingsLine({ findings }: TrainingRun): string | undefined {
  if (!findings) return undefined;
  const { facts, flags, suggestions } = findings;
  return `Scanned ${count(facts, 'fact')}: ${count(flags, 'flag')} and ${count(suggestions, 'suggestion')} to review`;
}
