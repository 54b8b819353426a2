import { type Forecast, rankedDecisions } from '../../knowledge/decisions/forecast.js';
import { textOf } from '../../knowledge/decisions/timeline.js';
import { type Figure, mean } from '../figure.js';
import { bootstrapMean } from './intervals.js';
import { type Study, trainingTime, VARIANTS } from './study.js';

/** `chosen` are the decisions that were made together, each as the values of its parts. */
export function lossOf(forecast: Forecast, chosen: string[][]): number {
  const chances = new Map(
    rankedDecisions(forecast).map(({ parts, probability }) => [
      parts.map(({ object }) => textOf(object)).join(),
      probability,
    ]),
  );
  return mean(chosen.map((values) => -Math.log(chances.get(values.join()) ?? 0)));
}

/** Each row has a loss for each variant and each rival. The served variant must not lose to the `required` ones. */
export function logLossFigures(
  { served, seconds }: Study,
  patients: Record<string, number>[][],
  required: string[],
): Figure[] {
  const models = Object.keys(patients.flat()[0]);
  return [
    { name: 'Decisions scored', value: patients.flat().length },
    ...models.map((model) => ({
      name: `Log loss, ${model}`,
      ...bootstrapMean(patients, (losses) => losses[model]),
    })),
    ...models.slice(VARIANTS.length).map((rival) => ({
      name: `Served (${served}) below ${rival}`,
      ...bootstrapMean(patients, (losses) => losses[rival] - losses[served]),
      atLeast: required.includes(rival) ? 0 : undefined,
    })),
    trainingTime(seconds),
  ];
}
