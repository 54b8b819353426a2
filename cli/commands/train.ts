import { Command, InvalidArgumentError, Option } from 'commander';
import { type FactorModelName, factorModels } from '../../ml/factors/factors.js';

export const trainCommand = new Command('train')
  .description('learn from what is stored, and serve the result if it passes the gate')
  .option('--valid <file>', 'held-out facts that never join the graph (default: a share of the stored ones)')
  .addOption(
    new Option('--model <name>', 'the factor model')
      .choices(Object.keys(factorModels))
      .argParser(parseModel)
      .default('complex'),
  )
  .option('--seed <number>', 'the same seed, graph and number of threads give the same model', parseSeed, 1)
  .action(async ({ valid, ...options }: { valid?: string; model: FactorModelName; seed: number }) => {
    const { withStore } = await import('../settings.js');
    const { readTriples } = await import('../read-triples.js');
    const { runNow } = await import('../run-jobs.js');
    const { loadFigures } = await import('../../jobs/model-registry.js');
    const { summariseReport } = await import('../print-report.js');
    const { listVersions } = await import('../../jobs/manage-models.js');
    const { versionTable, whyNoModel } = await import('../print-runs.js');
    const facts = valid === undefined ? undefined : await readTriples(valid);
    await withStore(async (store, { modelsFolder }) => {
      const run = await runNow(store, 'train', { training: { ...options, valid: facts } });
      if (run.version) console.log(summariseReport(await loadFigures(modelsFolder, run.version)));
      const others = (await listVersions(modelsFolder)).filter(({ version }) =>
        run.lines.some((line) => line.version === version && version !== run.version),
      );
      if (others.length > 0) console.log(`${run.version ? '\n' : ''}${versionTable(others)}`);
      for (const outcome of run.lines) if (!outcome.version) console.error(whyNoModel(outcome));
    });
  });

function parseModel(text: string): string {
  const names = Object.keys(factorModels);
  if (!names.includes(text.toLowerCase()))
    throw new InvalidArgumentError(`Expected one of ${names.join(', ')}.`);
  return text.toLowerCase();
}

function parseSeed(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) >= 2 ** 32)
    throw new InvalidArgumentError('Expected a whole number below 2^32.');
  return Number(text);
}
