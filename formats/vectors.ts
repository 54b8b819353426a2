import { writeText } from './text-file.js';

export interface Vectors {
  entities: { id: string; label?: string; types: string[]; vector: Float32Array }[];
  dimensions: number;
  /** Where the vectors come from. */
  metadata: Record<string, string>;
}

const ROWS_AT_ONCE = 1000;

/** Writes the tensors `vectors` and `ids`. The ids are a JSON list in UTF-8, since a header may hold only 100 MB. */
export function writeSafetensors(path: string, { entities, dimensions, metadata }: Vectors): Promise<void> {
  const ids = Buffer.from(JSON.stringify(entities.map(({ id }) => id)));
  const size = entities.length * dimensions * Float32Array.BYTES_PER_ELEMENT;
  const json = Buffer.from(
    JSON.stringify({
      __metadata__: metadata,
      vectors: { dtype: 'F32', shape: [entities.length, dimensions], data_offsets: [0, size] },
      ids: { dtype: 'U8', shape: [ids.length], data_offsets: [size, size + ids.length] },
    }),
  );
  // Padded, so that a reader can map the floats where they lie.
  const header = Buffer.alloc(8 + Math.ceil(json.length / 8) * 8, ' ');
  header.writeBigUInt64LE(BigInt(header.length - 8));
  json.copy(header, 8);

  function* pieces() {
    yield header;
    for (const rows of slices(entities))
      yield Buffer.concat(
        rows.map(({ vector }) => new Uint8Array(vector.buffer, vector.byteOffset, vector.byteLength)),
      );
    yield ids;
  }
  return writeText(path, pieces());
}

/** Writes the two files that TensorFlow's embedding projector loads. It knows no quoting. */
export async function writeProjector(
  path: string,
  metadataPath: string,
  { entities }: Vectors,
): Promise<void> {
  function* lines(cellsOf: (entity: Vectors['entities'][number]) => string[], header = '') {
    yield header;
    for (const rows of slices(entities)) yield rows.map((row) => `${cellsOf(row).join('\t')}\n`).join('');
  }
  await writeText(
    path,
    // Nine digits give a single-precision number back exactly.
    lines(({ vector }) => Array.from(vector, (value) => value.toPrecision(9))),
  );
  await writeText(
    metadataPath,
    lines(
      ({ id, label = id, types }) =>
        [label, id, types.join(', ')].map((cell) => cell.replace(/\p{Cc}/gu, ' ')),
      'label\tid\ttypes\n',
    ),
  );
}

function* slices<Item>(items: Item[]): Generator<Item[]> {
  for (let start = 0; start < items.length; start += ROWS_AT_ONCE)
    yield items.slice(start, start + ROWS_AT_ONCE);
}
