import type { Direction, Triple } from '../../store/records.js';
import { tripleKey } from '../../store/triple-key.js';
import type { ModelReport } from '../inference/model-report.js';
import type { Doubt, Evidence, Link, Prediction, Predictor } from '../inference/predictor.js';

export type Row = [subject: string, predicate: string, object: string, probability: number];

export interface Table {
  rows: Row[];
  version?: string;
  evidence?: [Link, Evidence][];
  /** Error probabilities, and the case against each fact if it is not merely unlikely. */
  doubts?: [Triple, number, Doubt?][];
  report?: Partial<ModelReport>;
}

/** What a link between entities of the table gets when it has no row. */
export const UNLISTED_PROBABILITY = 0.001;

export function triple(subject: string, predicate: string, object: string): Link;
export function triple(subject: string, predicate: string, object: Triple['object']): Triple;
export function triple(subject: string, predicate: string, object: Triple['object']): Triple {
  return { subject, predicate, object };
}

/** Answers from a table and never looks at the store, like a model that has missed every write. */
export function tablePredictor({
  rows,
  version = 'v1',
  evidence = [],
  doubts = [],
  report,
}: Table): Predictor {
  const predictions = rows.map(([subject, predicate, object, probability]): Prediction => {
    return { subject, predicate, object, probability, provisional: subject.startsWith('new') };
  });
  const around = (entity: string, direction: Direction) =>
    predictions.filter(({ subject, object }) => (direction === 'out' ? subject : object) === entity);
  const doubtOf = (fact: Triple) => doubts.find(([about]) => tripleKey(about) === tripleKey(fact));

  function abstention(predicate: string, ...entities: string[]) {
    if (entities.some((id) => around(id, 'out').length + around(id, 'in').length === 0)) return 'no-facts';
    return predictions.some((row) => row.predicate === predicate) ? undefined : 'unlearned-predicate';
  }

  return {
    version,
    report: report as ModelReport,
    rank: (entity, predicate, direction) =>
      abstention(predicate, entity) ??
      around(entity, direction)
        .filter((row) => row.predicate === predicate)
        .sort((a, b) => b.probability - a.probability),
    score: (links) =>
      links.map(
        (link) =>
          abstention(link.predicate, link.subject, link.object) ??
          predictions.find((row) => tripleKey(row) === tripleKey(link)) ?? {
            ...link,
            probability: UNLISTED_PROBABILITY,
            provisional: false,
          },
      ),
    predicatesOf: (entity, direction) => [...new Set(around(entity, direction).map((row) => row.predicate))],
    evidence: (link, limit) =>
      evidence
        .filter(([about]) => tripleKey(about) === tripleKey(link))
        .map(([, found]) => found)
        .slice(0, limit),
    errorProbability: (fact) => doubtOf(fact)?.[1],
    doubt: (fact) => doubtOf(fact)?.[2] ?? { objection: { kind: 'unlikely' }, replacements: [] },
    heeds: () => false,
    supposing: (_, work) => work(),
    vector: () => undefined,
    similar: () => [],
  };
}
