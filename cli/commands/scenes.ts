import { Command } from 'commander';

const run = () => import('../manage-scenes.js');

export const scenesCommand = new Command('scenes').description(
  'keep the labelled scenes that perception learns from',
);

scenesCommand
  .command('import')
  .description('add scenes from JSON Lines, each in place of any with its id')
  .argument('<file...>', 'one scene a line, with id, regions and relations; - for standard input')
  .action(async (files: string[]) => (await run()).importSceneFiles(files));

scenesCommand
  .command('export')
  .description('write the scenes as JSON Lines')
  .argument('[file]', 'where to', '-')
  .action(async (file: string) => (await run()).exportScenes(file));

scenesCommand
  .command('remove')
  .description('forget scenes')
  .argument('<id...>')
  .action(async (ids: string[]) => (await run()).forgetScenes(ids));
