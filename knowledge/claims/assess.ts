import { fuse, type Fused } from '../../ml/fusion/fuse.js';
import {
  hasOneValue,
  type Item,
  type Owner,
  ownerKey,
  ownersOf,
  type Profile,
} from '../../ml/fusion/items.js';
import { isUnconfirmed } from '../../store/fills.js';
import { batchesOf } from '../../store/groups.js';
import type { Triple } from '../../store/records.js';
import type { NoteReader } from '../../store/store.js';
import { tripleKey } from '../../store/triple-key.js';
import type { Knowledge } from '../knowledge.js';
import { addPriors, byItem, type Case, itemOf } from './cases.js';
import { type Claim, claimShelf, itemKey, itemRank, profileShelf } from './shelves.js';

export interface Assessment extends Case, Omit<Fused, 'reports'> {
  reports: (Case['reports'][number] & Fused['reports'][number])[];
  /** All the values that compete for its subject and predicate, itself among them, from the likeliest down. */
  field: Assessment[];
}

const USUAL_RIVALS = 16;
const MAX_RIVALS = 256;
const ITEMS_PER_TURN = 50;

/** Fuses each triple's claims as they are now, with what was last learned. Undefined where nobody claims it. */
export async function assessClaims(
  knowledge: Knowledge,
  triples: readonly Triple[],
): Promise<(Assessment | undefined)[]> {
  const assessments = await assessWithRivals(knowledge, triples);
  return triples.map((triple) => assessments.get(tripleKey(triple)));
}

/** The same by triple key, with the triples' rivals too. */
export async function assessWithRivals(knowledge: Knowledge, triples: readonly Triple[]) {
  const { store } = knowledge;
  const contested = await oneValuedPredicates(store, triples);
  const own = (await store.notes(claimShelf, triples.map(tripleKey))).filter((claim) => claim !== undefined);
  const claims = new Map(own.map((claim) => [tripleKey(claim.triple), claim]));
  const questions = new Map(
    triples.filter(({ predicate }) => contested.has(predicate)).map((triple) => [itemKey(triple), triple]),
  );
  const answered = new Set<string>();
  for (const batch of batchesOf([...questions.values()], ITEMS_PER_TURN)) {
    for (const rival of (await Promise.all(batch.map((triple) => claimsBeside(store, triple)))).flat())
      claims.set(tripleKey(rival.triple), rival);
    for (const fact of (await storedValues(knowledge, batch)).flat())
      if (!isUnconfirmed(fact)) answered.add(itemKey(fact));
    await knowledge.pause?.();
  }

  const statements = await store.statements(Array.from(claims.values(), ({ triple }) => triple));
  const cases = Array.from(claims.values(), (claim, index): Case => {
    const statement = statements[index];
    const standing = statement && !isUnconfirmed(statement) ? statement.status : 'open';
    return { ...claim, standing, isWaiting: !statement };
  });
  await addPriors(knowledge, cases);

  const groups = byItem(cases);
  const items = groups.map((group) => itemOf(group, answered.has(itemKey(group[0].triple))));
  const fused = fuse(items, await profilesFor(store, items));
  const assessments = new Map<string, Assessment>();
  for (const group of groups) {
    const field: Assessment[] = [];
    for (const one of group) {
      const { reports: weights, ...result } = fused[assessments.size];
      const reports = one.reports.map((report, place) => ({ ...report, ...weights[place] }));
      const assessment = { ...one, ...result, reports, field };
      if (contested.has(one.triple.predicate)) field.push(assessment);
      assessments.set(tripleKey(one.triple), assessment);
    }
    field.sort((a, b) => b.probability - a.probability);
  }
  return assessments;
}

/** Those of the triples' predicates whose values are rivals. */
async function oneValuedPredicates(store: NoteReader, triples: readonly Triple[]): Promise<Set<string>> {
  const predicates = [...new Set(triples.map(({ predicate }) => predicate))];
  const profiles = await store.notes(
    profileShelf,
    predicates.map((predicate) => ownerKey({ side: 'predicates', predicate })),
  );
  return new Set(predicates.filter((_, index) => hasOneValue(profiles[index]?.oneValueShare ?? 0)));
}

/** Some of the stored facts that share each triple's subject and predicate. */
export function storedValues({ store }: Knowledge, triples: readonly Triple[]) {
  return store.pages(
    triples.map(({ subject, predicate }) => ({
      entity: subject,
      direction: 'out',
      predicate,
      limit: USUAL_RIVALS,
    })),
  );
}

async function claimsBeside(store: NoteReader, triple: Triple, limit = USUAL_RIVALS): Promise<Claim[]> {
  const page = await store.notePage(claimShelf, { after: { key: '', rank: itemRank(triple) + 0.5 }, limit });
  const found = page.filter((claim) => itemKey(claim.triple) === itemKey(triple));
  return found.length === limit && limit < MAX_RIVALS ? claimsBeside(store, triple, MAX_RIVALS) : found;
}

async function profilesFor(store: NoteReader, items: Item[]): Promise<(owner: Owner) => Profile | undefined> {
  const keys = [...new Set(items.flatMap(ownersOf).map(ownerKey))];
  const profiles = new Map(
    (await store.notes(profileShelf, keys)).map((profile, index) => [keys[index], profile]),
  );
  return (owner) => profiles.get(ownerKey(owner));
}
