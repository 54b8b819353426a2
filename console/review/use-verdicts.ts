import { useState } from 'react';
import type { TripleInput, Verdict } from '../../schema/types.generated.js';
import { Decide, Undo } from '../api/operations.generated.js';
import { type ApiError, request } from '../api/request.js';
import { useWrite } from '../api/use-write.js';
import { useSignature } from '../app/use-signature.js';
import { inputOf, textOf } from '../facts/fact.js';
import { counted } from '../ui/format.js';
import type { Item } from './item.js';

export type Verdicts = ReturnType<typeof useVerdicts>;

const DONE: Record<Verdict, string> = {
  WRONG: 'Marked wrong',
  RIGHT: 'Marked right',
  REPLACE: 'Replaced',
  UNSURE: 'Set aside',
  ACCEPT: 'Accepted',
  REJECT: 'Rejected',
};

const describe = (items: Item[]) =>
  items.length === 1 ? textOf(items[0].fact) : counted(items.length, 'fact');

/** Gives verdicts, and takes back those of this visit, latest first. */
export function useVerdicts() {
  const sign = useSignature();
  const { isBusy, write } = useWrite();
  const [history, setHistory] = useState<{ ids: string[]; items: Item[] }[]>([]);
  /** The last undo's first item. It is a new object each time. */
  const [restored, setRestored] = useState<{ id: string }>();

  function decide(items: Item[], verdict: Verdict, details: { comment?: string; replacement?: TripleInput }) {
    write(async () => {
      const verdicts = items.map(({ fact }) => ({ triple: inputOf(fact), verdict, ...details }));
      const { decide: entries } = await request(Decide, { verdicts, steward: sign() });
      setHistory((earlier) => [...earlier, { ids: entries.map(({ id }) => id), items }]);
      return { title: DONE[verdict], detail: describe(items) };
    });
  }

  function undo() {
    const last = history.at(-1);
    if (!last) return;
    const forget = () => setHistory((all) => all.filter((each) => each !== last));
    write(async () => {
      await request(Undo, { ids: last.ids, steward: sign() }).catch((error: ApiError) => {
        // It can never be undone now, and would block the verdicts before it.
        if (error.code === 'CONFLICT') forget();
        throw error;
      });
      forget();
      setRestored({ id: last.items[0].id });
      return { title: 'Undone', detail: describe(last.items) };
    });
  }
  return { decide, undo, canUndo: history.length > 0, restored, isBusy };
}
