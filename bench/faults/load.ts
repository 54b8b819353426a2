import { setTimeout as sleep } from 'node:timers/promises';
import { parseLiteral } from '../../knowledge/literals.js';
import type { Statement } from '../../store/records.js';
import type { Store } from '../../store/store.js';
import { ask } from '../graphql-client.js';

const CLIENTS = 3;
const FACTS_PER_MUTATION = 4;

/** Two questions with the version between them, so that a response could mix versions if the server let it. */
const PREDICT = `{
  first: facts(subject: "p0", predicate: "knows", origin: [PREDICTED], first: 3) { nodes { probability } }
  model { version }
  last: facts(subject: "p7", predicate: "knows", origin: [PREDICTED], first: 3) { nodes { probability } }
}`;
const ADD = 'mutation ($facts: [FactInput!]!) { addFacts(facts: $facts) { origin } }';
const REFUTE =
  'mutation ($facts: [FactInput!]!) { refuteFacts(facts: $facts, replaceStored: true) { origin } }';

export interface Failure {
  error: Error;
  seconds: number;
}

/** Clients that each repeat a request until they are stopped. */
export function startLoad(request: () => Promise<unknown>, { pauseMs = 40, clients = CLIENTS } = {}) {
  const tally = { seconds: [] as number[], failures: [] as Failure[] };
  let isStopped = false;
  async function client() {
    for (; !isStopped; await sleep(pauseMs)) {
      const start = performance.now();
      const elapsed = () => (performance.now() - start) / 1000;
      await request().then(
        () => tally.seconds.push(elapsed()),
        (error: Error) => tally.failures.push({ error, seconds: elapsed() }),
      );
    }
  }
  const running = Promise.all(Array.from({ length: clients }, client));
  return { ...tally, stop: () => ((isStopped = true), running) };
}

/** Asks for predictions, and keeps every different answer under the version that it named. */
export function startReaders(url: () => string, pauseMs?: number) {
  const answers = new Map<string | undefined, Set<string>>();
  async function read() {
    const { model, ...lists } = await ask<{ model?: { version: string } }>(url(), PREDICT, {});
    answers.set(
      model?.version,
      (answers.get(model?.version) ?? new Set<string>()).add(JSON.stringify(lists)),
    );
  }
  return { ...startLoad(read, { pauseMs }), answers };
}

/**
 * Stores a batch of facts in one mutation, and refutes every other batch in a second. They are values of a few
 * entities, so that the graph that is trained on does not grow.
 */
export function startWriters(url: () => string) {
  const acknowledged: (Statement['status'] | undefined)[] = [];
  const factsOf = (batch: number) =>
    Array.from({ length: FACTS_PER_MUTATION }, (_, i) => ({
      subject: `p${i}`,
      predicate: 'saw',
      value: batch,
    }));

  async function write() {
    const batch = acknowledged.push(undefined) - 1;
    await ask(url(), ADD, { facts: factsOf(batch) });
    acknowledged[batch] = 'stored';
    if (batch % 2 === 0) return;
    await ask(url(), REFUTE, { facts: factsOf(batch) });
    acknowledged[batch] = 'refuted';
  }

  /** Compares the store with what the clients were told. A mutation with no answer may have happened or not. */
  async function audit(store: Store) {
    const counts = { acknowledged: 0, lost: 0, halfApplied: 0 };
    for (const [batch, told] of acknowledged.entries()) {
      const object = parseLiteral({ text: String(batch), datatype: 'integer' });
      const found = await store.statements(factsOf(batch).map((fact) => ({ ...fact, object })));
      const statuses = new Set(found.map((statement) => statement?.status));
      if (statuses.size > 1) counts.halfApplied++;
      if (told) counts.acknowledged += told === 'refuted' ? 2 : 1;
      if (told && (statuses.has(undefined) || (told === 'refuted' && statuses.has('stored')))) counts.lost++;
    }
    return counts;
  }
  return { ...startLoad(write, { pauseMs: 80 }), audit };
}
