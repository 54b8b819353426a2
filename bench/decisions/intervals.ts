import { randomBelow, seededRandom } from '../../ml/compute/random.js';
import { type Figure, mean, quantile } from '../figure.js';

const RESAMPLES = 500;
/** Student's t for 95% and five folds. */
const T_OF_FIVE = 2.776;

type Estimate = Pick<Figure, 'value' | 'note'>;

const between = (low: number, high: number) => `95% from ${low.toFixed(3)} to ${high.toFixed(3)}`;

/** Resamples whole patients, since one patient's rows are not independent. Every call draws the same ones. */
export function bootstrap<Row>(patients: Row[][], statistic: (rows: Row[]) => number): Estimate {
  const random = seededRandom(1);
  const values = Array.from({ length: RESAMPLES }, () =>
    statistic(patients.flatMap(() => patients[randomBelow(patients.length, random)])),
  );
  return {
    value: statistic(patients.flat()),
    note: between(quantile(values, 0.025), quantile(values, 0.975)),
  };
}

export const bootstrapMean = <Row>(patients: Row[][], valueOf: (row: Row) => number) =>
  bootstrap(patients, (rows) => mean(rows.map(valueOf)));

export function overFiveFolds(values: number[]): Estimate {
  const value = mean(values);
  const error = Math.sqrt(mean(values.map((own) => (own - value) ** 2)) / (values.length - 1));
  const folds = values.map((own) => own.toFixed(3)).join(' ');
  return { value, note: `${between(value - T_OF_FIVE * error, value + T_OF_FIVE * error)}; folds ${folds}` };
}
