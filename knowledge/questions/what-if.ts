import type { Change, Direction } from '../../store/records.js';
import { tripleKey } from '../../store/triple-key.js';
import { isLink } from '../fact.js';
import type { Abstention, Prediction, Predictor, Rule } from '../inference/predictor.js';
import type { Knowledge } from '../knowledge.js';
import { type Outcome, unknownIds } from '../outcome.js';
import { byLikelihood, scoreLinks, unstated } from '../predict.js';
import { enforce, Refusal } from '../refusal.js';
import { checkPageSize, checkProbability } from '../sizes.js';
import { parseTriples, type TripleInput } from '../triple-input.js';

/** A fact about the entity of a what-if. With `in`, `object` is the fact's subject. */
export interface Assumption extends Omit<TripleInput, 'subject'> {
  direction?: Direction;
  /** `true` if left out. `unknown` forgets what is stated. */
  truth?: 'true' | 'false' | 'unknown';
}

export interface WhatIf {
  /** Without one, the entity is new, and has only these types and the assumed facts. */
  entity?: string;
  types?: readonly string[];
  assume: readonly Assumption[];
  /** Every predicate that admits the entity, if left out. */
  predicate?: string;
  direction?: Direction;
  minProbability?: number;
  first: number;
}

export interface WhatIfAnswer {
  predicate: string;
  /** The other end. */
  entity: string;
  probability: number;
  /** Without the assumptions. None for a new entity, or for a triple that is stated. */
  before?: number;
  rules(first: number): Promise<Rule[]>;
}

export interface WhatIfResult {
  nodes: WhatIfAnswer[];
  /** The indexes of the assumptions that the model has no use for. */
  ignored: number[];
  outcome: Outcome;
}

/** No id holds a NUL. */
const SOMEONE = '\0someone';
const KINDS = { true: 'stored', false: 'refuted', unknown: 'removed' } as const;
const ASSUMPTIONS = { name: 'assumptions', maximum: 200, unit: 'facts and types', advice: 'Assume less.' };

/** What the model would predict if the assumptions were written. Nothing is. */
export async function whatIf(knowledge: Knowledge, question: WhatIf): Promise<WhatIfResult> {
  const { entity = SOMEONE, types = [], assume, predicate, direction = 'out', minProbability = 0 } = question;
  const first = checkPageSize(question.first);
  checkProbability('minProbability', minProbability);
  enforce(ASSUMPTIONS, assume.length + types.length);
  const assumed = await changesFor(knowledge, entity, assume);
  const [unknown] = await unknownIds(knowledge, [{ subject: question.entity, predicate }]);
  const predictor = await knowledge.inference.current();
  if (unknown || !predictor) return { nodes: [], ignored: [], outcome: unknown ?? 'no-model' };

  const typed = types.map((type): Change => ({ kind: 'typed', entity, type }));
  const strange = typed.findIndex((change) => !predictor.heeds(change));
  if (strange >= 0)
    throw new Refusal('bad-input', `The model knows no type ${JSON.stringify(types[strange])}.`);
  const ignored = assumed.flatMap((change, index) => (predictor.heeds(change) ? [] : index));
  const changes = [...typed, ...assumed.filter((_, index) => !ignored.includes(index))];
  const suppose = async <Result>(work: () => Result) => {
    await knowledge.pause?.();
    return predictor.supposing(changes, work);
  };

  const lists: (Prediction[] | Abstention)[] = [];
  for (const own of predicate ? [predicate] : await suppose(() => predictor.predicatesOf(entity, direction)))
    lists.push(await suppose(() => predictor.rank(entity, own, direction)));
  const answered = lists.filter((list) => typeof list !== 'string');
  const predictions = answered
    .flat()
    .filter(
      (link) => link.probability >= minProbability && (link.subject !== SOMEONE || link.object !== SOMEONE),
    )
    .sort(byLikelihood)
    .slice(0, first);
  const before = await probabilitiesNow(knowledge, predictor, entity === SOMEONE ? [] : predictions);
  return {
    nodes: predictions.map((link) => ({
      predicate: link.predicate,
      entity: direction === 'out' ? link.object : link.subject,
      probability: link.probability,
      before: before.get(tripleKey(link)),
      rules: (count) => suppose(() => predictor.evidence(link, checkPageSize(count)).map(({ rule }) => rule)),
    })),
    ignored,
    outcome: answered.length > 0 ? 'ok' : (lists.find((list) => typeof list === 'string') ?? 'no-facts'),
  };
}

/** A misspelt id is refused, since leaving it out would quietly answer another question. */
async function changesFor(knowledge: Knowledge, entity: string, assume: readonly Assumption[]) {
  const triples = parseTriples(assume.map((assumption) => ({ ...assumption, subject: entity })));
  const unknown = await unknownIds(
    knowledge,
    assume.map(({ predicate, object }) => ({ predicate, object })),
  );
  return assume.map(({ predicate, object, direction, truth = 'true' }, index): Change => {
    const mistake = (message: string) => new Refusal('bad-input', `Input at index ${index}: ${message}.`);
    const triple = triples[index];
    if (unknown[index] === 'unknown-entity') throw mistake(`There is no entity ${JSON.stringify(object)}`);
    if (unknown[index]) throw mistake(`There is no predicate ${JSON.stringify(predicate)}`);
    if (direction !== 'in') return { kind: KINDS[truth], triple };
    if (!isLink(triple)) throw mistake('A value cannot be a subject');
    return { kind: KINDS[truth], triple: { subject: triple.object, predicate, object: entity } };
  });
}

async function probabilitiesNow(knowledge: Knowledge, predictor: Predictor, links: Prediction[]) {
  const scores = await scoreLinks(knowledge, predictor, await unstated(knowledge, links));
  return new Map(
    scores.flatMap((link) => (typeof link === 'string' ? [] : [[tripleKey(link), link.probability]])),
  );
}
