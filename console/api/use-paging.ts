import { useState } from 'react';

export type Paging = ReturnType<typeof usePaging>;

/** The cursors that led to the present page. Other filters start from the first page. */
export function usePaging(filters: object = {}) {
  const list = JSON.stringify(filters);
  const [trail, setTrail] = useState({ list, cursors: [] as string[] });
  const cursors = trail.list === list ? trail.cursors : [];
  return {
    after: cursors.at(-1),
    number: cursors.length + 1,
    next: (cursor: string) => setTrail({ list, cursors: [...cursors, cursor] }),
    previous: () => setTrail({ list, cursors: cursors.slice(0, -1) }),
    restart: () => setTrail({ list, cursors: [] }),
  };
}
