import type * as TensorFlow from '@tensorflow/tfjs-core';

export type Tf = typeof TensorFlow;
export type Tensor = TensorFlow.Tensor2D;

let loading: Promise<Tf> | undefined;

/** TensorFlow.js on its WebAssembly backend. Only a process that trains or serves a task pays for loading it. */
export function loadTensorFlow(): Promise<Tf> {
  return (loading ??= load());
}

async function load(): Promise<Tf> {
  const [{ default: tf }] = await Promise.all([
    import('@tensorflow/tfjs-core') as Promise<unknown> as Promise<{ default: Tf }>,
    import('@tensorflow/tfjs-backend-wasm'),
  ]);
  const events = ['uncaughtException', 'unhandledRejection'];
  const emitter: NodeJS.EventEmitter = process;
  const before = new Set(events.flatMap((event) => emitter.listeners(event)));
  const starting = tf.setBackend('wasm');
  if (!(await starting)) throw new Error("TensorFlow.js's WebAssembly backend did not start");
  // The backend's runtime adds handlers that throw, which would cut short the process's own.
  for (const event of events)
    for (const listener of emitter.listeners(event))
      if (!before.has(listener)) emitter.off(event, listener as () => void);
  return tf;
}

/** Numbers in rows. It is plain data, so that it can be saved, and optimised in place. */
export interface Table {
  values: Float32Array;
  shape: [rows: number, columns: number];
}

export const zeros = (rows: number, columns: number): Table => ({
  values: new Float32Array(rows * columns),
  shape: [rows, columns],
});

export const tensorOf = (tf: Tf, { values, shape }: Table): Tensor => tf.tensor2d(values, shape);
export const valuesOf = (tensor: Tensor) => tensor.dataSync() as Float32Array;

/** The values of the tensors that `work` gives. All that it made is freed. */
export function evaluate(tf: Tf, work: () => Tensor[]): Float32Array[] {
  let values: Float32Array[] = [];
  // `tidy` searches what is returned for tensors, and would look at every number of an array.
  tf.tidy(() => void (values = work().map(valuesOf)));
  return values;
}
