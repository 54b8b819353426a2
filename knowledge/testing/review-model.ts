import type { Statement, Triple } from '../../store/records.js';
import { tripleKey } from '../../store/triple-key.js';
import type { Action, Verdict } from '../review/audit.js';

/** What is known of one triple. It is replaced, never changed. */
interface Belief {
  status?: Statement['status'];
  sources: string[];
  /** The verdict that stands. */
  verdict?: { id: number; isUnsure: boolean };
}

interface Entry {
  action: Action;
  triples: Triple[];
  /** For a verdict that can be undone: what each of its triples was, and became. */
  changes?: [Belief, Belief][];
}

export interface Decision {
  triple: Triple;
  verdict: Verdict;
  replacement?: Triple;
}

const UNKNOWN: Belief = { sources: [] };

export class Refused extends Error {}

function insist(condition: unknown): asserts condition {
  if (!condition) throw new Refused();
}

/** What writes, verdicts, undos and erasures should do, worked out one triple at a time. Every link is predicted. */
export class ReviewModel {
  beliefs = new Map<string, Belief>();
  trail: Entry[] = [];

  constructor(readonly triples: readonly Triple[]) {}

  of(triple: Triple): Belief {
    return this.beliefs.get(tripleKey(triple)) ?? UNKNOWN;
  }

  /** Does all of `work` or none, and says which. */
  attempt(work: () => void): 'done' | 'refused' {
    const saved = structuredClone({ beliefs: this.beliefs, trail: this.trail });
    try {
      work();
      return 'done';
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      Object.assign(this, saved);
      return 'refused';
    }
  }

  state(triple: Triple, status: Statement['status'], source: string, mayReplace = false): void {
    if ((this.of(triple).status ?? status) !== status) {
      insist(mayReplace);
      this.remove(triple, 'refute');
    }
    this.#set(triple, { ...this.of(triple), ...this.#given(triple, status, source) });
  }

  remove(triple: Triple, action: Action = 'remove'): void {
    if (this.of(triple).status) this.trail.push({ action, triples: [triple] });
    this.#set(triple, UNKNOWN);
  }

  decide({ triple, verdict, replacement }: Decision, steward: string): void {
    const { status, verdict: standing } = this.of(triple);
    insist(!standing || (standing.isUnsure && verdict !== 'unsure'));
    if (verdict === 'accept' || verdict === 'reject') insist(!status && typeof triple.object === 'string');
    else insist(status === 'stored');
    if (replacement)
      insist(tripleKey(replacement) !== tripleKey(triple) && this.of(replacement).status !== 'refuted');

    const triples = replacement ? [triple, replacement] : [triple];
    const before = triples.map((one) => this.of(one));
    const ruling = { verdict: { id: this.trail.length + 1, isUnsure: verdict === 'unsure' } };
    const source = verdict === 'accept' ? 'prediction' : `steward:${steward}`;
    const outcome =
      verdict === 'right' || verdict === 'unsure'
        ? this.of(triple)
        : this.#given(triple, verdict === 'accept' ? 'stored' : 'refuted', source);
    this.#set(triple, { ...outcome, ...ruling });
    if (replacement) this.#set(replacement, { ...this.#given(replacement, 'stored', source), ...ruling });
    this.trail.push({
      action: verdict,
      triples,
      changes: triples.map((one, i) => [before[i], this.of(one)]),
    });
  }

  undo(id: number): void {
    const entry = this.trail.at(id - 1);
    insist(entry?.changes);
    for (const [index, [was, became]] of entry.changes.entries()) {
      const triple = entry.triples[index];
      const now = this.of(triple);
      insist(now.verdict?.id === id);
      const isFlipped = was.status !== undefined && was.status !== became.status;
      // Turning it back would lose the word of whoever has agreed since.
      insist(!isFlipped || now.sources.length === became.sources.length);
      const sources = now.sources.filter((one) => was.sources.includes(one) || !became.sources.includes(one));
      if (isFlipped) this.#set(triple, was);
      else
        this.#set(
          triple,
          sources.length > 0 ? { status: now.status, sources, verdict: was.verdict } : UNKNOWN,
        );
    }
    entry.changes = undefined;
    this.trail.push({ action: 'undo', triples: entry.triples });
  }

  erase(id: string): void {
    const names = ({ subject, object }: Triple) => subject === id || object === id;
    for (const triple of this.triples.filter(names)) this.#set(triple, UNKNOWN);
    for (const [index, { action, triples }] of this.trail.entries()) {
      if (!triples.some(names)) continue;
      this.trail[index] = { action, triples: [] };
      for (const triple of triples.filter((one) => this.of(one).verdict?.id === index + 1))
        this.#set(triple, { ...this.of(triple), verdict: undefined });
    }
    this.trail.push({ action: 'erase', triples: [] });
  }

  #given(triple: Triple, status: Statement['status'], source: string): Belief {
    const known = this.of(triple);
    return { status, sources: [...new Set([...(known.status === status ? known.sources : []), source])] };
  }

  #set(triple: Triple, belief: Belief): void {
    this.beliefs.set(tripleKey(triple), belief);
  }
}
