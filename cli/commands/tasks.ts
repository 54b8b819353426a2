import { Command } from 'commander';

const tasks = () => import('../manage-tasks.js');

export const tasksCommand = new Command('tasks').description('declare decisions and endpoints to predict');

tasksCommand
  .command('add')
  .description('declare the tasks in a file; one with the same name is replaced')
  .argument('<file>', 'JSON: a task, or a list of them; - for standard input')
  .action(async (file: string) => (await tasks()).addTasks(file));

tasksCommand
  .command('list', { isDefault: true })
  .description('show the tasks, and how their models did on held-out entities')
  .action(async () => (await tasks()).printTasks());

tasksCommand
  .command('show')
  .description("print a task's declaration")
  .argument('<name>')
  .action(async (name: string) => (await tasks()).printTask(name));

tasksCommand
  .command('remove')
  .description('delete a task and its models')
  .argument('<name>')
  .action(async (name: string) => (await tasks()).removeTask(name));
