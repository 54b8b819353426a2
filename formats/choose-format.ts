export const FORMATS = ['table', 'jsonl', 'ntriples', 'nquads', 'turtle'] as const;
export type Format = (typeof FORMATS)[number];
export type RdfFormat = Exclude<Format, 'table' | 'jsonl'>;

const extensions: Record<string, Format> = {
  jsonl: 'jsonl',
  ndjson: 'jsonl',
  json: 'jsonl',
  nt: 'ntriples',
  nq: 'nquads',
  ttl: 'turtle',
};

export function formatOfName(path: string): Format {
  const extension = /\.([a-z\d]+?)(\.gz)?$/.exec(path.toLowerCase())?.[1] ?? '';
  if (['rdf', 'owl', 'xml', 'jsonld', 'trig', 'n3'].includes(extension))
    throw new Error(`${path}: the RDF formats are Turtle (.ttl), N-Triples (.nt) and N-Quads (.nq)`);
  return Object.hasOwn(extensions, extension) ? extensions[extension] : 'table';
}
