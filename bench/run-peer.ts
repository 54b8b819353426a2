import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

/** Runs a script of `peers/` under SURMISE_PYTHON, and gives the JSON that it prints. */
export async function runPeer<Result>(script: string, ...args: (string | number)[]): Promise<Result> {
  const path = fileURLToPath(new URL(`../../bench/peers/${script}`, import.meta.url));
  try {
    const { stdout } = await promisify(execFile)(process.env.SURMISE_PYTHON ?? 'python3', [
      path,
      ...args.map(String),
    ]);
    return JSON.parse(stdout) as Result;
  } catch (cause) {
    throw new Error(
      `${script} failed. Set SURMISE_PYTHON to a Python that has bench/peers/requirements.txt installed`,
      { cause },
    );
  }
}
