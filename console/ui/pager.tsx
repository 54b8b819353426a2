import type { PageInfo } from '../../schema/types.generated.js';
import type { Paging } from '../api/use-paging.js';

export function Pager({ paging, pageInfo }: { paging: Paging; pageInfo: PageInfo }) {
  if (paging.number === 1 && !pageInfo.hasNextPage) return null;
  return (
    <div className="pager">
      <button disabled={paging.number === 1} onClick={paging.previous}>
        Previous
      </button>
      <span className="muted">Page {paging.number}</span>
      <button disabled={!pageInfo.hasNextPage} onClick={() => paging.next(pageInfo.endCursor!)}>
        Next
      </button>
    </div>
  );
}
