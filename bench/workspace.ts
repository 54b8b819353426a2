import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { readSettings, type Settings, withStore } from '../cli/settings.js';
import { importGraph } from '../knowledge/importing/import-graph.js';
import type { Triple } from '../store/records.js';
import type { Store } from '../store/store.js';
import { timed } from './figure.js';

/** The engine that every install has, unless another is asked for. */
export const ENGINE = readSettings().engine ?? 'wasm';

export const MAIN = fileURLToPath(new URL('../cli/main.js', import.meta.url));
const REPORT_MEMORY = new URL('report-memory.js', import.meta.url).href;

/** An empty data folder, removed at exit, and the `surmise` command pointed at it. */
export class Workspace {
  readonly home = mkdtempSync(join(tmpdir(), 'surmise-bench-'));
  readonly settings: Settings;
  readonly environment: NodeJS.ProcessEnv;

  /** It never sees the caller's own Neo4j variables. */
  constructor(variables: Record<string, string> = {}) {
    const { home } = this;
    process.setMaxListeners(0).on('exit', () => rmSync(home, { recursive: true, force: true }));
    this.environment = { SURMISE_HOME: home, SURMISE_ENGINE: ENGINE, SURMISE_SCHEDULE: 'off', ...variables };
    this.settings = readSettings(this.environment);
  }

  /** Of one on SQLite. */
  copy(): Workspace {
    const copy = new Workspace();
    cpSync(this.settings.home, copy.settings.home, { recursive: true });
    return copy;
  }

  async run(...args: string[]) {
    const { result, seconds } = await timed(() => this.#start(args).finished);
    return { ...result, seconds };
  }

  async serve() {
    const { child, finished } = this.#start(['serve', '--port', '0']);
    const [line] = (await Promise.race([once(child.stdout, 'data'), finished.then(() => [])])) as unknown[];
    return {
      url: /http\S+/.exec(String(line))![0],
      stop: () => (child.kill(), finished),
    };
  }

  withStore<Result>(work: (store: Store, settings: Settings) => Promise<Result>): Promise<Result> {
    return withStore(work, this.settings);
  }

  async add(facts: Triple[]): Promise<this> {
    await this.withStore((store) => importGraph(store, { entities: [], predicates: [], facts }, 'bench'));
    return this;
  }

  #start(args: string[]) {
    const peaksFile = join(this.settings.home, `${randomUUID()}.peaks`);
    const child = spawn(process.execPath, ['--import', REPORT_MEMORY, MAIN, ...args], {
      env: { ...this.environment, PEAK_MEMORY_FILE: peaksFile },
    });
    const finished = Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]).then(
      ([stdout, stderr]) => {
        if (child.exitCode !== 0) throw new Error(`surmise ${args.join(' ')} failed: ${stderr.slice(-1000)}`);
        const peaks = readFileSync(peaksFile, 'utf8').split('\n').map(Number);
        return { stdout, megabytes: peaks.reduce((sum, peak) => sum + peak) };
      },
    );
    return { child, finished };
  }
}
