import { Retrain, type RunFragment } from '../api/operations.generated.js';
import { request } from '../api/request.js';
import { useWrite } from '../api/use-write.js';
import { Bar } from '../ui/bar.js';
import { Card } from '../ui/card.js';
import { count, counted, instant, percent, sentenceCase } from '../ui/format.js';
import { Table } from '../ui/table.js';

const TONES: Partial<Record<RunFragment['status'], string>> = {
  RUNNING: 'predicted',
  PROMOTED: 'stored',
  REFUSED: 'caution',
  FAILED: 'refuted',
};

export const isUnderWay = ({ status }: RunFragment) => status === 'QUEUED' || status === 'RUNNING';

export function TrainingRuns({ runs }: { runs: RunFragment[] }) {
  const { isBusy, write } = useWrite();
  const retrain = () =>
    write(async () => ({ title: 'Queued', detail: `Run ${(await request(Retrain, {})).retrain.id}` }));

  return (
    <Card
      title="Training runs"
      hint="A new model goes live only if it holds its own against the live one and against popularity."
      controls={
        <button className="primary" disabled={isBusy || runs.some(isUnderWay)} onClick={retrain}>
          Retrain now
        </button>
      }
    >
      {runs.length === 0 ? (
        <p className="muted">There has been no run yet.</p>
      ) : (
        <Table
          label="The latest runs"
          rows={runs}
          keyOf={({ id }) => id}
          columns={{
            Run: ({ id }) => id,
            Started: ({ startedAt, queuedAt }) => instant(startedAt ?? queuedAt),
            Trigger: ({ trigger }) => sentenceCase(trigger),
            Status: ({ status }) => (
              <span className={`badge ${TONES[status] ?? ''}`}>{sentenceCase(status)}</span>
            ),
            Version: ({ version }) => version ?? '–',
            Notes: (run) => <Notes {...run} />,
          }}
        />
      )}
    </Card>
  );
}

function Notes({ status, progress, reasons, lines, findings }: RunFragment) {
  if (status === 'QUEUED') return 'Waiting for a worker';
  if (status === 'SKIPPED') return 'Nothing had changed';
  if (progress) {
    const { stage, done, total } = progress;
    return (
      <span className="belief">
        {stage} {total ? <Bar share={done / total} /> : null} {total ? percent(done / total) : count(done)}
      </span>
    );
  }
  const found =
    findings && `${counted(findings.flags, 'flag')}, ${counted(findings.suggestions, 'suggestion')}`;
  const unlearned = lines.flatMap(({ line, version, reasons }) =>
    version || status === 'FAILED' ? [] : `No model of ${line}: ${reasons.join('. ')}`,
  );
  return <div className="reasons">{[...reasons, ...unlearned, found].filter(Boolean).join('. ')}</div>;
}
