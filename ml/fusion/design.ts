import { independence } from './copying.js';
import { type Candidate, type Copies, hasOneValue, type Item, logit, type Owner } from './items.js';

/** The weights are a table with a row for each owner. */
export const WIDTH = 6;
/** The columns of a predicate's row. `storing` and `refuting` describe the graph's record, and no claim's odds. */
export const PREDICATE = { base: 0, rivalry: 1, priorBase: 2, priorSlope: 3, storing: 4, refuting: 5 };
/** The columns of a source's row. The slopes are those of the stretches between `KNOTS`. */
export const SOURCE = { mention: 0, vote: 1, firstSlope: 2 };
/** Logits of confidence. */
const KNOTS = [-7, -3, 0, 3, 7];
/** Most triples get far less from the scorer, so a claim that gets this much is unremarkable. */
const NEUTRAL_PRIOR = logit(0.02);
const [ALL_PREDICATES, ALL_SOURCES] = [0, 1];

export interface Habits {
  copiesOf(source: string): Copies | undefined;
  oneValueShareOf(predicate: string): number;
  /** Whether a value is claimed often enough to have weights of its own. */
  isCommon(predicate: string, value: string): boolean;
}

/** Items as flat arrays. Candidates and reports are numbered in the order given. */
export interface Design {
  /** [row]; a parent comes before its children. */
  owners: Owner[];
  parents: number[];
  /** [row] → whether it is that of a predicate whose values are rivals. */
  hasRivals: boolean[];
  /** [item + 1] → its first candidate. */
  firstCandidates: Int32Array;
  candidates: Candidate[];
  /** [candidate] */
  predicateRows: Int32Array;
  /** [candidate] → its value's row if that is common, or else its predicate's. */
  baseRows: Int32Array;
  /** [candidate] → whether it is open, and another value of a one-valued predicate is stored. */
  isOutranked: Uint8Array;
  /** [candidate] → the prior's logit over the neutral one; NaN if there is none. */
  priors: Float32Array;
  /** [candidate + 1] → its first report. */
  firstReports: Int32Array;
  /** [report] */
  sourceRows: Int32Array;
  independences: Float32Array;
  /** [report × WIDTH] */
  features: Float32Array;
}

export function designOf(items: readonly Item[], habits: Habits): Design {
  const candidates = items.flatMap((item) => item.candidates);
  const reportCount = candidates.reduce((sum, { reports }) => sum + reports.length, 0);
  const design: Design = {
    owners: [{ side: 'predicates' }, { side: 'sources' }],
    parents: [-1, -1],
    hasRivals: [false, false],
    firstCandidates: new Int32Array(items.length + 1),
    candidates,
    predicateRows: new Int32Array(candidates.length),
    baseRows: new Int32Array(candidates.length),
    isOutranked: new Uint8Array(candidates.length),
    priors: Float32Array.from(candidates, ({ prior = NaN }) => clamp(logit(prior), -14, 5) - NEUTRAL_PRIOR),
    firstReports: new Int32Array(candidates.length + 1),
    sourceRows: new Int32Array(reportCount),
    independences: new Float32Array(reportCount),
    features: new Float32Array(reportCount * WIDTH),
  };

  const children: Map<string, number>[] = [];
  function rowUnder(parent: number, part: 'source' | 'predicate' | 'value', name: string): number {
    const rows = (children[parent] ??= new Map());
    if (!rows.has(name)) {
      rows.set(name, design.owners.length);
      design.owners.push({ ...design.owners[parent], [part]: name });
      design.parents.push(parent);
      design.hasRivals.push(parent === ALL_PREDICATES && hasOneValue(habits.oneValueShareOf(name)));
    }
    return rows.get(name)!;
  }

  const likenesses: Map<string, number>[] = [];
  let [candidate, report] = [0, 0];
  items.forEach(({ predicate, candidates, hasStoredValue }, item) => {
    const row = rowUnder(ALL_PREDICATES, 'predicate', predicate);
    for (const { value, reports, standing } of candidates) {
      const isCommon = habits.isCommon(predicate, value);
      const narrowed = (parent: number) => (isCommon ? rowUnder(parent, 'value', value) : parent);
      for (const { source, confidence } of reports) {
        const sourceRow = rowUnder(ALL_SOURCES, 'source', source);
        const share = independence((likenesses[sourceRow] ??= new Map(habits.copiesOf(source))), reports);
        design.sourceRows[report] = narrowed(rowUnder(sourceRow, 'predicate', predicate));
        design.independences[report] = share;
        describeReport(design.features, WIDTH * report++, share, confidence);
      }
      design.predicateRows[candidate] = row;
      design.baseRows[candidate] = narrowed(row);
      design.isOutranked[candidate] = Number(design.hasRivals[row] && hasStoredValue && standing === 'open');
      design.firstReports[++candidate] = report;
    }
    design.firstCandidates[item + 1] = candidate;
  });
  return design;
}

/** What is known of an owner, or else of its parent. With nothing known, only the sources' votes count. */
export function weightsOf({ owners, parents }: Design, known: (owner: Owner) => number[] | undefined) {
  const weights = new Float64Array(owners.length * WIDTH);
  weights[ALL_PREDICATES * WIDTH + PREDICATE.base] = -VOTE_AT_EVEN_ODDS;
  weights[ALL_PREDICATES * WIDTH + PREDICATE.rivalry] = 1;
  weights[ALL_SOURCES * WIDTH + SOURCE.vote] = 1;
  owners.forEach((owner, row) => {
    const own = known(owner);
    if (own) weights.set(own, row * WIDTH);
    else if (parents[row] >= 0)
      weights.copyWithin(row * WIDTH, parents[row] * WIDTH, (parents[row] + 1) * WIDTH);
  });
  return weights;
}

const VOTE_AT_EVEN_ODDS = 0.4;
/** What a report without a confidence is taken to mean, as a logit: about 80%. */
const UNSTATED_CONFIDENCE = 4 / 3;
/** The most that a source with no record can add by being sure of itself, so that it never reaches 85% alone. */
const MAX_BOAST = 2;

function describeReport(features: Float32Array, at: number, share: number, confidence?: number): void {
  const stated = confidence === undefined ? undefined : clamp(logit(confidence), KNOTS[0], KNOTS.at(-1)!);
  const sureness = stated ?? UNSTATED_CONFIDENCE;
  features[at + SOURCE.mention] = 1;
  features[at + SOURCE.vote] =
    share * (VOTE_AT_EVEN_ODDS + sureness / (1 + Math.max(sureness, 0) / MAX_BOAST));
  for (let stretch = 0; stated !== undefined && stretch + 1 < KNOTS.length; stretch++) {
    const [low, high] = [KNOTS[stretch], KNOTS[stretch + 1]];
    features[at + SOURCE.firstSlope + stretch] =
      (clamp(stated, low, high) - clamp(0, low, high)) / (high - low);
  }
}

const clamp = (value: number, low: number, high: number) => Math.min(high, Math.max(low, value));
