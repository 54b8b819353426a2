import type { ListedVersion } from '../jobs/manage-models.js';
import type { LineOutcome, TrainingRun } from '../jobs/runs.js';
import { count, table } from './print.js';

export function versionTable(versions: ListedVersion[]): string {
  const rows = versions.map(
    ({ line, version, state, method, examples, measure, score, baseline, reasons }) => [
      version,
      state.replace('-', ' '),
      line,
      ...[method, examples?.toString(), measure, score?.toFixed(3), baseline?.toFixed(3)].map(
        (cell) => cell ?? '-',
      ),
      reasons.join('. '),
    ],
  );
  return table([
    ['Version', 'State', 'Line', 'Method', 'Examples', 'Measure', 'Score', 'Baseline', 'Notes'],
    ...rows,
  ]);
}

export function runTable(runs: TrainingRun[]): string {
  const rows = runs.map((run) => [
    String(run.id),
    (run.startedAt ?? run.queuedAt).replace(/\.\d+/, ''),
    run.trigger,
    run.status,
    run.version ?? '-',
    [run.progress?.stage, ...run.reasons, ...lineNotes(run), findingsLine(run)].filter(Boolean).join('. '),
  ]);
  return table([['Run', 'Started', 'Trigger', 'Status', 'Version', 'Notes'], ...rows]);
}

export const whyNoModel = ({ line, reasons }: LineOutcome) => `No model of ${line}: ${reasons.join('. ')}`;

/** The other lines that it trained, and what it had too little to learn. A failed run has said so already. */
function lineNotes({ lines, status, version: ofFacts }: TrainingRun): string[] {
  if (status === 'failed') return [];
  return lines.flatMap((outcome) => {
    const { line, version, reasons } = outcome;
    if (!version) return whyNoModel(outcome);
    return version === ofFacts || reasons.length > 0 ? [] : `Trained ${line} ${version}`;
  });
}

export function findingsLine({ findings }: TrainingRun): string | undefined {
  if (!findings) return undefined;
  const { facts, flags, suggestions } = findings;
  return `Scanned ${count(facts, 'fact')}: ${count(flags, 'flag')} and ${count(suggestions, 'suggestion')} to review`;
}
