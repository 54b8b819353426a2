import { nextPrescription } from '../../examples/clinic-tasks.js';
import { drugFor, generateVisits } from '../../examples/clinic-visits.js';
import { generateClinic } from '../../examples/clinic.js';
import { rankedDecisions } from '../../knowledge/decisions/forecast.js';
import { textOf } from '../../knowledge/decisions/timeline.js';
import { importGraph } from '../../knowledge/importing/import-graph.js';
import { groupBy } from '../../store/groups.js';
import type { Figure } from '../figure.js';
import { Workspace } from '../workspace.js';
import { bootstrapMean } from './intervals.js';
import { study, trainingTime, type Variant, VARIANTS } from './study.js';

const TRAINING_PATIENTS = 300;
const BOUNDS: Partial<Record<Variant, Partial<Figure>>> = {
  recurrent: { atLeast: 0.95 },
  linear: { atMost: 0.75 },
};

/** The drug depends on whether fever or rash came first. It is asked at the visits after both have been seen. */
export function orderRule(): Promise<Figure[]> {
  const clinic = generateClinic({ patients: 600, seed: 11 });
  const { episodes } = generateVisits(clinic, { patients: 600, seed: 11 });
  const histories = groupBy(
    episodes.filter(({ predicate }) => predicate === 'presentedWith'),
    ({ subject }) => subject,
  ).map(({ items }) => items);
  const ids = histories.map(([{ subject }]) => subject);
  return new Workspace().withStore(async (store) => {
    await importGraph(store, { ...clinic, episodes }, 'bench');
    const own = await study(store, nextPrescription, {
      training: ids.slice(0, TRAINING_PATIENTS),
      test: ids.slice(TRAINING_PATIENTS),
    });
    const patients: Record<Variant, boolean>[][] = [];
    for (const visits of histories.slice(TRAINING_PATIENTS)) {
      patients.push([]);
      for (const [at, { subject, start }] of visits.entries()) {
        const earlier = visits.slice(0, at).map(({ object }) => textOf(object));
        if (!earlier.includes('fever') || !earlier.includes('rash')) continue;
        patients
          .at(-1)!
          .push(
            await own.ask(
              subject,
              start,
              (forecast) => rankedDecisions(forecast)[0].parts[0].object === drugFor(earlier),
            ),
          );
      }
    }
    return [
      { name: 'Visits scored', value: patients.flat().length, note: `served: ${own.served}` },
      ...VARIANTS.map((variant) => ({
        name: `Accuracy, ${variant}`,
        ...bootstrapMean(patients, (hits) => Number(hits[variant])),
        ...BOUNDS[variant],
      })),
      trainingTime(own.seconds),
    ];
  });
}
