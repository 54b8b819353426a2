import type { Flag, Triple } from '../../store/records.js';
import { checkTriples } from '../check-triples.js';
import { verbOf, words } from '../english.js';
import type { Fact } from '../fact.js';
import { findEvidence, type CitedEvidence } from '../find-evidence.js';
import type { Doubt, Objection } from '../inference/predictor.js';
import type { Knowledge } from '../knowledge.js';
import { labelOf } from '../labels.js';
import { once } from '../once.js';

/** A flag with the live model's case against its fact, which is worked out when first asked for. */
export interface ExplainedFlag extends Flag {
  doubt: () => Promise<Doubt>;
}

export function explainFlag({ inference }: Knowledge, flag: Flag): ExplainedFlag {
  const doubt = once(
    async (): Promise<Doubt> =>
      (await inference.current())?.doubt(flag.triple) ?? {
        objection: { kind: 'unlikely' },
        replacements: [],
      },
  );
  return { ...flag, doubt };
}

export async function rivalOf(knowledge: Knowledge, flag: ExplainedFlag): Promise<Fact | undefined> {
  const { objection } = await flag.doubt();
  return objection.kind === 'rival' ? (await checkTriples(knowledge, [objection.rival]))[0] : undefined;
}

export async function replacementsOf(
  knowledge: Knowledge,
  flag: ExplainedFlag,
  first: number,
): Promise<Fact[]> {
  return checkTriples(knowledge, (await flag.doubt()).replacements.slice(0, first));
}

/** The rules that speak for the likelier value. */
export async function evidenceAgainst(
  knowledge: Knowledge,
  flag: ExplainedFlag,
  first: number,
): Promise<CitedEvidence[]> {
  const likelier = (await rivalOf(knowledge, flag)) ?? (await replacementsOf(knowledge, flag, 1)).at(0);
  return likelier ? findEvidence(knowledge, likelier, first) : [];
}

/** An objection as one sentence, in the graph's own labels. */
export async function wordObjection(
  knowledge: Knowledge,
  fact: Triple,
  objection: Objection,
): Promise<string> {
  const predicates = await knowledge.store.predicates();
  const predicate = predicates.find(({ id }) => id === fact.predicate)?.label ?? fact.predicate;
  const name = async (end: Triple['object']) =>
    typeof end === 'string' ? labelOf(knowledge, end) : end.text;
  async function clause(subject: Triple['object'], object: Triple['object']) {
    const { singular, complement } = verbOf(predicate);
    return (await Promise.all([name(subject), name(object)])).join(` ${singular}${complement} `);
  }

  switch (objection.kind) {
    case 'wrong-type':
      return `Entities like ${await name(fact[objection.end])} are hardly ever the ${objection.end} of “${words(predicate)}”.`;
    case 'reversed':
      return `It fits much better the other way round: ${await clause(fact.object, fact.subject)}.`;
    case 'rival': {
      const other = objection.isStored ? 'a likelier one is also stored' : 'another is likelier';
      return `One value is usual, and ${other}: ${await clause(objection.rival.subject, objection.rival.object)}.`;
    }
    case 'outlier':
      return `Four in five values of “${words(predicate)}” lie between ${objection.low} and ${objection.high}, and this one is ${await name(fact.object)}.`;
    case 'unlikely':
      return `That ${await clause(fact.subject, fact.object)} looks more like a random pairing than like the other facts.`;
  }
}
