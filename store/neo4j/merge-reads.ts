import neo4j from 'neo4j-driver';
import type { Eventually } from '../backend.js';

/** A slow read holds up those that come after it for no longer than this. */
const LONGEST_WAIT_MS = 10;
/** So many are worth a trip of their own. With more, Neo4j and this process would take turns at being idle. */
const FULL = { questions: 200, callers: 16 };

const AWAY: string[] = [neo4j.error.SERVICE_UNAVAILABLE, neo4j.error.SESSION_EXPIRED];

const ignore = () => {};

type Read<Question, Answer> = (questions: readonly Question[]) => Eventually<Answer[]>;

interface Batch<Question, Answer> {
  questions: Question[];
  /** The index of each question, by its key. */
  places: Map<string, number>;
  callers: number;
  start: () => void;
  answers: Promise<Answer[]>;
}

/**
 * Lets callers share trips to Neo4j, which cost far more than the few rows that each caller wants. Those who come
 * while a read is under way share the next one. It starts after they asked, so it is never stale.
 */
export function mergeReads<Question, Answer>(
  read: Read<Question, Answer>,
  keyOf: (question: Question) => string,
): (questions: readonly Question[]) => Promise<Answer[]> {
  let next: Batch<Question, Answer> | undefined;
  let lastEnded = Promise.resolve();

  function gather(): Batch<Question, Answer> {
    const questions: Question[] = [];
    let start!: () => void;
    const answers = new Promise<void>((resolve) => (start = resolve)).then(() => {
      clearTimeout(timer);
      if (next?.questions === questions) next = undefined;
      return read(questions);
    });
    const timer = setTimeout(start, LONGEST_WAIT_MS);
    // The last wait lets in the requests that have arrived in the same turn of the event loop.
    void lastEnded.then(() => setImmediate(start));
    lastEnded = answers.then(ignore, ignore);
    return { questions, places: new Map(), callers: 0, start, answers };
  }

  return async (own) => {
    if (own.length >= FULL.questions) return read(own);
    const batch = (next ??= gather());
    const places = own.map((question) => {
      const key = keyOf(question);
      if (!batch.places.has(key)) batch.places.set(key, batch.questions.push(question) - 1);
      return batch.places.get(key)!;
    });
    if (++batch.callers >= FULL.callers || batch.questions.length >= FULL.questions) {
      next = undefined;
      batch.start();
    }
    try {
      const answers = await batch.answers;
      return places.map((place) => answers[place]);
    } catch (error) {
      // Unless Neo4j is away, the fault may lie in another caller's question.
      if (batch.callers === 1 || AWAY.includes((error as { code: string }).code)) throw error;
      return read(own);
    }
  };
}
