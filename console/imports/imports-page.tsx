import { useState } from 'react';
import { type ImportFragment, Imports, RestoreImport, RevertImport } from '../api/operations.generated.js';
import { request } from '../api/request.js';
import { usePaging } from '../api/use-paging.js';
import { useQuery } from '../api/use-query.js';
import { useWrite } from '../api/use-write.js';
import { linkTo } from '../app/route.js';
import { useSignature } from '../app/use-signature.js';
import { FillButton } from '../claims/fill-dialog.js';
import { Empty } from '../ui/empty.js';
import { count, instant } from '../ui/format.js';
import { Loaded } from '../ui/loaded.js';
import { PageHeading } from '../ui/page-heading.js';
import { Pager } from '../ui/pager.js';
import { Table } from '../ui/table.js';
import { RevertDialog } from './revert-dialog.js';

export function ImportsPage() {
  const paging = usePaging();
  const sign = useSignature();
  const { isBusy, write } = useWrite();
  const [previewed, setPreviewed] = useState<ImportFragment>();

  const revert = ({ id, source }: ImportFragment, comment?: string) =>
    write(async () => {
      await request(RevertImport, { id, comment, steward: sign() });
      return { title: 'Reverted', detail: source };
    });
  const restore = ({ id, source }: ImportFragment) =>
    write(async () => {
      await request(RestoreImport, { id, steward: sign() });
      return { title: 'Restored', detail: source };
    });

  return (
    <>
      <PageHeading
        title="Imports"
        hint="A bad import or batch of fills can be taken back, and put back again."
      >
        <FillButton />
      </PageHeading>
      <Loaded query={useQuery(Imports, { after: paging.after })}>
        {({ imports: { nodes, pageInfo } }) =>
          nodes.length === 0 ? (
            <Empty icon="inbox" title="No imports yet">
              Load a file with <code>surmise import</code>.
            </Empty>
          ) : (
            <div className="card" aria-busy={isBusy}>
              <Table<ImportFragment>
                label="Imports"
                rows={nodes}
                keyOf={({ id }) => id}
                columns={{
                  Source: ({ source, id }) => (
                    <div className="lines">
                      <a className="term" href={linkTo('review', { source })} title="Review its flags">
                        {source}
                      </a>
                      {id !== source && <small>{id}</small>}
                    </div>
                  ),
                  Imported: ({ importedAt }) => <time dateTime={importedAt}>{instant(importedAt)}</time>,
                  Facts: ({ facts, revertedFacts, reverted }) => count(reverted ? revertedFacts : facts),
                  ...(nodes.some(({ episodes, revertedEpisodes }) => episodes + revertedEpisodes > 0) && {
                    Episodes: ({ episodes, revertedEpisodes, reverted }) =>
                      count(reverted ? revertedEpisodes : episodes),
                  }),
                  State: ({ reverted }) => (
                    <span className={`badge ${reverted ? 'caution' : 'stored'}`}>
                      {reverted ? 'Reverted' : 'In the graph'}
                    </span>
                  ),
                  Action: (row) => (
                    <button
                      disabled={isBusy}
                      onClick={() => (row.reverted ? restore(row) : setPreviewed(row))}
                    >
                      {row.reverted ? 'Restore' : 'Preview revert'}
                    </button>
                  ),
                }}
              />
              <Pager paging={paging} pageInfo={pageInfo} />
            </div>
          )
        }
      </Loaded>
      {previewed && (
        <RevertDialog
          {...previewed}
          onRevert={(comment) => revert(previewed, comment)}
          onClose={() => setPreviewed(undefined)}
        />
      )}
    </>
  );
}
