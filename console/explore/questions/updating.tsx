import { type ReactNode, useState } from 'react';
import type { Paging } from '../../api/use-paging.js';
import type { Query } from '../../api/use-query.js';
import { Loaded } from '../../ui/loaded.js';

interface Props<Data> {
  query: Query<Data>;
  paging?: Paging;
  children: (data: Data) => ReactNode;
}

/** Like `Loaded`, for a question that is being edited: the last answer stays until the next arrives. */
export function Updating<Data>({ query: { data, error }, paging, children }: Props<Data>) {
  const [last, setLast] = useState(data);
  if (data && data !== last) setLast(data);

  // Trying again would not help. The question has to change.
  if (error?.code === 'BAD_USER_INPUT' || error?.code === 'LIMIT_EXCEEDED')
    return (
      <p className="remark" role="alert">
        {error.message}
      </p>
    );
  return (
    <div className="updating" aria-busy={!data && !error}>
      <Loaded query={error ? { error } : { data: data ?? last }} paging={paging}>
        {children}
      </Loaded>
    </div>
  );
}
