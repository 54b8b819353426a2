import { Parser, type Quad, Store as QuadStore, type Term } from 'n3';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { RDF_TYPE } from '../formats/rdf/iris.js';
import { parseLiteral } from '../knowledge/literals.js';
import { digestOf } from '../store/triple-key.js';
import { folderOf } from './data.js';
import type { Figure, Topic } from './figure.js';
import { Workspace } from './workspace.js';

const MANIFEST = 'http://www.w3.org/2001/sw/DataAccess/tests/test-manifest#';

/** Each says whether it passed. */
type Cases = [name: string, run: () => Promise<boolean>][];

function unpack(suite: string): string {
  const { home } = new Workspace();
  execFileSync('tar', ['xzf', join(folderOf('../formats'), `${suite}.tar.gz`), '-C', home]);
  return join(home, suite);
}

async function passes(title: string, cases: Cases): Promise<Figure> {
  const failed: string[] = [];
  for (const [name, run] of cases) if (!(await run().catch(() => false))) failed.push(name);
  return { name: title, value: cases.length - failed.length, atLeast: cases.length, note: failed.join(' ') };
}

async function rdfSuite(suite: string): Promise<Figure[]> {
  const folder = unpack(suite);
  const baseIRI = `https://w3c.github.io/rdf-tests/rdf/rdf11/${suite}/`;
  const read = (name: string) => readFileSync(join(folder, name), 'utf8');
  const manifest = new QuadStore(new Parser({ baseIRI }).parse(read('manifest.ttl')));
  const tests = manifest.getQuads(null, `${MANIFEST}action`, null, null).map(({ subject, object }) => ({
    file: basename(object.value),
    kind: manifest.getObjects(subject, RDF_TYPE, null)[0].value,
    result: manifest.getObjects(subject, `${MANIFEST}result`, null).at(0)?.value,
  }));
  type Test = (typeof tests)[number];

  async function load({ file }: Test): Promise<Workspace> {
    const workspace = new Workspace();
    await workspace.run('import', join(folder, file), '--base', baseIRI + file);
    return workspace;
  }
  const checks: Record<string, [title: string, check: (test: Test) => Promise<boolean>]> = {
    PositiveSyntax: ['Valid files imported whole', (test) => load(test).then(() => true)],
    NegativeSyntax: [
      'Invalid files refused, with their line',
      (test) =>
        load(test).then(
          () => false,
          ({ message }: Error) => new RegExp(`error: \\S*${test.file}:\\d+: `).test(message),
        ),
    ],
    Eval: [
      'Files that export the expected triples',
      async (test) => {
        const { stdout } = await (await load(test)).run('export', '--format', 'ntriples');
        return isDeepStrictEqual(canonicalTriples(stdout), canonicalTriples(read(basename(test.result!))));
      },
    ],
  };

  const figures: Figure[] = [];
  for (const [kind, [title, check]] of Object.entries(checks)) {
    const cases: Cases = tests
      .filter((test) => test.kind.endsWith(kind))
      .map((test) => [test.file, () => check(test)]);
    if (cases.length > 0) figures.push(await passes(title, cases));
  }
  return figures;
}

/** Literals go by their value. A blank node goes by a digest of all that surrounds it, however far off. */
function canonicalTriples(text: string): string[] {
  const quads = new Parser({ format: 'ntriples' }).parse(text);
  const isBlank = ({ termType }: Term) => termType === 'BlankNode';
  const blanks = new Set(
    quads.flatMap(({ subject, object }) => [subject, object].filter(isBlank).map(({ value }) => value)),
  );
  let names = new Map<string, string>();
  function nameOf(term: Term, self?: string): unknown {
    if (isBlank(term)) return { blank: term.value === self || names.get(term.value) };
    if (term.termType !== 'Literal') return term.value;
    const { value, language, datatype } = term;
    return parseLiteral({ text: value, language, datatype: language ? undefined : datatype.value });
  }
  const linesOf = (some: Quad[], self?: string) =>
    some
      .map(({ subject, predicate, object }) =>
        JSON.stringify([subject, predicate, object].map((term) => nameOf(term, self))),
      )
      .sort();
  const around = (blank: string) =>
    quads.filter(({ subject, object }) => [subject.value, object.value].includes(blank));
  for (let round = 0; round < blanks.size; round++)
    names = new Map(Array.from(blanks, (blank) => [blank, digestOf(linesOf(around(blank), blank).join())]));
  // 1.0 and 1.00 are one value, and so one fact.
  return linesOf(quads).filter((line, at, lines) => line !== lines[at - 1] || line.includes('{"blank"'));
}

/** Each file is a table of entities, whose first column is the id. */
async function csvSpectrum(): Promise<Figure[]> {
  const folder = unpack('csv-spectrum');
  async function check(file: string): Promise<boolean> {
    const rows = JSON.parse(
      readFileSync(join(folder, 'json', file.replace(/csv$/, 'json')), 'utf8'),
    ) as Record<string, string>[];
    const [id, ...columns] = Object.keys(rows[0]);
    const workspace = new Workspace();
    await workspace.run('import', join(folder, 'csvs', file), '--id-column', id, '--type', 'Row');
    const { stdout } = await workspace.run('export', '--format', 'jsonl');
    const stored = stdout
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line) as Record<string, string>)
      .flatMap(({ subject, predicate, value }) =>
        subject ? JSON.stringify([subject, predicate, value]) : [],
      );
    const expected = rows.flatMap((row) =>
      columns.filter((column) => row[column]).map((column) => JSON.stringify([row[id], column, row[column]])),
    );
    return isDeepStrictEqual(stored.sort(), expected.sort());
  }
  const cases: Cases = readdirSync(join(folder, 'csvs')).map((file) => [file, () => check(file)]);
  return [await passes('Files that export the expected cells', cases)];
}

export const formatSuites: Topic = {
  'N-Triples suite': () => rdfSuite('rdf-n-triples'),
  'N-Quads suite': () => rdfSuite('rdf-n-quads'),
  'Turtle suite': () => rdfSuite('rdf-turtle'),
  'csv-spectrum suite': csvSpectrum,
};
