interface ArrayType<Values> {
  new (buffer: SharedArrayBuffer): Values;
  BYTES_PER_ELEMENT: number;
}

/** A typed array that reaches other threads without being copied. */
function sharedArrayOf<Values extends { set(values: ArrayLike<number>): void }>(Type: ArrayType<Values>) {
  return (contents: number | ArrayLike<number>): Values => {
    const length = typeof contents === 'number' ? contents : contents.length;
    const array = new Type(new SharedArrayBuffer(length * Type.BYTES_PER_ELEMENT));
    if (typeof contents !== 'number') array.set(contents);
    return array;
  };
}

export const sharedIntegers = sharedArrayOf<Int32Array>(Int32Array);
export const sharedShorts = sharedArrayOf<Uint16Array>(Uint16Array);
export const sharedBytes = sharedArrayOf<Uint8Array>(Uint8Array);
export const sharedFloats = sharedArrayOf<Float32Array>(Float32Array);
