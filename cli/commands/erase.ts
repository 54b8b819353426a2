import { Command } from 'commander';
import { count, printable } from '../print.js';

export const eraseCommand = new Command('erase')
  .description(
    'erase entities for good: from facts, episodes, the queues, the audit trail and what models serve',
  )
  .argument('<id...>')
  .option('--steward <name>', 'who erases, for the audit trail')
  .option('--comment <text>', 'why, for the audit trail')
  .action(async (ids: string[], signature: { steward?: string; comment?: string }) => {
    const { eraseEntities } = await import('../../knowledge/erase-entities.js');
    const { withStore } = await import('../settings.js');
    const erasures = await withStore((store) => eraseEntities({ store }, ids, signature));
    for (const { id, found, facts, episodes } of erasures)
      if (found)
        console.log(
          `Erased ${printable(id)} and ${count(facts, 'fact')}${episodes > 0 ? `, and ${count(episodes, 'episode')}` : ''}`,
        );

    const unknown = erasures.filter(({ found }) => !found).map(({ id }) => JSON.stringify(id));
    if (unknown.length < erasures.length)
      console.error(
        'Old model files keep the ids, masked, until "surmise train" and "surmise models prune --keep 1". So do backups.',
      );
    if (unknown.length > 0)
      throw new Error(`No entity has the id ${unknown.join(' or ')}. Ids are exact, and labels are not ids`);
  });
