import { Command } from 'commander';

export const predictCommand = new Command('predict')
  .description("list a subject's stored objects for a predicate, then the likeliest missing ones")
  .argument('<subject>', "an entity's id")
  .argument('<predicate>', "a predicate's id")
  .option('--first <count>', 'how many predictions to show', Number, 10)
  .action(async (subject: string, predicate: string, { first }: { first: number }) => {
    const { withKnowledge } = await import('../open-knowledge.js');
    const { answerTable } = await import('../print-answers.js');
    console.log(await withKnowledge((knowledge) => answerTable(knowledge, subject, predicate, first)));
  });
