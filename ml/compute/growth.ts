/** The same array if it is long enough, or else a longer copy. */
export function withRoom<Values extends Int32Array | Uint16Array | Uint8Array | Float32Array | Float64Array>(
  values: Values,
  length: number,
): Values {
  if (length <= values.length) return values;
  const longer = new (values.constructor as new (length: number) => Values)(Math.ceil(length * 1.5));
  longer.set(values);
  return longer;
}
