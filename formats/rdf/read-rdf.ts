import { DataFactory, type ParseCallback, Parser, type Quad, type Term } from 'n3';
import { EventEmitter } from 'node:events';
import { pathToFileURL } from 'node:url';
import type { RdfFormat } from '../choose-format.js';
import type { FactRecord, GraphRecord } from '../records.js';
import { MAX_ROW_LENGTH } from '../tables/dialect.js';
import { type Parsed, parseRow, type ReadOptions, RowError } from '../tables/read-table.js';
import { readText } from '../text-file.js';
import { idOf, RDF_TYPE, RDFS_LABEL } from './iris.js';

export interface RdfOptions extends ReadOptions {
  /** Starts the id of each blank node, and so keeps them apart from those of other files. */
  scope: string;
  /** What relative IRIs are resolved against. By default the file's own URL. */
  base?: string;
  /** Leaves `rdf:type` and `rdfs:label` as facts. */
  factsOnly?: boolean;
}

/** Reads RDF in batches. IRIs are only names here: none is ever fetched. */
export async function* readRdf(
  path: string,
  format: RdfFormat,
  { scope, base = pathToFileURL(path).href, factsOnly, onBytes }: RdfOptions,
): AsyncGenerator<Parsed<GraphRecord>[]> {
  let anonymous = 0;
  const parser = new Parser({
    format,
    baseIRI: base,
    blankNodePrefix: `${scope}_`,
    // The library numbers them across files, and a file read again must give the same ids.
    factory: { ...DataFactory, blankNode: (name = `${scope}-${anonymous++}`) => DataFactory.blankNode(name) },
  });

  const rows: Parsed<GraphRecord>[] = [];
  let line = 1;
  let sinceToken = 0;
  const onQuad: ParseCallback = (
    error: (Error & { context?: { line: number } }) | null,
    quad: Quad | null,
  ) => {
    if (error) {
      const cause = error.message.replace(/ on line \d+\.$/, '').slice(0, 200);
      throw new Error(`${path}:${error.context?.line ?? line}: ${cause}`, { cause: error });
    }
    if (quad) rows.push(parseRow(line, () => (factsOnly ? toFact(quad) : toRecord(toFact(quad)))));
  };
  const onToken = (token: { line: number }) => ((line = token.line), (sinceToken = 0));
  // The parser handles each event at once. Its typings lack this form of the call.
  const text = new EventEmitter();
  parser.parse(text, { onQuad, onToken } as unknown as ParseCallback);

  for await (const block of readText(path, onBytes)) {
    if (sinceToken > MAX_ROW_LENGTH)
      throw new Error(
        `${path}:${line}: No term ends within ${MAX_ROW_LENGTH} characters. Is a quote left open?`,
      );
    sinceToken += block.length;
    text.emit('data', block);
    yield rows.splice(0);
  }
  text.emit('end');
  yield rows;
}

function toFact({ subject, predicate, object, graph }: Quad): FactRecord {
  return {
    subject: toId(subject),
    predicate: toId(predicate),
    object:
      object.termType !== 'Literal'
        ? toId(object)
        : object.language
          ? { text: object.value, datatype: 'string', language: object.language }
          : { text: object.value, datatype: idOf(object.datatype.value) },
    source: graph.termType === 'DefaultGraph' ? undefined : toId(graph),
  };
}

function toId(term: Term): string {
  if (term.termType === 'NamedNode') return idOf(term.value);
  if (term.termType === 'BlankNode') return `_:${term.value}`;
  throw new RowError('A triple inside a triple (RDF 1.2) cannot be stored');
}

function toRecord(fact: FactRecord): GraphRecord {
  const { subject: id, predicate, object } = fact;
  if (typeof object === 'string') return predicate === RDF_TYPE ? { id, type: object } : fact;
  return predicate === RDFS_LABEL ? { id, label: object.text, triple: fact } : fact;
}
