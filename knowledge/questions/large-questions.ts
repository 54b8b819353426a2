import type { Knowledge } from '../knowledge.js';

const newQueue = () => ({ last: Promise.resolve() });

/**
 * Runs a question. One that has grown large can hold a hundred megabytes of proofs, and a few dozen of those would
 * end the process. So from then on its pauses last until the large ones before it have finished.
 */
export async function oneLargeAtATime<Result>(
  knowledge: Knowledge,
  isLarge: () => boolean,
  work: (pause: () => Promise<void>) => Promise<Result>,
): Promise<Result> {
  const queue = await knowledge.store.companion(newQueue);
  let finish: (() => void) | undefined;
  async function pause() {
    if (!finish && isLarge()) {
      const before = queue.last;
      queue.last = new Promise((resolve) => (finish = resolve));
      await before;
    }
    await knowledge.pause?.();
  }
  try {
    return await work(pause);
  } finally {
    finish?.();
  }
}
