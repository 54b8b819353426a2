import { sigmoid } from '../scorer/probability.js';
import { type Design, type Habits, PREDICATE, SOURCE, WIDTH } from './design.js';
import type { Lesson } from './fit-weights.js';
import { logit, softplus } from './items.js';
import { addPriorGradient, oddsRunner, priorPart } from './log-odds.js';
import { OPEN, outcomesOf, STORED } from './outcomes.js';

const UNBOUNDED = 10;
/** Where values are rivals, the one stored value settles true and false claims alike, so d starts near c. */
const REFUTING_AMONG_RIVALS = 4;

/** Little is shared by all, so that a new source does not inherit the trust that others have earned. */
function spreadOf({ owners, hasRivals }: Design, row: number, column: number): number {
  const { side, source, predicate, value } = owners[row];
  if (side === 'sources') {
    const spread = source === undefined ? 0.2 : predicate === undefined ? 1 : value === undefined ? 0.5 : 0.3;
    return column === SOURCE.vote ? spread / 2 : spread;
  }
  if (column === PREDICATE.base) return 0.5;
  return column === PREDICATE.rivalry && hasRivals[row] ? 0.2 : 0;
}

/**
 * What the graph's record says of the sources. Missing is not false: a true claim is stored with some chance c, and a
 * false one is known to be so with a chance d ≤ c. A claim with probability p is then stored with chance cp, known
 * to be false with chance d(1 − p), and otherwise open (Elkan and Noto, 2008, have d = 0). Both are fitted for each
 * predicate. The prior takes no part, because the model has trained on these facts.
 */
export function recordLesson(design: Design, habits: Habits) {
  const { candidates, predicateRows, hasRivals } = design;
  const outcomes = outcomesOf(design, habits);
  const onRecord = new Set(predicateRows.filter((_, i) => outcomes[i] !== OPEN));
  const runner = oddsRunner(design, { withPrior: false });
  const slopes = new Float64Array(candidates.length);

  function ratesOf(weights: Float64Array, row: number) {
    const c = sigmoid(weights[row * WIDTH + PREDICATE.storing]);
    const ratio = sigmoid(
      weights[row * WIDTH + PREDICATE.refuting] + (hasRivals[row] ? REFUTING_AMONG_RIVALS : 0),
    );
    return { c, ratio, d: c * ratio };
  }

  const loss: Lesson['loss'] = (weights, gradient) => {
    const logOdds = runner.forward(weights);
    const rates: ReturnType<typeof ratesOf>[] = [];
    let total = 0;
    for (const row of onRecord) {
      const { c } = (rates[row] = ratesOf(weights, row));
      // One imagined claim that is true and open keeps c from 1 where the record cannot tell.
      total -= Math.log(1 - c);
      gradient[row * WIDTH + PREDICATE.storing] += c;
    }
    for (let i = 0; i < outcomes.length; i++) {
      if (!rates[predicateRows[i]]) continue;
      const { c, d, ratio } = rates[predicateRows[i]];
      const at = predicateRows[i] * WIDTH;
      const p = sigmoid(logOdds[i]);
      if (outcomes[i] === OPEN) {
        const open = 1 - c * p - d * (1 - p);
        total -= Math.log(open);
        slopes[i] = ((c - d) * p * (1 - p)) / open;
        gradient[at + PREDICATE.storing] += ((1 - open) * (1 - c)) / open;
        gradient[at + PREDICATE.refuting] += (d * (1 - p) * (1 - ratio)) / open;
      } else {
        const isStored = outcomes[i] === STORED;
        total -= Math.log(isStored ? c * p : d * sigmoid(-logOdds[i]));
        slopes[i] = p - Number(isStored);
        gradient[at + PREDICATE.storing] -= 1 - c;
        if (!isStored) gradient[at + PREDICATE.refuting] -= 1 - ratio;
      }
    }
    runner.backward(weights, slopes, gradient);
    return total;
  };

  return {
    loss,
    spread(row: number, column: number) {
      if (onRecord.has(row) && column === PREDICATE.storing) return UNBOUNDED;
      if (onRecord.has(row) && column === PREDICATE.refuting) return hasRivals[row] ? 1 : UNBOUNDED;
      return spreadOf(design, row, column);
    },
    /** Turns odds for any claim into odds for an open one: the fuller the record, the more its silence says. */
    forOpenClaims(weights: Float64Array): Float64Array {
      design.owners.forEach(({ value }, row) => {
        const predicateRow = value === undefined ? row : design.parents[row];
        if (!onRecord.has(predicateRow)) return;
        const { c, d } = ratesOf(weights, predicateRow);
        weights[row * WIDTH + PREDICATE.base] += Math.log((1 - c) / (1 - d));
      });
      return weights;
    },
  };
}

/**
 * How much the prior is worth, from the open claims, which the model never trained on. No labels are needed: if the
 * reports depend on the prior only through the truth, then they are a mixture of true and false claims' reports, and
 * the prior sets the shares (Saerens, Latinne and Decaestecker, 2002).
 */
export function priorLesson(design: Design, start: Float64Array): Lesson {
  const { candidates, baseRows, isOutranked, priors, owners } = design;
  const logOdds = oddsRunner(design, { withPrior: false }).forward(start);
  const scored = [...candidates.keys()].filter((i) => !Number.isNaN(priors[i]) && !isOutranked[i]);
  const [trueSums, falseSums] = [0, 0].map(() => new Float64Array(owners.length));
  for (const i of scored) {
    trueSums[baseRows[i]] += sigmoid(logOdds[i]);
    falseSums[baseRows[i]] += sigmoid(-logOdds[i]);
  }
  const meanLogOdds = trueSums.map((sum, row) => logit(sum / (sum + falseSums[row])));

  return {
    loss(weights, gradient) {
      let total = 0;
      for (const i of scored) {
        const part = priorPart(design, weights, i);
        const [before, after] = [meanLogOdds[baseRows[i]] + part, logOdds[i] + part];
        total += softplus(before) - softplus(after);
        addPriorGradient(design, weights, i, sigmoid(before) - sigmoid(after), gradient);
      }
      return total;
    },
    spread: (row, column) => priorSpread(design, row, column),
  };
}

function priorSpread({ owners }: Design, row: number, column: number): number {
  const { side, predicate } = owners[row];
  if (side === 'sources' || (column !== PREDICATE.priorBase && column !== PREDICATE.priorSlope)) return 0;
  return predicate === undefined ? 1 : 0.5;
}

/**
 * Verdicts on open claims, which have the last word. Stewards pick from the top of the queue, but that choice rests on
 * what the odds already use, so it does not bias the fit.
 */
export function verdictLesson(design: Design): Lesson {
  const { candidates } = design;
  const judged = [...candidates.keys()].filter((i) =>
    ['accepted', 'rejected'].includes(candidates[i].standing),
  );
  const runner = oddsRunner(design, { withPrior: true });
  const slopes = new Float64Array(candidates.length);
  return {
    loss(weights, gradient) {
      if (judged.length === 0) return 0;
      const logOdds = runner.forward(weights);
      let total = 0;
      for (const i of judged) {
        const isAccepted = candidates[i].standing === 'accepted';
        total += softplus(isAccepted ? -logOdds[i] : logOdds[i]);
        slopes[i] = sigmoid(logOdds[i]) - Number(isAccepted);
      }
      runner.backward(weights, slopes, gradient);
      return total;
    },
    // The weights have been fitted once already, so they move less.
    spread: (row, column) => 0.6 * (spreadOf(design, row, column) + priorSpread(design, row, column)),
  };
}
