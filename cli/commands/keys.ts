import { setTimeout } from 'node:timers/promises';
import { Command, Option } from 'commander';
import { type Role, roles } from '../../knowledge/access/roles.js';
import { table } from '../print.js';

const load = async () => ({
  ...(await import('../../knowledge/access/api-keys.js')),
  ...(await import('../settings.js')),
});

export const keysCommand = new Command('keys').description('create, list and revoke API keys');

keysCommand
  .command('create')
  .description('print a new key; from then on every request needs a key')
  .argument('<name>', 'who holds it, for the audit trail and the log')
  .addOption(new Option('--role <role>', 'what it may do').choices(roles).default('reader'))
  .action(async (name: string, { role }: { role: Role }) => {
    const { createKey, withStore, KEYS_TRUSTED_MS } = await load();
    const secret = await withStore((store) => createKey(store, name, role));
    // By then every running server has read the change.
    await setTimeout(KEYS_TRUSTED_MS);
    console.log(secret);
    console.error(`Made the ${role} key "${name}". Only its hash is kept, so it cannot be shown again.`);
  });

keysCommand
  .command('list', { isDefault: true })
  .description('list the keys, newest first')
  .action(async () => {
    const { listKeys, withStore } = await load();
    const keys = await withStore(listKeys);
    const rows = keys.map(({ name, role, createdAt, revokedAt = '' }) => [name, role, createdAt, revokedAt]);
    if (keys.length > 0) console.log(table([['Name', 'Role', 'Created', 'Revoked'], ...rows]));
    else console.error('There are no keys. Make one with: surmise keys create NAME --role ROLE');
  });

keysCommand
  .command('revoke')
  .description('stop a key from working, on every server')
  .argument('<name>', "the key's name")
  .action(async (name: string) => {
    const { revokeKey, withStore, KEYS_TRUSTED_MS } = await load();
    await withStore((store) => revokeKey(store, name));
    await setTimeout(KEYS_TRUSTED_MS);
    console.error(`Revoked the key "${name}".`);
  });
