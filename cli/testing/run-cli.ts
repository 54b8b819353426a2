import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { text } from 'node:stream/consumers';

const main = createRequire(import.meta.url).resolve('#dist/cli/main.js');

/** Starts the built command in the data folder. It sees no variables but `env`, so never a developer's database. */
export function startCli(env: Record<string, string>, ...args: string[]) {
  return spawn(process.execPath, [main, ...args], { env, cwd: env.SURMISE_HOME });
}

export async function outcomeOf(child: ReturnType<typeof startCli>) {
  const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  return { status: child.exitCode, stdout, stderr };
}

export function runCli(env: Record<string, string>, ...args: string[]) {
  return outcomeOf(startCli(env, ...args));
}
