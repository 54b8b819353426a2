import { openKnowledge } from '../cli/open-knowledge.js';
import { generateClinic } from '../examples/clinic.js';
import { importGraph } from '../knowledge/importing/import-graph.js';
import { isLink } from '../knowledge/fact.js';
import type { Prediction } from '../knowledge/inference/predictor.js';
import { calibrationError, reliabilityOf } from '../ml/evaluate/reliability.js';
import { tripleKey } from '../store/triple-key.js';
import { type Figure, mean, quantile } from './figure.js';
import { Workspace } from './workspace.js';

const PATIENTS = 2000;
/** The last patients come after training, without their diagnoses. */
const NEWCOMERS = 500;

/** Checks the served probabilities against the whole truth of generated clinics, whose share missing is not told. */
export async function calibrationAgainstTruth(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const missing of [0.1, 0.25, 0.4]) figures.push(...(await checkClinic(missing)));
  return figures;
}

async function checkClinic(missing: number): Promise<Figure[]> {
  const clinic = generateClinic({ seed: 100 * missing, patients: PATIENTS, missing, errors: false });
  const patients = clinic.entities.filter(({ types }) => types.includes('Patient')).map(({ id }) => id);
  const [earlier, newcomers] = [patients.slice(0, -NEWCOMERS), new Set(patients.slice(-NEWCOMERS))];
  const isLater = ({ subject, object }: { subject: string; object: unknown }) =>
    newcomers.has(subject) || newcomers.has(object as string);
  const facts = clinic.facts.filter((fact) => !isLater(fact));
  const [stored, truth] = [facts, [...clinic.facts, ...clinic.hidden]].map(
    (triples) => new Set(triples.map(tripleKey)),
  );
  const subjectsOf = (wanted: string) =>
    new Set(facts.filter(({ predicate }) => predicate === wanted).map(({ subject }) => subject));

  const workspace = new Workspace();
  await workspace.withStore((store) =>
    importGraph(
      store,
      { ...clinic, entities: clinic.entities.filter(({ id }) => !newcomers.has(id)), facts },
      'bench',
    ),
  );
  await workspace.run('train');
  await workspace.add(clinic.facts.filter((fact) => isLater(fact) && fact.predicate !== 'hasDisease'));

  return workspace.withStore(async (store, settings) => {
    const predictor = (await (await openKnowledge(store, settings)).inference.current())!;
    const best = (ids: Iterable<string>, predicate: string) =>
      [...ids]
        .map((id) => predictor.rank(id, predicate, 'out'))
        .flatMap((list) => (typeof list === 'string' ? [] : list.slice(0, 1)));
    const title = `${100 * missing}% missing`;
    const calibration = (who: string, answers: Prediction[]): Figure[] => {
      const forecasts = answers.map((answer) => ({
        chance: answer.probability,
        isTrue: truth.has(tripleKey(answer)),
        weight: 1,
      }));
      const right = mean(forecasts.map(({ isTrue }) => Number(isTrue)));
      const brier = mean(forecasts.map(({ chance, isTrue }) => (chance - Number(isTrue)) ** 2));
      const note = `${answers.length} answers, ${right.toFixed(2)} right, ${mean(forecasts.map(({ chance }) => chance)).toFixed(2)} expected`;
      return [
        {
          name: `${title}, ${who}: calibration error`,
          value: calibrationError(reliabilityOf(forecasts)),
          atMost: 0.12,
          note,
        },
        {
          name: `${title}, ${who}: Brier score over the best constant's`,
          value: brier / (right * (1 - right)),
          atMost: 1,
        },
      ];
    };
    const diagnosed = subjectsOf('hasDisease');
    const twins = clinic.hidden
      .filter(isLink)
      .filter(
        ({ subject, predicate, object }) =>
          predicate === 'siblingOf' && stored.has(tripleKey({ subject: object, predicate, object: subject })),
      );
    const twinChances = predictor
      .score(twins)
      .map((score) => (typeof score === 'string' ? 0 : score.probability));
    const birthplaceChances = best(subjectsOf('bornIn'), 'bornIn').map(({ probability }) => probability);
    return [
      ...calibration(
        'undiagnosed',
        best(
          earlier.filter((id) => !diagnosed.has(id)),
          'hasDisease',
        ),
      ),
      ...calibration('new patients', best(newcomers, 'hasDisease')),
      {
        name: `${title}: a sibling's missing twin, mean`,
        value: mean(twinChances),
        atLeast: 0.8,
        note: `5th percentile ${quantile(twinChances, 0.05).toFixed(2)}`,
      },
      {
        name: `${title}: the likeliest second birthplace, mean`,
        value: mean(birthplaceChances),
        atMost: 0.1,
        note: `95th percentile ${quantile(birthplaceChances, 0.95).toFixed(3)}`,
      },
    ];
  });
}
