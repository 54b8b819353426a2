import { graph } from './001-graph.js';

/** SQL scripts, in order. Add to the end; never edit one that has been released. */
export const sqliteMigrations: readonly string[] = [graph];
