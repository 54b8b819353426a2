import { join, resolve } from 'node:path';
import { z } from 'zod';
import { isCronExpression, isTimeZone, NIGHTLY } from '../jobs/schedule.js';
import type { EngineName } from '../ml/compute/engine.js';
import { openStore, type StoreSettings } from '../store/open-store.js';
import type { Store } from '../store/store.js';
import { type ServerSettings, serverSettings, serverVariables } from './server-settings.js';

export const environmentSchema = z.object({
  SURMISE_HOME: z.string().default('.surmise').describe('The folder for models and the SQLite database.'),
  SURMISE_ENGINE: z
    .enum(['wasm', 'tfjs-node'])
    .optional()
    .describe('The engine for training. By default tfjs-node if it is installed and works.'),
  SURMISE_THREADS: z.coerce
    .number()
    .int()
    .min(1)
    .max(256)
    .optional()
    .describe('Threads for `train`, `scan` and `evaluate`; by default one per core, up to eight.'),
  SURMISE_MEMORY_GB: z.coerce
    .number()
    .positive()
    .transform((gigabytes) => gigabytes * 1e9)
    .optional()
    .describe(
      "The memory that `train` and `scan` may count on; by default the machine's or the container's. See [Large graphs](../operating.md#large-graphs).",
    ),
  SURMISE_SCHEDULE: z
    .string()
    .refine(
      (text) => text === 'off' || isCronExpression(text),
      `must be a cron expression like "${NIGHTLY}", or off`,
    )
    .optional()
    .describe(`When to retrain: a cron expression, or \`off\`. By default \`${NIGHTLY}\`.`),
  SURMISE_TIME_ZONE: z
    .string()
    .refine(isTimeZone, 'must be a time zone like Europe/Berlin')
    .optional()
    .describe("The schedule's time zone; by default the machine's."),
  SURMISE_FILL_THRESHOLD: z.coerce
    .number()
    .gt(0.5)
    .max(1)
    .optional()
    .describe(
      'Each nightly run stores the claims and suggestions that reach this probability. Off by default.',
    ),
  SURMISE_COVERAGE: z
    .string()
    .transform((text) => text.split(',').map((pair) => /^\s*(.+?)\s*=([^=]+)$/.exec(pair)?.slice(1)))
    .pipe(
      z.array(
        z.tuple(
          [z.string(), z.coerce.number<string>().gt(0).max(1)],
          'must look like hasDisease=0.9,bornIn=0.7',
        ),
      ),
    )
    .transform((pairs) => new Map(pairs))
    .optional()
    .describe(
      "The share of a predicate's true facts that is stored, where you know better than the model: see [Inference](../inference.md#what-a-probability-means).",
    ),
  SURMISE_ALLOWED_HOSTS: z
    .string()
    .transform((text) => text.split(',').map((name) => name.trim()))
    .refine(
      (names) => names.every((name) => !/[/*@]/.test(name) && URL.canParse(`http://${name}`)),
      'must look like localhost,graph.example.org',
    )
    .optional()
    .describe(
      'The only names, besides the local ones, that `Host` and `Origin` may have: see [Security](../operating/security.md#browsers).',
    ),
  ...serverVariables.shape,
  NEO4J_URI: z
    .url({
      protocol: /^(neo4j|bolt)(\+ss?c?)?$/,
      hostname: /./,
      error: 'must look like neo4j://localhost:7687',
    })
    .optional()
    .describe(
      'Keeps the graph in this Neo4j server instead of SQLite: see [Stores](../operating.md#stores).',
    ),
  NEO4J_USERNAME: z.string().default('neo4j').describe('The Neo4j user.'),
  NEO4J_PASSWORD: z.string().optional().describe("That user's password. Needed with NEO4J_URI."),
  NEO4J_DATABASE: z.string().optional().describe("The Neo4j database, if not the user's default."),
});

export interface Settings {
  home: string;
  modelsFolder: string;
  store: StoreSettings;
  server: ServerSettings;
  engine?: EngineName;
  threads?: number;
  /** In bytes. */
  memory?: number;
  schedule?: string;
  timeZone?: string;
  allowedHosts?: string[];
  coverages?: Map<string, number>;
  fillThreshold?: number;
}

/** An empty variable counts as unset. */
export function readSettings(environment: NodeJS.ProcessEnv = process.env): Settings {
  const parsed = environmentSchema.safeParse(
    Object.fromEntries(Object.entries(environment).filter(([, value]) => value)),
  );
  if (!parsed.success)
    throw new Error(parsed.error.issues.map(({ path, message }) => `${path.join()} ${message}`).join('; '));

  const { NEO4J_URI: uri, NEO4J_USERNAME: username, NEO4J_PASSWORD: password } = parsed.data;
  const home = resolve(parsed.data.SURMISE_HOME);
  const { SURMISE_ENGINE: engine, SURMISE_THREADS: threads, SURMISE_COVERAGE: coverages } = parsed.data;
  const allowedHosts = parsed.data.SURMISE_ALLOWED_HOSTS;
  const { SURMISE_SCHEDULE: schedule, SURMISE_TIME_ZONE: timeZone } = parsed.data;
  const server = serverSettings(parsed.data);
  const common = {
    server,
    schedule,
    timeZone,
    allowedHosts,
    engine,
    threads,
    memory: parsed.data.SURMISE_MEMORY_GB,
    coverages,
    fillThreshold: parsed.data.SURMISE_FILL_THRESHOLD,
    home,
    modelsFolder: join(home, 'models'),
  };
  if (!uri) return { ...common, store: sqliteIn(home) };
  if (!password) throw new Error('NEO4J_URI is set, so NEO4J_PASSWORD must be set too');
  return {
    ...common,
    store: { kind: 'neo4j', uri, username, password, database: parsed.data.NEO4J_DATABASE },
  };
}

export function sqliteIn(home: string) {
  return { kind: 'sqlite', path: join(home, 'graph.db') } as const;
}

/** Runs `work` on the store that the settings select, and closes it. */
export async function withStore<Result>(
  work: (store: Store, settings: Settings) => Promise<Result>,
  settings = readSettings(),
): Promise<Result> {
  const store = await openStore(settings.store);
  try {
    return await work(store, settings);
  } finally {
    await store.close();
  }
}
