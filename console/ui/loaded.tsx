import type { ReactNode } from 'react';
import type { Paging } from '../api/use-paging.js';
import { type Query, refresh } from '../api/use-query.js';
import { Empty } from './empty.js';

interface Props<Data> {
  query: Query<Data>;
  /** Where the query is one page of a list, whose cursor can expire. */
  paging?: Paging;
  children: (data: Data) => ReactNode;
}

/** Stands in for its children while their data is loading, or if it failed to. */
export function Loaded<Data>({ query: { data, error }, paging, children }: Props<Data>) {
  if (data) return children(data);
  if (!error) return <div className="skeleton" role="status" aria-label="Loading" />;

  const retry = () => (paging && error.code === 'CURSOR_EXPIRED' ? paging.restart() : void refresh());
  return (
    <div role="alert">
      <Empty
        icon="alert"
        title="This could not be loaded"
        action={<button onClick={retry}>Try again</button>}
      >
        {error.message}
      </Empty>
    </div>
  );
}
