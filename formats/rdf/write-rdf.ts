import { DataFactory, Writer } from 'n3';
import type { Literal } from '../../store/records.js';
import type { RdfFormat } from '../choose-format.js';
import type { FactRecord, GraphRecord } from '../records.js';
import { writeText } from '../text-file.js';
import { iriOf, isBlank, RDF_TYPE, RDFS_LABEL, XSD } from './iris.js';

const named = (id: string) => DataFactory.namedNode(iriOf(id));
const node = (id: string) => (isBlank(id) ? DataFactory.blankNode(id.slice('_:'.length)) : named(id));

/** In N-Quads, a fact's source is its graph. */
export function writeRdf(path: string, format: RdfFormat, batches: AsyncIterable<GraphRecord[]>) {
  const pieces: string[] = [];
  const writer = new Writer({ write: (piece: string) => pieces.push(piece) }, { format, end: false });
  async function* text() {
    for await (const records of batches) {
      for (const { subject, predicate, object, source } of records.map(toFact))
        writer.addQuad(
          node(subject),
          named(predicate),
          typeof object === 'string' ? node(object) : literal(object),
          format === 'nquads' && source ? node(source) : DataFactory.defaultGraph(),
        );
      yield pieces.splice(0).join('');
    }
    writer.end();
    yield pieces.join('');
  }
  return writeText(path, text());
}

function toFact(record: GraphRecord): FactRecord {
  if ('subject' in record) return record;
  return 'type' in record
    ? { subject: record.id, predicate: RDF_TYPE, object: record.type }
    : { subject: record.id, predicate: RDFS_LABEL, object: { text: record.label, datatype: 'string' } };
}

function literal({ text, datatype, language }: Literal) {
  return DataFactory.literal(text, language ?? named(datatype.includes(':') ? datatype : XSD + datatype));
}
