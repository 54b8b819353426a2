import { setImmediate as nextTurn } from 'node:timers/promises';
import { hasOneValue, ownerKey } from '../../ml/fusion/items.js';
import { oneValueShare } from '../../ml/fusion/one-value.js';
import { FILL, isUnconfirmed } from '../../store/fills.js';
import { batchesOf, groupBy } from '../../store/groups.js';
import { readShelf } from '../../store/read-shelf.js';
import type { Triple } from '../../store/records.js';
import type { Shelf } from '../../store/store.js';
import { tripleKey } from '../../store/triple-key.js';
import { isLink } from '../fact.js';
import type { Knowledge } from '../knowledge.js';
import { Refusal } from '../refusal.js';
import { recordDeeds, type Signature } from '../review/audit.js';
import { editDossiers, suggestionShelf } from '../review/dossier.js';
import { storedValues } from './assess.js';
import { claimShelf, type Fill, fillShelf, itemKey, profileShelf, queueShelf } from './shelves.js';

export interface FillOptions {
  threshold: number;
  /** Also fills what was filled before and then taken back. */
  again?: boolean;
}

export type Proposal = Omit<Fill, 'batch' | 'isWaiting'>;

export interface FillReport {
  /** The import that can be reverted. None for a preview, or if nothing was filled. */
  batch?: string;
  /** The least sure first. */
  fills: Proposal[];
  /** Above the threshold, but left to the stewards. */
  heldBack: number;
}

const TRIPLES_PER_TURN = 500;
const FACTS_SAMPLED = 2000;

/** What `fill` would store. It changes nothing. */
export async function previewFill(
  knowledge: Knowledge,
  { threshold, again }: FillOptions,
): Promise<FillReport> {
  if (!(threshold > 0.5 && threshold <= 1))
    throw new Refusal('bad-input', `The threshold must be above 0.5 and at most 1, not ${threshold}.`);
  const { store } = knowledge;
  const proposals = [
    ...(await claimsFrom(knowledge, threshold)),
    ...(await predictionsFrom(knowledge, threshold)),
  ];
  proposals.sort((a, b) => b.probability - a.probability);

  const oneValued = new Set<string>();
  for (const predicate of new Set(proposals.map(({ triple }) => triple.predicate)))
    if (hasOneValue(await shareWithOneValue(knowledge, predicate))) oneValued.add(predicate);

  const report: FillReport = { fills: [], heldBack: 0 };
  const answered = new Set<string>();
  for (const batch of batchesOf(proposals, TRIPLES_PER_TURN)) {
    const triples = batch.map(({ triple }) => triple);
    const statements = await store.statements(triples);
    const earlier = again ? [] : await store.notes(fillShelf, triples.map(tripleKey));
    const contested = triples.filter(({ predicate }) => oneValued.has(predicate));
    for (const fact of (await storedValues(knowledge, contested)).flat()) answered.add(itemKey(fact));
    for (const [index, triple] of triples.entries()) {
      if (statements[index]) continue;
      if (earlier[index] || answered.has(itemKey(triple))) report.heldBack++;
      else report.fills.push(batch[index]);
      if (oneValued.has(triple.predicate)) answered.add(itemKey(triple));
    }
    await nextTurn();
  }
  report.fills.reverse();
  return report;
}

/** Stores the claims and suggestions that reach the threshold, as one import of unconfirmed facts. */
export async function fill(
  knowledge: Knowledge,
  options: FillOptions,
  signature: Signature = {},
): Promise<FillReport> {
  const { fills: proposals, heldBack } = await previewFill(knowledge, options);
  const writtenAt = new Date().toISOString();
  const batch = FILL.idPrefix + writtenAt;
  const provenance = [{ source: FILL.source, importId: batch, writtenAt }];

  const fills: Proposal[] = [];
  for (const some of batchesOf(proposals, TRIPLES_PER_TURN)) {
    const made = await knowledge.store.write(async (transaction) => {
      const triples = some.map(({ triple }) => triple);
      const made = await editDossiers(transaction, triples, (dossiers) =>
        some.filter((proposal) => {
          const { triple, statement, claim, suggestion } = dossiers.get(proposal.triple);
          // Since the preview it may have been settled, withdrawn or erased.
          if (statement || !(claim ?? suggestion)) return false;
          return dossiers.update(triple, {
            statement: { ...triple, status: 'stored', provenance },
            fill: { ...proposal, batch, isWaiting: true },
          });
        }),
      );
      if (fills.length === 0 && made.length > 0)
        await recordDeeds(transaction, [
          { ...signature, action: 'fill', importId: batch, probability: options.threshold },
        ]);
      return made;
    });
    fills.push(...made);
    await nextTurn();
  }
  return { batch: fills.length > 0 ? batch : undefined, fills, heldBack };
}

export function tallyFills({ fills }: FillReport) {
  const claims = fills.filter(({ claimedBy }) => claimedBy.length > 0).length;
  const expectedErrors = fills.reduce((sum, { probability }) => sum + 1 - probability, 0);
  return { claims, predictions: fills.length - claims, expectedErrors };
}

/** Fusion has measured it for the predicates that are claimed. For others, the first of their facts tell. */
async function shareWithOneValue({ store }: Knowledge, predicate: string): Promise<number> {
  const [profile] = await store.notes(profileShelf, [ownerKey({ side: 'predicates', predicate })]);
  if (profile) return profile.oneValueShare ?? 0;
  const [facts] = await store.pages([{ direction: 'out', predicate, limit: FACTS_SAMPLED }]);
  const subjects = groupBy(
    facts.filter((fact) => !isUnconfirmed(fact)),
    ({ subject }) => subject,
  );
  await nextTurn();
  return oneValueShare({
    subjects: subjects.length,
    withOne: subjects.filter(({ items }) => items.length === 1).length,
  });
}

async function claimsFrom(knowledge: Knowledge, threshold: number): Promise<Proposal[]> {
  const modelVersion = (await knowledge.inference.current())?.version;
  return (await topOf(knowledge, queueShelf, threshold)).map(({ triple, probability, prior, sources }) => ({
    triple,
    probability,
    modelVersion: prior === undefined ? undefined : modelVersion,
    claimedBy: sources,
  }));
}

/** The live model must still agree with the scan. Where a triple is claimed, only its fused probability counts. */
async function predictionsFrom(knowledge: Knowledge, threshold: number): Promise<Proposal[]> {
  const { store, inference } = knowledge;
  const proposals: Proposal[] = [];
  for (const batch of batchesOf(await topOf(knowledge, suggestionShelf, threshold), TRIPLES_PER_TURN)) {
    const triples: Triple[] = batch.map(({ triple }) => triple);
    const [claims, statements] = [
      await store.notes(claimShelf, triples.map(tripleKey)),
      await store.statements(triples),
    ];
    const links = triples.filter((_, index) => !claims[index] && !statements[index]).filter(isLink);
    const predictor = await inference.current(true);
    for (const [index, score] of (predictor?.score(links) ?? []).entries())
      if (typeof score !== 'string' && score.probability >= threshold)
        proposals.push({
          triple: links[index],
          probability: score.probability,
          modelVersion: predictor!.version,
          claimedBy: [],
        });
    await nextTurn();
  }
  return proposals;
}

async function topOf<Note>({ store }: Knowledge, shelf: Shelf<Note>, leastRank: number): Promise<Note[]> {
  const top: Note[] = [];
  for await (const notes of readShelf(store, shelf)) {
    const high = notes.filter((note) => shelf.rankOf!(note) >= leastRank);
    top.push(...high);
    if (high.length < notes.length) break;
    await nextTurn();
  }
  return top;
}
