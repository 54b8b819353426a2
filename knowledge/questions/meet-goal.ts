// The two ways to take proofs one goal further: test a triple that is whole, or follow one to its open end.
import { DEPTH } from '../../ml/scorer/reasoner.js';
import { batchesOf } from '../../store/groups.js';
import type { Triple } from '../../store/records.js';
import { tripleKey } from '../../store/triple-key.js';
import { type Fact, isLink, predictedFact } from '../fact.js';
import type { Link, Predictor } from '../inference/predictor.js';
import type { Knowledge } from '../knowledge.js';
import type { Silence } from '../outcome.js';
import { scoreLinks } from '../predict.js';
import type { Goal } from './parse-question.js';
import { isAnchored } from './plan-goals.js';
import { CERTAIN, giveUp, NEARLY_CERTAIN, type NextProofs, type Proof } from './proofs.js';
import { type List, readLists } from './read-lists.js';
import { statedFacts } from './stated-facts.js';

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
const STEPS_PER_PIECE = 2000;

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

  const unstated: Proof[][] = [];
  const groups = await groupProofs(search, proofs, (proof) => tripleKey(tripleFor(proof)));
  for (const batch of batchesOf(groups, TRIPLES_PER_TRIP)) {
    const statements = await search.store.statements(batch.map(([best]) => tripleFor(best)));
    const facts = await statedFacts(
      search,
      statements.filter((statement) => statement !== undefined),
    );
    for (const [i, group] of batch.filter((_, i) => statements[i]).entries())
      await extend(search, next, group, [facts[i]]);
    unstated.push(...batch.filter(([best], i) => !statements[i] && next.admitsDoubt(best)));
  }

  const predictor = typeof object === 'object' ? undefined : search.predictor;
  if (predictor && unstated.length > TRIPLES_SCORED)
    giveUp(next.effort, unstated.splice(TRIPLES_SCORED)[0][0].score * NEARLY_CERTAIN);
  const triples = unstated.map(([best]) => tripleFor(best));
  const scores = predictor && (await scoreLinks(search, predictor, triples as Link[]));
  for (const [i, triple] of triples.entries()) {
    const score = scores?.[i] ?? (isLink(triple) ? 'no-model' : 'unsupported-question');
    if (score === 'unlearned-predicate') search.onSilence(score);
    const fact: Fact =
      typeof score === 'string' ? { ...triple, origin: 'unknown', outcome: score } : predictedFact(score);
    await extend(search, next, unstated[i], [fact]);
  }
}

/** `proofs` are best first. `hints` are entities that other goals favour, which are scored even if not listed. */
export async function followGoal(search: Search, proofs: Proof[], next: NextProofs, hints: string[]) {
  const { goal, effort } = next;
  const groups = await groupProofs(search, proofs, ({ values }) => listOf(goal, values).entity ?? '');
  const listFor = ([best]: Proof[]) => listOf(goal, best.values);

  const filled = new Set<string>();
  const read = async (some: Proof[][], budget: number) => {
    const unfinished = await readLists(search, some.map(listFor), budget, (index, page) => {
      for (const fact of page) if (fact.probability !== undefined) filled.add(tripleKey(fact));
      return extend(search, next, some[index], page);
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
    const found = await predictAround(search, predictor, listFor(group), hints, refutations[index]);
    if (typeof found === 'string') {
      if (found === 'unlearned-predicate' || isAnchored(goal)) return search.onSilence(found);
      continue;
    }
    const facts = found.facts.filter((fact) => filled.size === 0 || !filled.has(tripleKey(fact)));
    await extend(search, next, group, facts);
    if (next.wants(group[0].score * found.unlisted)) giveUp(effort, group[0].score * found.unlisted);
  }
  if (ranked.length < hopeful.length) giveUp(effort, hopeful[ranked.length][0].score * NEARLY_CERTAIN);
}

/** In the order of their first proofs. */
async function groupProofs(
  search: Search,
  proofs: Proof[],
  keyOf: (proof: Proof) => string,
): Promise<Proof[][]> {
  const groups = new Map<string, Proof[]>();
  for (const piece of batchesOf(proofs, STEPS_PER_PIECE)) {
    await search.pause?.();
    for (const proof of piece) {
      const key = keyOf(proof);
      if (!groups.get(key)?.push(proof)) groups.set(key, [proof]);
    }
  }
  return [...groups.values()];
}

async function extend(search: Search, next: NextProofs, proofs: Proof[], facts: Fact[]): Promise<void> {
  if (facts.length === 0) return;
  facts.sort((a, b) => (b.probability ?? CERTAIN) - (a.probability ?? CERTAIN));
  for (const piece of batchesOf(proofs, Math.ceil(STEPS_PER_PIECE / facts.length))) {
    await search.pause?.();
    for (const proof of piece) next.extend(proof, facts);
  }
}

/**
 * A link that is stored may be among the facts, and then loses to the stored one. `unlisted` is about the most that
 * a link beyond the end of the model's list could have.
 */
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
  if (typeof listed === 'string') return listed;

  const far = direction === 'out' ? 'object' : 'subject';
  const isListed = new Set(listed.map((link) => link[far]));
  const hinted = hints
    .filter((hint) => !isListed.has(hint))
    .map((hint): Link => ({ subject: entity, predicate, object: entity, [far]: hint }));
  const scored = (await scoreLinks(search, predictor, hinted)).filter((score) => typeof score !== 'string');
  // The store is the truth: the model misses writes that bypass the log.
  const isRefuted = new Set(refuted.map((triple) => triple[far]));
  const facts = [...listed, ...scored].filter((link) => !isRefuted.has(link[far])).map(predictedFact);
  return { facts, unlisted: Math.min(listed.at(DEPTH - 1)?.probability ?? 0, NEARLY_CERTAIN) };
}
