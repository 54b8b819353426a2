/** Shares a read among all who ask within `lifeMs` of its start. A failure is not kept. */
export function cached<Value>(lifeMs: number, read: () => Promise<Value>): () => Promise<Value> {
  let latest: { value: Promise<Value>; expiry: number } | undefined;
  return () => {
    if (!latest || performance.now() >= latest.expiry) {
      const attempt = (latest = { expiry: performance.now() + lifeMs, value: read() });
      attempt.value.catch(() => (attempt.expiry = 0));
    }
    return latest.value;
  };
}
