import {
  PromoteModel,
  PruneModels,
  RollBackModel,
  type VersionFragment,
} from '../api/operations.generated.js';
import { request } from '../api/request.js';
import { useWrite } from '../api/use-write.js';
import { Card } from '../ui/card.js';
import { count, counted, instant, sentenceCase } from '../ui/format.js';
import { Table } from '../ui/table.js';

/** The live version, and the one that a rollback would serve. */
const KEPT_BY_PRUNING = 2;
const TONES: Partial<Record<VersionFragment['state'], string>> = {
  LIVE: 'stored',
  REFUSED: 'caution',
  UNREADABLE: 'refuted',
};

export function Versions({ versions }: { versions: VersionFragment[] }) {
  const { isBusy, write } = useWrite();
  const promote = (version: string) =>
    write(async () => {
      await request(PromoteModel, { version });
      return { title: 'Promoted', detail: version };
    });
  const rollBack = (line: string) =>
    write(async () => ({
      title: 'Rolled back',
      detail: (await request(RollBackModel, { line })).rollBackModel.version,
    }));
  const lineOf = (line: string) => versions.filter((version) => version.line === line);
  const spare = versions.filter((version) => lineOf(version.line).indexOf(version) >= KEPT_BY_PRUNING).length;
  function prune() {
    if (!confirm(`Delete ${counted(spare, 'version')} for good?`)) return;
    write(async () => {
      const { pruneModels } = await request(PruneModels, { keep: KEPT_BY_PRUNING });
      return { title: 'Pruned', detail: counted(pruneModels.length, 'version') };
    });
  }

  return (
    <Card
      title="Versions"
      hint="A rollback stands until the graph changes. Pruning keeps each line’s live version and the one before."
      controls={
        <button disabled={isBusy || spare === 0} onClick={prune}>
          Prune
        </button>
      }
    >
      <Table
        label="Saved versions"
        rows={versions}
        keyOf={({ version }) => version}
        columns={{
          Version: ({ version }) => version,
          State: ({ state }) => <span className={`badge ${TONES[state] ?? ''}`}>{sentenceCase(state)}</span>,
          Line: ({ line }) => line,
          Trained: ({ trainedAt }) => (trainedAt ? instant(trainedAt) : '–'),
          Examples: ({ examples }) => (examples ? count(examples) : '–'),
          Score: ({ measure, score }) => (measure ? `${measure} ${score?.toFixed(3)}` : '–'),
          Notes: ({ reasons }) => <div className="reasons">{reasons.join('. ')}</div>,
          Action: ({ line, version, state }) =>
            state === 'LIVE'
              ? lineOf(line).some((other) => other.state === 'PREVIOUS') && (
                  <button className="quiet" disabled={isBusy} onClick={() => rollBack(line)}>
                    Roll back
                  </button>
                )
              : state !== 'UNREADABLE' && (
                  <button className="quiet" disabled={isBusy} onClick={() => promote(version)}>
                    Promote
                  </button>
                ),
        }}
      />
    </Card>
  );
}
