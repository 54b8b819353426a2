/** One source's word for a value. */
export interface Report {
  source: string;
  confidence?: number;
}

/** `accepted` and `rejected` are stewards' verdicts on claims that were open until then. */
export type Standing = 'open' | 'stored' | 'refuted' | 'accepted' | 'rejected';

export interface Candidate {
  /** Stands for the object. */
  value: string;
  /** One for each source. */
  reports: Report[];
  standing: Standing;
  /** The scorer's probability, from a model and a graph that knew nothing of this triple. */
  prior?: number;
}

/** The values that are claimed for one subject and predicate. */
export interface Item {
  predicate: string;
  candidates: Candidate[];
  /** Claimed or not. */
  hasStoredValue: boolean;
}

/**
 * Whose weights these are. Each part that is named narrows the owner, whose weights start from the wider one's: all
 * sources, one source, its claims of one predicate, and those with one common value, such as `isA bird`.
 */
export interface Owner {
  side: 'predicates' | 'sources';
  source?: string;
  predicate?: string;
  value?: string;
}

/** How the claims of an owner have fared. */
export interface TrackRecord {
  claims: number;
  /** Stored, or accepted. */
  agreed: number;
  /** Refuted, rejected, or at odds with the one value that is stored. */
  contradicted: number;
  /** The share that is true, counting the others at their fused probability. */
  reliability: number;
}

/** What was learned about an owner. */
export interface Profile extends Owner, TrackRecord {
  weights: number[];
  /** Of a source. */
  copies?: Copies;
  /** Of a predicate: the share of its subjects that have one value rather than several. */
  oneValueShare?: number;
}

/** Other sources, each with how far it repeats this one, from 0 to 1. */
export type Copies = [source: string, likeness: number][];

export const ownerKey = ({ side, source, predicate, value }: Owner) =>
  JSON.stringify([side, source, predicate, value]);

/** Every owner whose weights may bear on an item, some of them more than once. */
export function ownersOf({ predicate, candidates }: Item): Owner[] {
  return candidates.flatMap(({ value, reports }) =>
    [undefined, ...reports.map(({ source }) => source)].flatMap((source): Owner[] => {
      const side = source === undefined ? 'predicates' : 'sources';
      return [{ side }, { side, source }, { side, source, predicate }, { side, source, predicate, value }];
    }),
  );
}

/** Whether a predicate's values are rivals. */
export const hasOneValue = (oneValueShare: number) => oneValueShare >= 0.75;

export const isTrue = ({ standing }: Candidate) => standing === 'stored' || standing === 'accepted';
export const isFalse = ({ standing }: Candidate) => standing === 'refuted' || standing === 'rejected';

export const logit = (chance: number) => Math.log(chance / (1 - chance));
export const softplus = (x: number) => Math.max(x, 0) + Math.log1p(Math.exp(-Math.abs(x)));
