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
  const rollBack = () =>
    write(async () => ({
      title: 'Rolled back',
      detail: (await request(RollBackModel, {})).rollBackModel.version,
    }));
  function prune() {
    if (!confirm(`Delete ${counted(versions.length - KEPT_BY_PRUNING, 'version')} for good?`)) return;
    write(async () => {
      const { pruneModels } = await request(PruneModels, { keep: KEPT_BY_PRUNING });
      return { title: 'Pruned', detail: counted(pruneModels.length, 'version') };
    });
  }

  return (
    <Card
      title="Versions"
      hint="A rollback stands until the graph changes. Pruning keeps the live version and the one before."
      controls={
        <div className="row">
          <button disabled={isBusy || !versions.some(({ state }) => state === 'PREVIOUS')} onClick={rollBack}>
            Roll back
          </button>
          <button disabled={isBusy || versions.length <= KEPT_BY_PRUNING} onClick={prune}>
            Prune
          </button>
        </div>
      }
    >
      <Table
        label="Saved versions"
        rows={versions}
        keyOf={({ version }) => version}
        columns={{
          Version: ({ version }) => version,
          State: ({ state }) => <span className={`badge ${TONES[state] ?? ''}`}>{sentenceCase(state)}</span>,
          Trained: ({ trainedAt }) => (trainedAt ? instant(trainedAt) : '–'),
          Facts: ({ facts }) => (facts ? count(facts) : '–'),
          MRR: ({ mrr }) => mrr?.toFixed(3) ?? '–',
          Notes: ({ reasons }) => <div className="reasons">{reasons.join('. ')}</div>,
          Action: ({ version, state }) =>
            state !== 'LIVE' &&
            state !== 'UNREADABLE' && (
              <button className="quiet" disabled={isBusy} onClick={() => promote(version)}>
                Promote
              </button>
            ),
        }}
      />
    </Card>
  );
}
