import { open } from 'node:fs/promises';
import { crc32 } from 'node:zlib';
import type { Arena } from '../ml/compute/arena.js';
import type { Matrix } from '../ml/compute/matrix.js';
import { sharedBytes, sharedFloats, sharedIntegers, sharedShorts } from '../ml/compute/shared-arrays.js';

// A bundle is one safetensors file. Any plain data can go in: its typed arrays and matrices become tensors, named by
// their paths, and the rest is JSON in one more tensor.

/** Goes up with any change to what is stored, the scorer's features included. */
const FORMAT = '1';
const STRUCTURE = 'structure.json';
const LENGTH_BYTES = 8;
const ARRAY_TYPES = {
  F32: { name: 'Float32Array', allocate: sharedFloats },
  I32: { name: 'Int32Array', allocate: sharedIntegers },
  U16: { name: 'Uint16Array', allocate: sharedShorts },
  U8: { name: 'Uint8Array', allocate: sharedBytes },
};
type DataType = keyof typeof ARRAY_TYPES;

interface TensorEntry {
  dtype: DataType;
  shape: number[];
  data_offsets: [number, number];
}

const bytesOf = (view: ArrayBufferView) => new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
const isMatrix = (value: object): value is Matrix => 'at' in value && 'rows' in value && 'columns' in value;

/** The file's contents, piece by piece. `arena` holds the matrices. */
export function packBundle(contents: object, arena: Arena): Uint8Array[] {
  const entries: Record<string, TensorEntry> = {};
  const pieces: Uint8Array[] = [];
  let size = 0;
  function addTensor(name: string, values: ArrayBufferView & { length: number }, shape = [values.length]) {
    const [dtype] = Object.entries(ARRAY_TYPES).find(([, type]) => type.name === values.constructor.name)!;
    entries[name] = { dtype: dtype as DataType, shape, data_offsets: [size, (size += values.byteLength)] };
    pieces.push(bytesOf(values));
    return { $tensor: name };
  }
  function strip(value: unknown, path: string): unknown {
    if (typeof value !== 'object' || value === null) return value;
    if (ArrayBuffer.isView(value)) return addTensor(path, value as Uint8Array);
    if (Array.isArray(value)) return value.map((item, i) => strip(item, `${path}.${i}`));
    if (isMatrix(value)) return addTensor(path, arena.floats(value), [value.rows, value.columns]);
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => [key, strip(item, path ? `${path}.${key}` : key)]),
    );
  }
  addTensor(STRUCTURE, new TextEncoder().encode(JSON.stringify(strip(contents, ''))));

  const checksum = String(pieces.reduce(addToChecksum, 0));
  const header = Buffer.from(JSON.stringify({ __metadata__: { format: FORMAT, checksum }, ...entries }));
  const length = Buffer.alloc(LENGTH_BYTES);
  length.writeBigUInt64LE(BigInt(header.length));
  return [length, header, ...pieces];
}

/** What `packBundle` was given. Matrices go into `arena`, and arrays into memory that threads can share. */
export async function readBundle(path: string, arena: Arena): Promise<unknown> {
  const file = await open(path);
  try {
    const fileSize = (await file.stat()).size;
    let position = 0;
    const read = async <View extends ArrayBufferView>(size: number, allocate: () => View): Promise<View> => {
      if (!(position + size <= fileSize)) throw new Error('it is cut short');
      const view = allocate();
      await file.read(bytesOf(view), 0, size, position);
      position += size;
      return view;
    };
    const readBuffer = (size: number) => read(size, () => Buffer.alloc(size));
    const header = await readBuffer(Number((await readBuffer(LENGTH_BYTES)).readBigUInt64LE()));
    const { __metadata__: metadata, ...entries } = JSON.parse(header.toString()) as Record<
      string,
      TensorEntry
    > & {
      __metadata__: { format: string; checksum: string };
    };
    if (metadata.format !== FORMAT)
      throw new Error(`it has format ${metadata.format}, and this release reads ${FORMAT}`);

    const tensors = new Map<string, unknown>();
    let checksum = 0;
    for (const [
      name,
      {
        dtype,
        shape,
        data_offsets: [from, to],
      },
    ] of Object.entries<TensorEntry>(entries)) {
      const matrix = shape.length === 2 ? arena.allocate(shape[0], shape[1]) : undefined;
      const values = await read(to - from, () =>
        matrix ? arena.floats(matrix) : ARRAY_TYPES[dtype].allocate(shape[0]),
      );
      checksum = addToChecksum(checksum, bytesOf(values));
      tensors.set(name, matrix ?? values);
    }
    if (String(checksum) !== metadata.checksum) throw new Error('its checksum does not match');
    const structure = Buffer.from(tensors.get(STRUCTURE) as Uint8Array).toString();
    return JSON.parse(structure, (_, value: { $tensor?: string } | null) =>
      value?.$tensor ? tensors.get(value.$tensor) : value,
    );
  } catch (cause) {
    throw new Error(
      `Cannot read the model in ${path}: ${(cause as Error).message}. Train again to replace it`,
      { cause },
    );
  } finally {
    await file.close();
  }
}

// For a buffer that has no memory behind it, zlib starts the checksum afresh.
function addToChecksum(checksum: number, bytes: Uint8Array): number {
  return bytes.length > 0 ? crc32(bytes, checksum) : checksum;
}
