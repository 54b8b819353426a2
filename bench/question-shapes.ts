// Random questions of the nine shapes of Ren et al. (Query2box, 2020), drawn as they draw them: backwards from an answer.
import type { Link } from '../knowledge/inference/predictor.js';
import type { Clause, Term } from '../knowledge/questions/parse-question.js';
import { type Random, randomBelow } from '../ml/compute/random.js';

/** One hop from a given entity, one from an inner shape, or several shapes joined. */
type Shape = 'hop' | { after: Shape } | { and: Shape[] } | { or: Shape[] };

export const SHAPES: Record<string, Shape> = {
  '1p': 'hop',
  '2p': { after: 'hop' },
  '3p': { after: { after: 'hop' } },
  '2i': { and: ['hop', 'hop'] },
  '3i': { and: ['hop', 'hop', 'hop'] },
  pi: { and: [{ after: 'hop' }, 'hop'] },
  ip: { after: { and: ['hop', 'hop'] } },
  '2u': { or: ['hop', 'hop'] },
  up: { after: { or: ['hop', 'hop'] } },
};
export const TARGET = 'x';
const MAX_HARD_ANSWERS = 100;

/** [entity][a predicate after `>` or `<`] → the entities at the other end. */
type Index = Map<string, Map<string, string[]>>;

interface Drawn {
  clause: Clause;
  /** The last hop, if it ends in one. */
  slot?: string;
  answersIn(index: Index): Set<string>;
}

export interface SampledQuestion {
  where: Clause[];
  /** The answers that need a held-out fact. */
  hard: string[];
  all: Set<string>;
}

const pick = <Item>(items: Item[], random: Random) => items[randomBelow(items.length, random)];
const reversed = (slot: string) => (slot[0] === '>' ? '<' : '>') + slot.slice(1);

function indexOf(links: Link[]): Index {
  const index: Index = new Map();
  function add(from: string, slot: string, to: string) {
    const slots = index.get(from) ?? index.set(from, new Map()).get(from)!;
    if (!slots.get(slot)?.push(to)) slots.set(slot, [to]);
  }
  for (const { subject, predicate, object } of links) {
    add(subject, `>${predicate}`, object);
    add(object, `<${predicate}`, subject);
  }
  return index;
}

/** From `source`, or else from the answers of `inner`. */
function hop(source: string, slot: string, variable: string, inner?: Drawn): Drawn {
  const ends: Term[] = [inner ? { variable: `${variable}'` } : { id: source }, { variable }];
  const [subject, object] = slot[0] === '>' ? ends : ends.reverse();
  const clause = { subject, predicate: slot.slice(1), object };
  return {
    clause: inner ? { and: [inner.clause, clause] } : clause,
    slot,
    answersIn: (index) =>
      new Set([...(inner?.answersIn(index) ?? [source])].flatMap((id) => index.get(id)?.get(slot) ?? [])),
  };
}

export function questionSampler(known: Link[], heldOut: Link[]) {
  const [easy, whole] = [indexOf(known), indexOf([...known, ...heldOut])];
  const entities = [...whole.keys()];
  // Single hops are the exception: they are the questions that the held-out facts answer.
  const singles = [...indexOf(heldOut)].flatMap(([source, slots]) =>
    [...slots.keys()].map((slot) => hop(source, slot, TARGET)),
  );

  /** Nothing if a hop would undo the one before, or two branches would be the same. */
  function draw(shape: Shape, answer: string, variable: string, random: Random): Drawn | undefined {
    if (shape !== 'hop' && !('after' in shape)) {
      const isAnd = 'and' in shape;
      const parts = (isAnd ? shape.and : shape.or).flatMap(
        (part) => draw(part, answer, variable, random) ?? [],
      );
      const clauses = parts.map(({ clause }) => clause);
      if (new Set(clauses.map((own) => JSON.stringify(own))).size < (isAnd ? shape.and : shape.or).length)
        return;
      return {
        clause: isAnd ? { and: clauses } : { or: clauses },
        answersIn(index) {
          const sets = parts.map((part) => part.answersIn(index));
          const any = sets.flatMap((set) => [...set]);
          return new Set(isAnd ? any.filter((id) => sets.every((set) => set.has(id))) : any);
        },
      };
    }
    const [back, sources] = pick([...whole.get(answer)!], random);
    const [slot, source] = [reversed(back), pick(sources, random)];
    const inner = shape === 'hop' ? undefined : draw(shape.after, source, `${variable}'`, random);
    if (shape !== 'hop' && (!inner || inner.slot === back)) return;
    return hop(source, slot, variable, inner);
  }

  return (shape: Shape, count: number, random: Random): SampledQuestion[] => {
    const questions = new Map<string, SampledQuestion>();
    while (questions.size < count) {
      const drawn =
        shape === 'hop' ? pick(singles, random) : draw(shape, pick(entities, random), TARGET, random);
      if (!drawn) continue;
      const [all, plain] = [drawn.answersIn(whole), drawn.answersIn(easy)];
      const hard = [...all].filter((id) => !plain.has(id));
      if (hard.length > 0 && hard.length <= MAX_HARD_ANSWERS)
        questions.set(JSON.stringify(drawn.clause), { where: [drawn.clause], hard, all });
    }
    return [...questions.values()];
  };
}
