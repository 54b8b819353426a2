import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { Arena } from './arena.js';
import { collectGarbageIfLarge } from './collect-garbage.js';
import type { Member, MemberSetup } from './member.js';
import { sharedIntegers } from './shared-arrays.js';

export type Task<Input, Output> = (member: Member, input: Input) => Output;

/** Each member keeps tables of its own, and more members than this mostly wait for one another. */
const MAX_DEFAULT_SIZE = 8;

export const defaultTeamSize = (): number => Math.min(MAX_DEFAULT_SIZE, availableParallelism());

/**
 * Threads over one arena, which all run the same task at the same time. A pool of independent jobs would not do:
 * the members of a training step wait for one another.
 */
export class Team implements AsyncDisposable {
  readonly #workers: Worker[];
  readonly #counters = sharedIntegers(3);

  private constructor(
    script: string,
    readonly arena: Arena,
    readonly size: number,
  ) {
    this.#workers = Array.from({ length: size }, (_, index) => {
      const workerData: MemberSetup = { memory: arena.memory, counters: this.#counters, index, size };
      return new Worker(script, { workerData });
    });
  }

  /** `script` is a module that calls `serveTasks`. */
  static async start(script: string, size = defaultTeamSize(), arena = new Arena()): Promise<Team> {
    const team = new Team(script, arena, size);
    await team.#replies();
    return team;
  }

  /** Each member's result. What the members allocate is freed afterwards. */
  async run<Input, Output>(task: Task<Input, Output>, input: Input): Promise<Output[]> {
    using _ = this.arena.scope();
    collectGarbageIfLarge();
    this.#counters.fill(0);
    for (const worker of this.#workers) worker.postMessage({ name: task.name, input });
    return (await this.#replies()) as Output[];
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await Promise.all(this.#workers.map((worker) => worker.terminate()));
  }

  #replies(): Promise<unknown[]> {
    return Promise.all(this.#workers.map(async (worker) => (await once(worker, 'message'))[0] as unknown));
  }
}
