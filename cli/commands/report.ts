import { Command } from 'commander';

export const reportCommand = new Command('report')
  .description('show how good the served model is, overall and for each predicate')
  .argument('[predicate]', "also show this predicate's reliability table and best rules")
  .option('--json', 'print everything as JSON')
  .action(async (predicate: string | undefined, { json }: { json?: boolean }) => {
    const { withKnowledge } = await import('../open-knowledge.js');
    const { predicateDetails, predicateTable, summariseReport } = await import('../print-report.js');
    await withKnowledge(async (knowledge) => {
      const model = await knowledge.inference.current();
      if (!model) throw new Error('There is no model yet. Run "surmise train" first');
      const predicates = model.report.predicates.filter(
        (own) => predicate === undefined || own.predicate === predicate,
      );
      if (predicates.length === 0) throw new Error(`The model has no predicate ${JSON.stringify(predicate)}`);
      if (json) return console.log(JSON.stringify({ version: model.version, ...model.report, predicates }));
      const details =
        predicate === undefined ? summariseReport(model) : await predicateDetails(knowledge, predicates[0]);
      console.log(`${predicateTable(predicates)}\n\n${details}`);
    });
  });
