import { Command } from 'commander';
import { count, qualityTable } from '../print.js';

export const evaluateCommand = new Command('evaluate')
  .description('rank true facts that are not stored, from both ends, beside a popularity baseline')
  .argument('<file>', 'the facts to rank')
  .option('--filter <file...>', 'other true facts, which do not count as wrong answers')
  .option('--json', 'print JSON')
  .action(async (file: string, options: { filter?: string[]; json?: boolean }) => {
    const { withStore } = await import('../settings.js');
    const { readTriples } = await import('../read-triples.js');
    const { evaluate } = await import('../../jobs/evaluate.js');
    const { loadCurrentVersion } = await import('../../jobs/model-registry.js');
    const [facts, ...filters] = await Promise.all([file, ...(options.filter ?? [])].map(readTriples));
    const result = await withStore(async (store, { modelsFolder, threads }) =>
      evaluate(store, await loadCurrentVersion(modelsFolder), { facts, filter: filters.flat(), threads }),
    );
    if (result.alreadyStored > 0) {
      console.error(
        `warning: the graph already holds ${count(result.alreadyStored, 'fact')} of these. A stored fact is never predicted, so it scores zero`,
      );
    }
    if (options.json) return console.log(JSON.stringify(result));
    const rankers = { Surmise: result, 'Factors alone': result.factorsAlone, Popularity: result.popularity };
    console.log(`${count(result.count, 'fact')}, filtered, from both ends\n\n${qualityTable(rankers)}`);
  });
