import { type ReactNode, useEffect, useRef } from 'react';
import { textOf } from '../facts/fact.js';
import { Statement } from '../facts/statement.js';
import { Bar } from '../ui/bar.js';
import { chance } from '../ui/format.js';
import { isFlag, type Item } from './item.js';
import { OBJECTIONS } from './objections.js';
import type { Selection } from './use-selection.js';

export function ItemList({
  items,
  selection,
  pager,
}: {
  items: Item[];
  selection: Selection;
  pager: ReactNode;
}) {
  const { current, ticked } = selection;
  const list = useRef<HTMLOListElement>(null);
  useEffect(
    () => void list.current?.children[selection.index].scrollIntoView({ block: 'nearest' }),
    [selection.index],
  );
  const hasAll = ticked.length === items.length;

  return (
    <section className="card items" aria-label="Queue">
      <header>
        <label>
          <input type="checkbox" checked={hasAll} onChange={() => selection.tick(hasAll ? [] : items)} />{' '}
          Select all
        </label>
        <span>{isFlag(current) ? 'Chance of error' : 'Chance of being true'}</span>
      </header>
      <ol ref={list}>
        {items.map((item, index) => (
          <li key={item.id} aria-current={item === current}>
            <input
              type="checkbox"
              aria-label={`Select ${textOf(item.fact)}`}
              checked={ticked.includes(item)}
              onChange={() => selection.toggle(item)}
            />
            <button onClick={() => selection.moveTo(index)}>
              <span>
                <Statement triple={item.fact} plain />
                {isFlag(item) && <small>{OBJECTIONS[item.objection]}</small>}
              </span>
              <span className="belief">
                <Bar share={item.probability} tone={isFlag(item) ? 'doubted' : 'predicted'} />
                <span className="figure">{chance(item.probability)}</span>
              </span>
            </button>
          </li>
        ))}
      </ol>
      {pager}
      <footer>
        <span>
          <kbd>j</kbd> <kbd>k</kbd> move
        </span>
        <span>
          <kbd>x</kbd> select
        </span>
        <span>
          <kbd>esc</kbd> clear
        </span>
        <span>
          <kbd>c</kbd> comment
        </span>
      </footer>
    </section>
  );
}
