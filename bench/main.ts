import { Argument, Command } from 'commander';
import { cpus } from 'node:os';
import { accuracy } from './accuracy.js';
import { api } from './api.js';
import { decisions } from './decisions.js';
import { episodes } from './episodes.js';
import { errors } from './errors.js';
import { factors } from './factors.js';
import { faults } from './faults.js';
import { features } from './features.js';
import { type Figure, formatFigure, marginOf, type Topic } from './figure.js';
import { fusion } from './fusion.js';
import { importing } from './import.js';
import { questions } from './questions.js';
import { scale } from './scale.js';
import { timelines } from './timelines.js';
import { peers } from './peers.js';
import { perception } from './perception.js';
import { ENGINE } from './workspace.js';

const topics: Record<string, Topic> = {
  peers,
  scale,
  features,
  factors,
  api,
  accuracy,
  errors,
  fusion,
  import: importing,
  questions,
  perception,
  decisions,
  faults,
  timelines,
  episodes,
};

/** A run takes hours, so a part that fails does not end it. */
const failure = (part: string) => (error: Error) => {
  console.error(error);
  process.exitCode = 1;
  return [{ name: `${part}: failed`, value: NaN }];
};

await new Command('bench')
  .description('Measure Surmise on the data in SURMISE_DATA. Topics run together share their training runs.')
  .addArgument(new Argument('<topic...>').choices(Object.keys(topics)))
  .option('--only <pattern>', 'run only the parts whose names match')
  .option('--check', 'exit with 1 if a required figure is missed')
  .action(async (names: string[], { only = '', check }: { only?: string; check?: boolean }) => {
    const parts = [...new Map(names.flatMap((name) => Object.entries(topics[name])))].filter(([part]) =>
      new RegExp(only).test(part),
    );
    if (parts.length === 0) throw new Error(`No part matches "${only}"`);
    console.log(
      `${cpus().length} cores of ${cpus()[0].model}, Node ${process.version}, the ${ENGINE} engine`,
    );
    const figures: Figure[] = [];
    for (const [part, measure] of parts) {
      console.log(`\n# ${part}`);
      for (const figure of await measure().catch(failure(part))) {
        figures.push(figure);
        console.log(formatFigure(figure));
      }
    }
    if (!check) return;
    const worst = figures.reduce((a, b) => (marginOf(b) < marginOf(a) ? b : a));
    console.log(`\nWorst: ${formatFigure(worst)}`);
    if (marginOf(worst) < 0) process.exitCode = 1;
  })
  .parseAsync();
// Ends what several parts shared, such as a Neo4j.
process.exit();
