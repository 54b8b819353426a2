import { isUnconfirmed } from '../../store/fills.js';
import type { Provenance, Triple } from '../../store/records.js';
import { tripleKey } from '../../store/triple-key.js';
import { checkTriples } from '../check-triples.js';
import { quoted, type Fact } from '../fact.js';
import type { Knowledge } from '../knowledge.js';
import { Refusal } from '../refusal.js';
import { parseTriples, type TripleInput } from '../triple-input.js';
import { auditShelf, recordDeeds, type AuditEntry, type Deed, type Verdict } from './audit.js';
import {
  editDossiers,
  rulingShelf,
  standingRuling,
  type Dossier,
  type Dossiers,
  type Ruling,
} from './dossier.js';
import { countVerdicts } from './precision.js';
import { isSameSource } from './provenance.js';
import { receiptShelf, type Receipt } from './undo.js';

export interface VerdictInput {
  triple: TripleInput;
  verdict: Verdict;
  replacement?: TripleInput;
  comment?: string;
}

/** What each verdict says of its triple. */
const HOLDS: Record<Verdict, Ruling['holds']> = {
  wrong: 'false',
  replace: 'false',
  reject: 'false',
  right: 'true',
  accept: 'true',
  unsure: 'unsure',
};

const isOnPrediction = (verdict: Verdict) => verdict === 'accept' || verdict === 'reject';

/** Applies every verdict, in order, or none. */
export async function decide(
  knowledge: Knowledge,
  inputs: readonly VerdictInput[],
  steward: string,
): Promise<AuditEntry[]> {
  const triples = parseTriples(inputs.map(({ triple }) => triple));
  const replacements = parseReplacements(inputs, triples);
  const beliefs = await checkTriples(knowledge, triples);
  const liveVersion = (await knowledge.inference.current())?.version;
  const touched = [...triples, ...replacements.filter((triple) => triple !== undefined)];

  return knowledge.store.write((transaction) =>
    editDossiers(transaction, touched, async (dossiers) => {
      const entries = await recordDeeds(
        transaction,
        inputs.map(({ verdict, comment }, index) => ({
          action: verdict,
          steward,
          comment,
          triple: triples[index],
          replacement: replacements[index],
          ...modelsView(verdict, dossiers.get(triples[index]), beliefs[index], liveVersion),
        })),
      );
      const receipts = entries.map((entry, index) => apply(dossiers, inputs[index].verdict, entry));
      await transaction.putNotes(receiptShelf, receipts);
      await countVerdicts(transaction, entries, 1);
      return entries;
    }),
  );
}

/** The verdict that stands on a fact. */
export async function verdictOn({ store }: Knowledge, fact: Fact): Promise<AuditEntry | undefined> {
  if (!fact.provenance) return undefined;
  const ruling = standingRuling((await store.notes(rulingShelf, [tripleKey(fact)]))[0], fact.origin);
  return ruling && (await store.notes(auditShelf, [ruling.entry]))[0];
}

function parseReplacements(inputs: readonly VerdictInput[], triples: Triple[]): (Triple | undefined)[] {
  const parsed = parseTriples(inputs.map(({ triple, replacement }) => replacement ?? triple));
  return inputs.map(({ verdict, replacement }, index) => {
    const isOther = tripleKey(parsed[index]) !== tripleKey(triples[index]);
    if (verdict === 'replace' ? isOther : !replacement) return replacement && parsed[index];
    throw new Refusal(
      'bad-input',
      `Input at index ${index}: REPLACE needs a replacement that differs from its triple, and no other verdict takes one.`,
    );
  });
}

/** What the model made of the triple when it was decided. */
function modelsView(
  verdict: Verdict,
  { flag, suggestion, claim, fill }: Dossier,
  { probability }: Fact,
  liveVersion?: string,
): Pick<Deed, 'probability' | 'modelVersion'> {
  if (isOnPrediction(verdict)) {
    if (fill?.isWaiting) return { probability: fill.probability, modelVersion: fill.modelVersion };
    if (claim) return { probability: claim.probability, modelVersion: liveVersion };
    if (probability !== undefined) return { probability, modelVersion: liveVersion };
    return { probability: suggestion?.probability, modelVersion: suggestion?.modelVersion };
  }
  const pending = flag?.status === 'resolved' ? undefined : flag;
  return { probability: pending?.errorProbability, modelVersion: liveVersion ?? pending?.modelVersion };
}

function apply(dossiers: Dossiers, verdict: Verdict, entry: AuditEntry): Receipt {
  const { id, at: writtenAt, triple, replacement, steward = '' } = entry;
  refuseIf(triple!, obstacleTo(verdict, dossiers.get(triple!), entry));
  if (replacement && dossiers.get(replacement).statement?.status === 'refuted')
    refuseIf(replacement, 'is refuted');

  function rule(subject: Triple, holds: Ruling['holds'], word?: Provenance) {
    const before = dossiers.get(subject);
    const { statement, flag } = before;
    const status = holds === 'false' ? 'refuted' : 'stored';
    const kept = statement?.status === status ? statement.provenance : [];
    const speaks = word && !kept.some((other) => isSameSource(other, word));
    const after = dossiers.update(subject, {
      statement: speaks ? { ...subject, status, provenance: [...kept, word] } : statement,
      flag:
        flag && flag.status !== 'resolved'
          ? { ...flag, status: holds === 'unsure' ? holds : 'resolved' }
          : flag,
      suggestion: undefined,
      ruling: { triple: subject, entry: id, steward, holds },
    });
    return { before, after };
  }

  const { statement, claim } = dossiers.get(triple!);
  const isAdmitted = verdict === 'accept' && !statement;
  const word = { source: isAdmitted ? (claim ? 'claim' : 'prediction') : `steward:${steward}`, writtenAt };
  // A fill is confirmed by gaining a source.
  const leavesFact = verdict === 'unsure' || (verdict === 'right' && !isUnconfirmed(statement));
  const changes = [rule(triple!, HOLDS[verdict], leavesFact ? undefined : word)];
  if (replacement) changes.push(rule(replacement, 'true', word));
  return { id, changes };
}

/** Why a verdict cannot be given, as the rest of a sentence about the triple. */
function obstacleTo(
  verdict: Verdict,
  { statement, ruling }: Dossier,
  { probability }: Deed,
): string | undefined {
  const standing = standingRuling(ruling, statement?.status);
  if (standing && (standing.holds !== 'unsure' || verdict === 'unsure'))
    return `was already decided by ${JSON.stringify(standing.steward)}. To change that, undo verdict ${standing.entry}`;
  if (!isOnPrediction(verdict)) return statement?.status === 'stored' ? undefined : 'is not a stored fact';
  if (isUnconfirmed(statement)) return undefined;
  if (statement) return `is already ${statement.status}`;
  return probability === undefined ? 'is not a prediction. State it with addFacts or refuteFacts' : undefined;
}

function refuseIf(triple: Triple, obstacle?: string): void {
  if (obstacle) throw new Refusal('conflict', `${quoted(triple)} ${obstacle}. Nothing was written.`);
}
