import { parentPort, workerData } from 'node:worker_threads';
import { Arena } from './arena.js';
import { collectGarbageIfLarge } from './collect-garbage.js';

/** One thread of a team. */
export interface Member {
  arena: Arena;
  index: number;
  size: number;
  /** Returns once every member has called it. */
  synchronize(): void;
  /** Hands out the numbers below `count`, each to whichever member is free first. Once per task. */
  claim(count: number): Iterable<number>;
  /** This member's part of the items, for work whose result must not depend on who was free. */
  shareOf<Item>(items: Item[]): Item[];
}

export interface MemberSetup {
  memory: WebAssembly.Memory;
  counters: Int32Array;
  index: number;
  size: number;
}

const ARRIVED = 0;
const ROUND = 1;
const CLAIMED = 2;
/** The others are usually microseconds behind, which is less than a sleep costs. */
const SPINS_BEFORE_SLEEP = 20_000;

/** Makes this worker thread a member of the team that started it. Tasks are found by their function's name. */
export function serveTasks(tasks: ((member: Member, input: never) => unknown)[]): void {
  const { memory, counters, index, size } = workerData as MemberSetup;
  const member: Member = {
    arena: new Arena(memory),
    index,
    size,
    synchronize() {
      const round = Atomics.load(counters, ROUND);
      if (Atomics.add(counters, ARRIVED, 1) === size - 1) {
        Atomics.store(counters, ARRIVED, 0);
        Atomics.add(counters, ROUND, 1);
        Atomics.notify(counters, ROUND);
      }
      for (let spins = 0; Atomics.load(counters, ROUND) === round; spins++) {
        if (spins > SPINS_BEFORE_SLEEP) Atomics.wait(counters, ROUND, round);
      }
    },
    *claim(count) {
      for (let next; (next = Atomics.add(counters, CLAIMED, 1)) < count;) yield next;
    },
    shareOf: (items) => items.filter((_, i) => i % size === index),
  };
  const port = parentPort!;
  port.on('message', ({ name, input }: { name: string; input: never }) => {
    port.postMessage(tasks.find((task) => task.name === name)!(member, input));
    // Shared memory is freed only once every thread has let go of it.
    setImmediate(collectGarbageIfLarge);
  });
  port.postMessage('ready');
}
