#!/usr/bin/env node
import { Command } from 'commander';
import { createRequire } from 'node:module';
import { auditCommand } from './commands/audit.js';
import { backupCommand, moveCommand, restoreCommand } from './commands/backup.js';
import { claimsCommand } from './commands/claims.js';
import { demoCommand } from './commands/demo.js';
import { eraseCommand } from './commands/erase.js';
import { evaluateCommand } from './commands/evaluate.js';
import { exportCommand } from './commands/export.js';
import { fillCommand } from './commands/fill.js';
import { importCommand } from './commands/import.js';
import { keysCommand } from './commands/keys.js';
import { mcpCommand } from './commands/mcp.js';
import { modelsCommand } from './commands/models.js';
import { predictCommand } from './commands/predict.js';
import { reportCommand } from './commands/report.js';
import { scanCommand } from './commands/scan.js';
import { scenesCommand } from './commands/scenes.js';
import { serveCommand } from './commands/serve.js';
import { sourceCommand } from './commands/source.js';
import { tasksCommand } from './commands/tasks.js';
import { trainCommand } from './commands/train.js';
import { workerCommand } from './commands/worker.js';

// Every command's file loads on every run, so each imports its heavy modules inside its action.
const commands = [
  demoCommand,
  importCommand,
  exportCommand,
  sourceCommand,
  tasksCommand,
  trainCommand,
  evaluateCommand,
  reportCommand,
  scanCommand,
  claimsCommand,
  scenesCommand,
  fillCommand,
  modelsCommand,
  predictCommand,
  auditCommand,
  eraseCommand,
  backupCommand,
  restoreCommand,
  moveCommand,
  keysCommand,
  serveCommand,
  workerCommand,
  mcpCommand,
];

const manifest = createRequire(import.meta.url)('../../package.json') as {
  version: string;
  description: string;
};
const program = new Command('surmise').description(manifest.description).version(manifest.version);
for (const command of commands) program.addCommand(command);

function fail(error: unknown): never {
  // A reader that has seen enough, such as `head`, is no failure.
  if ((error as NodeJS.ErrnoException).code === 'EPIPE') process.exit();
  const message = error instanceof Error ? error.message : String(error);
  console.error(`error: ${message.replace(/\s*\n\s*/g, ' ')}`);
  process.exit(1);
}

// Node would print the stack and the error's properties, which may hold a secret.
process.on('uncaughtException', fail);
process.stdout.on('error', fail);
// Work goes on when nobody reads its progress.
process.stderr.on('error', () => {});
await program.parseAsync().catch(fail);
