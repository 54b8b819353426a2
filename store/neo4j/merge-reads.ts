import neo4j from 'neo4j-driver';
import type { Eventually } from '../backend.js';

/** A slow read holds up those that come after it for no longer than this. */
const LONGEST_WAIT_MS = 10;
/** So many questions are worth a trip of their own. */
const FULL_BATCH = 200;

type Read<Question, Answer> = (questions: readonly Question[]) => Eventually<Answer[]>;

interface Batch<Question, Answer> {
  questions: Question[];
  /** The index of each question, by its key. */
  places: Map<string, number>;
  callers: number;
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
  let underWay: Promise<unknown> | undefined;

  function gather(): Batch<Question, Answer> {
    const questions: Question[] = [];
    const answers = mayStart().then(() => {
      if (next?.questions === questions) next = undefined;
      const reading = Promise.resolve(read(questions));
      const ended = Promise.allSettled([reading]).then(() => {
        if (underWay === ended) underWay = undefined;
      });
      underWay = ended;
      return reading;
    });
    return { questions, answers, places: new Map<string, number>(), callers: 0 };
  }

  /** The last wait lets in the requests that have arrived in this turn of the event loop. */
  async function mayStart(): Promise<void> {
    if (underWay)
      await new Promise((resolve) => {
        const timer = setTimeout(resolve, LONGEST_WAIT_MS);
        void underWay!.then(() => resolve(clearTimeout(timer)));
      });
    await new Promise(setImmediate);
  }

  return async (own) => {
    if (own.length >= FULL_BATCH) return read(own);
    if (!next || next.questions.length >= FULL_BATCH) next = gather();
    const batch = next;
    batch.callers++;
    const places = own.map((question) => {
      const key = keyOf(question);
      if (!batch.places.has(key)) batch.places.set(key, batch.questions.push(question) - 1);
      return batch.places.get(key)!;
    });
    try {
      const answers = await batch.answers;
      return places.map((place) => answers[place]);
    } catch (error) {
      // Unless Neo4j is away, the fault may lie in another caller's question.
      if (batch.callers === 1 || neo4j.isRetryableError(error)) throw error;
      return read(own);
    }
  };
}
