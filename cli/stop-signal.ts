const STOP_SIGNALS = ['SIGINT', 'SIGTERM'];

/** Calls `stop` on the first signal. A second one ends the process at once. */
export function onStopSignal(stop: () => void): Disposable {
  function forget() {
    for (const signal of STOP_SIGNALS) process.off(signal, handle);
  }
  function handle() {
    forget();
    stop();
  }
  for (const signal of STOP_SIGNALS) process.on(signal, handle);
  return { [Symbol.dispose]: forget };
}
