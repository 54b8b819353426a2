import { oneAtATime } from '../../store/one-at-a-time.js';
import type { Change } from '../../store/records.js';
import type { Store } from '../../store/store.js';
import { inSlices } from '../in-slices.js';

/** Something in memory that mirrors a part of the store. */
export interface Mirror {
  /** A change may already show, since writes go on while the store is read. */
  apply(change: Change): void;
  /** It holds so much that is outdated that it should be read afresh. */
  readonly isWorn?: boolean;
}

/** Gives a function for the mirror with every committed write in it. The first call reads it. */
export function follow<Kind extends Mirror>(store: Store, read: () => Promise<Kind>): () => Promise<Kind> {
  let state: { mirror: Kind; position: number } | undefined;
  const inOrder = oneAtATime();

  async function catchUp(wanted: number): Promise<Kind> {
    while (!state || state.position < wanted) {
      const changes = state && !state.mirror.isWorn && (await store.changesSince(state.position));
      if (changes) {
        await inSlices(changes, (change) => state!.mirror.apply(change));
        state!.position += changes.length;
      } else {
        // Let go of first: it may name what has been erased, and two would need twice the memory.
        state = undefined;
        state = { position: await store.logPosition(), mirror: await read() };
      }
    }
    return state.mirror;
  }

  return async () => {
    const wanted = await store.logPosition();
    if (state && state.position >= wanted) return state.mirror;
    return inOrder(() => catchUp(wanted));
  };
}
