import { type FileHandle, open } from 'node:fs/promises';
import { crc32 } from 'node:zlib';
import type { Arena } from '../ml/compute/arena.js';
import type { Matrix } from '../ml/compute/matrix.js';
import { sharedBytes, sharedFloats, sharedIntegers, sharedShorts } from '../ml/compute/shared-arrays.js';

// A bundle is one safetensors file. Any plain data can go in: its typed arrays and matrices become tensors, named by
// their paths, and the rest is JSON in one more tensor.

/** Goes up with any change to what is stored, the scorer's features included. */
const FORMAT = '2';
const STRUCTURE = 'structure.json';
const LENGTH_BYTES = 8;
/** Read at once. A busy server gets few turns for reading, and must not be held up by a checksum. */
const CHUNK_BYTES = 1 << 23;
const MAX_BUFFERS_READ = 1000;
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

interface Metadata {
  format: string;
  checksum: string;
  /** JSON. */
  summary: string;
}

const bytesOf = (view: ArrayBufferView) => new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
const isMatrix = (value: object): value is Matrix => 'at' in value && 'rows' in value && 'columns' in value;

/** The file's contents, piece by piece. `arena` holds the matrices, and `summary` goes in the header. */
export function packBundle(contents: object, arena: Arena, summary: object = {}): Uint8Array[] {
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

  const summaryText = JSON.stringify(summary);
  const checksum = String(pieces.reduce(addToChecksum, checksumOfHeader(entries, summaryText)));
  const metadata: Metadata = { format: FORMAT, checksum, summary: summaryText };
  const header = Buffer.from(JSON.stringify({ __metadata__: metadata, ...entries }));
  const length = Buffer.alloc(LENGTH_BYTES);
  length.writeBigUInt64LE(BigInt(header.length));
  return [length, header, ...pieces];
}

/** What `packBundle` was given. Matrices go into `arena`, and arrays into memory that threads can share. */
export function readBundle(path: string, arena: Arena): Promise<unknown> {
  return withBundle(path, async (file, { entries, start, checksumSoFar, verify }) => {
    const tensors = new Map<string, unknown>();
    const targets = Object.entries(entries).map(([name, { dtype, shape }]) => {
      const matrix = shape.length === 2 ? arena.reserve(shape[0], shape[1]) : undefined;
      const values = matrix ? arena.floats(matrix) : ARRAY_TYPES[dtype].allocate(shape[0]);
      tensors.set(name, matrix ?? values);
      return bytesOf(values);
    });
    let [checksum, position] = [checksumSoFar, start];
    for (const buffers of inChunks(targets)) {
      position += (await file.readv(buffers, position)).bytesRead;
      checksum = buffers.reduce(addToChecksum, checksum);
    }
    verify(checksum);
    return assemble(tensors);
  });
}

/** Those members of the contents that have these names and hold no matrix. It does not check the file. */
export function readBundleMembers(path: string, members: string[]): Promise<unknown> {
  return withBundle(path, async (file, { entries, start }) => {
    const tensors = new Map<string, unknown>();
    for (const [name, { dtype, shape, data_offsets: offsets }] of Object.entries(entries)) {
      if (name !== STRUCTURE && !members.includes(name.split('.')[0])) continue;
      const values = ARRAY_TYPES[dtype].allocate(shape[0]);
      await file.read(bytesOf(values), 0, values.byteLength, start + offsets[0]);
      tensors.set(name, values);
    }
    const contents = assemble(tensors) as Record<string, unknown>;
    return Object.fromEntries(members.map((member) => [member, contents[member]]));
  });
}

function assemble(tensors: Map<string, unknown>): unknown {
  const structure = Buffer.from(tensors.get(STRUCTURE) as Uint8Array).toString();
  return JSON.parse(structure, (_, value: { $tensor?: string } | null) =>
    value?.$tensor ? tensors.get(value.$tensor) : value,
  );
}

/** Cuts up the large buffers and gathers the small ones. */
function* inChunks(buffers: Uint8Array[]): Iterable<Uint8Array[]> {
  let [chunk, size] = [[] as Uint8Array[], 0];
  for (const buffer of buffers) {
    for (let at = 0; at < buffer.length; at += CHUNK_BYTES) {
      const piece = buffer.subarray(at, at + CHUNK_BYTES);
      if (chunk.push(piece) < MAX_BUFFERS_READ && (size += piece.length) < CHUNK_BYTES) continue;
      yield chunk;
      [chunk, size] = [[], 0];
    }
  }
  if (chunk.length > 0) yield chunk;
}

/** Checks a whole file without keeping any of it in memory, and gives its summary. */
export function verifyBundle(path: string): Promise<unknown> {
  return withBundle(path, async (file, { summary, start, checksumSoFar, verify }) => {
    const chunk = Buffer.alloc(CHUNK_BYTES);
    let checksum = checksumSoFar;
    for (let position = start, bytesRead = 1; bytesRead > 0; position += bytesRead) {
      ({ bytesRead } = await file.read(chunk, 0, CHUNK_BYTES, position));
      checksum = addToChecksum(checksum, chunk.subarray(0, bytesRead));
    }
    verify(checksum);
    return JSON.parse(summary) as unknown;
  });
}

async function withBundle<Result>(
  path: string,
  work: (file: FileHandle, header: Awaited<ReturnType<typeof readHeader>>) => Promise<Result>,
): Promise<Result> {
  const file = await open(path);
  try {
    return await work(file, await readHeader(file));
  } catch (cause) {
    const problem = cause instanceof SyntaxError ? 'its header is damaged' : (cause as Error).message;
    throw new Error(`Cannot read the model in ${path}: ${problem}. Roll back, or train again`, { cause });
  } finally {
    await file.close();
  }
}

async function readHeader(file: FileHandle) {
  const fileSize = (await file.stat()).size;
  function need(end: number) {
    if (!(end <= fileSize)) throw new Error('it is cut short');
  }
  async function read(position: number, size: number) {
    need(position + size);
    return (await file.read(Buffer.alloc(size), 0, size, position)).buffer;
  }
  const length = Number((await read(0, LENGTH_BYTES)).readBigUInt64LE());
  const header = JSON.parse((await read(LENGTH_BYTES, length)).toString()) as { __metadata__?: Metadata };
  const { __metadata__: metadata, ...rest } = header;
  if (metadata?.format !== FORMAT)
    throw new Error(`it has format ${metadata?.format}, and this release reads ${FORMAT}`);
  const entries = rest as Record<string, TensorEntry>;
  const start = LENGTH_BYTES + length;
  for (const { data_offsets: offsets } of Object.values(entries)) need(start + offsets[1]);
  return {
    entries,
    start,
    summary: metadata.summary,
    checksumSoFar: checksumOfHeader(entries, metadata.summary),
    verify: (checksum: number) => {
      if (String(checksum) !== metadata.checksum) throw new Error('its checksum does not match');
    },
  };
}

function checksumOfHeader(entries: Record<string, TensorEntry>, summary: string): number {
  return crc32(JSON.stringify([entries, summary]));
}

// For a buffer that has no memory behind it, zlib starts the checksum afresh.
function addToChecksum(checksum: number, bytes: Uint8Array): number {
  return bytes.length > 0 ? crc32(bytes, checksum) : checksum;
}
