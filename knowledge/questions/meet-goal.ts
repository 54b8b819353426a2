// The two ways to take proofs one goal further: test a triple that is whole, or follow one to its open end.
import { batchesOf, type Group, groupBy } from '../../store/groups.js';
import type { Triple } from '../../store/records.js';
import { tripleKey } from '../../store/triple-key.js';
import { type Fact, isLink, predictedFact, statedFact } from '../fact.js';
import type { Link, Prediction, Predictor } from '../inference/predictor.js';
import type { Knowledge } from '../knowledge.js';
import type { Silence } from '../outcome.js';
import { scoreLinks } from '../predict.js';
import type { Goal } from './parse-question.js';
import { CERTAIN, giveUp, NEARLY_CERTAIN, type NextProofs, type Proof } from './proofs.js';
import { type List, readLists } from './read-lists.js';

export interface Search extends Knowledge {
  predictor?: Predictor;
  /** Hears why the model had nothing to say. */
  onSilence(silence: Silence): void;
}

// For each goal. Certain proofs draw on the question's effort instead.
const ENTITIES_RANKED = 14;
const TRIPLES_SCORED = 600;
const FACTS_READ = 2000;
const TRIPLES_PER_TRIP = 2000;

const valueOf = (end: Goal['object'], values: string[]) => (typeof end === 'number' ? values[end] : end);

/** The stored facts that could meet a goal, as far as its ends are known. */
export function listOf({ subject, predicate, object }: Goal, values: string[] = []): List {
  const [from, to] = [valueOf(subject, values), valueOf(object, values)];
  return from === undefined && typeof to === 'string'
    ? { entity: to, direction: 'in', predicate }
    : { entity: from as string | undefined, direction: 'out', predicate };
}

/** `proofs` are best first, and settle both ends of the goal. */
export async function testGoal(search: Search, proofs: Proof[], next: NextProofs): Promise<void> {
  const { subject, predicate, object } = next.goal;
  const tripleFor = ({ values }: Proof) =>
    ({ subject: valueOf(subject, values), predicate, object: valueOf(object, values) }) as Triple;
  const extend = ({ items }: Group<Proof>, fact: Fact) =>
    items.forEach((proof) => next.extend(proof, [fact]));

  const unstated: Group<Proof>[] = [];
  const groups = groupBy(proofs, (proof) => tripleKey(tripleFor(proof)));
  for (const batch of batchesOf(groups, TRIPLES_PER_TRIP)) {
    const statements = await search.store.statements(batch.map(({ items }) => tripleFor(items[0])));
    statements.forEach((statement, i) => {
      if (statement) extend(batch[i], statedFact(statement));
      else if (next.admitsDoubt(batch[i].items[0])) unstated.push(batch[i]);
    });
  }

  const predictor = typeof object === 'object' ? undefined : search.predictor;
  if (predictor && unstated.length > TRIPLES_SCORED)
    giveUp(next.effort, unstated.splice(TRIPLES_SCORED)[0].items[0].score * NEARLY_CERTAIN);
  const triples = unstated.map(({ items }) => tripleFor(items[0]));
  const scores = predictor && (await scoreLinks(search, predictor, triples as Link[]));
  triples.forEach((triple, i) => {
    const score = scores?.[i] ?? (isLink(triple) ? 'no-model' : 'unsupported-question');
    if (score === 'unlearned-predicate') search.onSilence(score);
    const fact: Fact =
      typeof score === 'string' ? { ...triple, origin: 'unknown', outcome: score } : predictedFact(score);
    extend(unstated[i], fact);
  });
}

/** `proofs` are best first. `hints` are entities that other goals favour, which are scored even if not listed. */
export async function followGoal(search: Search, proofs: Proof[], next: NextProofs, hints: string[]) {
  const { goal, effort } = next;
  const groups = groupBy(proofs, ({ values }) => listOf(goal, values).entity ?? '').map(({ items }) => items);
  const listFor = ([best]: Proof[]) => listOf(goal, best.values);

  const read = async (some: Proof[][], budget: number) => {
    const unfinished = await readLists(search, some.map(listFor), budget, (index, page) => {
      const facts = page.map(statedFact);
      for (const proof of some[index]) next.extend(proof, facts);
    });
    if (unfinished !== undefined) giveUp(effort, some[unfinished][0].score);
  };
  const certain = groups.filter(([best]) => best.score === CERTAIN);
  await read(certain, effort.certainSteps);
  await read(groups.slice(certain.length), FACTS_READ);

  const { predictor } = search;
  if (!predictor || typeof goal.object === 'object') return;
  const hopeful = groups.filter(([best]) => next.admitsDoubt(best));
  const ranked = hopeful.slice(0, ENTITIES_RANKED).filter((group) => listFor(group).entity !== undefined);
  const refutations = await search.store.pages(
    ranked.map((group) => ({ ...listFor(group), status: 'refuted', limit: FACTS_READ })),
  );
  for (const [index, group] of ranked.entries()) {
    const facts = await predictAround(search, predictor, listFor(group), hints, refutations[index]);
    if (facts === 'unlearned-predicate') return search.onSilence(facts);
    for (const proof of group) next.extend(proof, facts);
  }
  if (ranked.length < hopeful.length) giveUp(effort, hopeful[ranked.length][0].score * NEARLY_CERTAIN);
}

/** A link that is stored may be among them, and then loses to the stored fact. */
async function predictAround(
  search: Search,
  predictor: Predictor,
  list: List,
  hints: string[],
  refuted: Triple[],
) {
  const { entity, predicate, direction } = list as Required<List>;
  await search.pause?.();
  const listed = predictor.rank(entity, predicate, direction);
  if (typeof listed === 'string') return listed === 'no-facts' ? [] : listed;

  const far = direction === 'out' ? 'object' : 'subject';
  const isListed = new Set(listed.map((link) => link[far]));
  const hinted = hints
    .filter((hint) => !isListed.has(hint))
    .map((hint): Link => ({ subject: entity, predicate, object: entity, [far]: hint }));
  const scored = (await scoreLinks(search, predictor, hinted)).filter((score) => typeof score !== 'string');
  // The store is the truth: the model misses writes that bypass the log.
  const isRefuted = new Set(refuted.map((triple) => triple[far]));
  return [...listed, ...scored]
    .filter((link: Prediction) => !isRefuted.has(link[far]))
    .sort((a, b) => b.probability - a.probability)
    .map(predictedFact);
}
