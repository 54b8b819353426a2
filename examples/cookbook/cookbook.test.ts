import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { cp, mkdtemp, rm, symlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { serveInBackground } from '../../cli/testing/background.js';
import { describeIf } from '../../testing/requirements.js';

const FOLDER = 'examples/cookbook';
const SERVE = 'SURMISE_HOME=plants npx surmise serve &\nexport API=http://127.0.0.1:4000/graphql\n';

/** Each fenced block of the page, with its heading and the last file that the text before it links to. */
const blocks = readFileSync('docs/api/cookbook.md', 'utf8')
  .split(/^#+ /m)
  .flatMap((section) =>
    Array.from(section.matchAll(/(.*?)^```(\w+)\n(.*?)^```$/gms), ([, before, language, text]) => ({
      heading: section.split('\n')[0],
      file: [...before.matchAll(/\]\(\.\.\/\.\.\/(.+?)\)/g)].at(-1)?.[1],
      language,
      text,
    })),
  );
const isOutput = (language?: string) => language === 'json' || language === 'text';
const listings = blocks.filter(({ language }) => language !== 'sh' && !isOutput(language));
const commands = blocks.flatMap((block, index) => {
  const next = blocks.at(index + 1);
  return block.language === 'sh' ? { ...block, output: isOutput(next?.language) ? next : undefined } : [];
});

/** The last digits of a probability vary from machine to machine. JSON's layout is the page's own. */
function comparable(text: string, language?: string): string {
  const compact = language === 'json' ? JSON.stringify(JSON.parse(text)) : text;
  return compact.replace(/0\.\d+/g, (number) => (Number(number) < 0.5 ? 'unlikely' : 'likely'));
}

test('the cookbook lists each example as it is, and shows no output without its command', () => {
  for (const { file, text } of listings) expect(text).toBe(readFileSync(file!, 'utf8'));
  const examples = readdirSync(FOLDER).filter((name) => /^[^.]+\.(ts|graphql)$/.test(name));
  expect(listings.map(({ file }) => file).sort()).toEqual(examples.map((name) => `${FOLDER}/${name}`).sort());
  expect(commands.flatMap(({ output }) => output ?? [])).toEqual(
    blocks.filter(({ language }) => isOutput(language)),
  );
});

describeIf('curl', "the cookbook's commands, in order", () => {
  let clone: string;
  let server: Awaited<ReturnType<typeof serveInBackground>> | undefined;

  beforeAll(async () => {
    clone = await mkdtemp(join(tmpdir(), 'surmise-cookbook-'));
    await cp(FOLDER, join(clone, FOLDER), { recursive: true, filter: (path) => !path.endsWith('.ts') });
    await symlink(resolve('dist'), join(clone, 'dist'));
  });
  afterAll(async () => {
    await server?.stop();
    await rm(clone, { recursive: true, force: true });
  });

  test.each(commands)('$heading', async ({ text, output }) => {
    // The page's own port may be taken.
    if (text === SERVE)
      return void (server = await serveInBackground({ SURMISE_HOME: join(clone, 'plants') }));
    const env = { PATH: process.env.PATH, API: server?.url };
    const { stdout, stderr } = await promisify(execFile)('sh', ['-e', '-c', text], { cwd: clone, env });
    expect(stderr).toBe('');
    expect(comparable(stdout, output?.language)).toBe(comparable(output?.text ?? '', output?.language));
  });

  test('the generated types are those of the schema; if not, generate them as the page says', () => {
    const path = `${FOLDER}/operations.generated.ts`;
    expect(readFileSync(path, 'utf8')).toBe(readFileSync(join(clone, path), 'utf8'));
  });
});
