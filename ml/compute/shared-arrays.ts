interface ArrayType<Values> {
  new (buffer: SharedArrayBuffer, byteOffset?: number, length?: number): Values;
  BYTES_PER_ELEMENT: number;
}

/** Small arrays share a buffer, because the time to send buffers to a thread grows with the square of their number. */
const SLAB_BYTES = 1 << 18;
const MAX_POOLED_BYTES = SLAB_BYTES / 16;
let slab = new SharedArrayBuffer(0);
let slabUsed = 0;

/** A typed array that reaches other threads without being copied. */
function sharedArrayOf<Values extends { set(values: ArrayLike<number>): void }>(Type: ArrayType<Values>) {
  function allocate(length: number): Values {
    const bytes = Math.ceil((length * Type.BYTES_PER_ELEMENT) / 8) * 8;
    if (bytes > MAX_POOLED_BYTES) return new Type(new SharedArrayBuffer(bytes), 0, length);
    if (slabUsed + bytes > slab.byteLength) [slab, slabUsed] = [new SharedArrayBuffer(SLAB_BYTES), 0];
    slabUsed += bytes;
    return new Type(slab, slabUsed - bytes, length);
  }
  return (contents: number | ArrayLike<number>): Values => {
    if (typeof contents === 'number') return allocate(contents);
    const array = allocate(contents.length);
    array.set(contents);
    return array;
  };
}

export const sharedIntegers = sharedArrayOf<Int32Array>(Int32Array);
export const sharedShorts = sharedArrayOf<Uint16Array>(Uint16Array);
export const sharedBytes = sharedArrayOf<Uint8Array>(Uint8Array);
export const sharedFloats = sharedArrayOf<Float32Array>(Float32Array);
