import { seededRandom } from '../../../ml/compute/random.js';
import { DAY, dayOf } from '../../../store/episodes/time.js';
import type { Episode, Triple } from '../../../store/records.js';
import type { Store } from '../../../store/store.js';
import { importGraph } from '../../importing/import-graph.js';
import type { TaskDeclaration } from '../task.js';

export const dateOf = (day: number) => dayOf(Date.parse('2020-01-01') + day * DAY);
export const amount = (value: number) => ({ text: String(value), datatype: 'integer' });
export const episode = (
  subject: string,
  predicate: string,
  object: Triple['object'],
  day: number,
): Episode => ({
  subject,
  predicate,
  object,
  start: dateOf(day),
  end: dateOf(day),
});

/** Two signs in turn, and a marker on day 20. */
export const workUp = (id: string, signs: string[], marker: number) => [
  ...signs.map((sign, at) => episode(id, 'shows', sign, 10 * at)),
  episode(id, 'marker', amount(marker), 20),
];

const inputs = { entityType: 'Patient', static: ['age'], sequence: ['shows', 'marker'] };
export const therapyTask = {
  ...inputs,
  name: 'therapy',
  target: { decision: ['therapy', 'intention'] },
} satisfies TaskDeclaration;
export const relapseTask = {
  ...inputs,
  name: 'relapse',
  label: '<b>Relapse</b>',
  target: { endpoint: ['relapsed'], horizonDays: 100, under: ['therapy', 'intention'] },
} satisfies TaskDeclaration;

/**
 * Patients who get surgery if fever came before rash, and else a drug, meant to cure only if they are young. A high
 * marker makes a relapse eight times as fast. Follow-up ends on day 420.
 */
export function generateWard(count = 120) {
  const random = seededRandom(5);
  const ids = Array.from({ length: count }, (_, at) => `p${at}`);
  const facts: Triple[] = [];
  const episodes = ids.flatMap((id) => {
    const [isFeverFirst, isYoung, isHigh] = [0, 1, 2].map(() => random() < 0.5);
    facts.push({
      subject: id,
      predicate: 'age',
      object: amount((isYoung ? 30 : 70) + Math.floor(15 * random())),
    });
    const days = Math.ceil(-Math.log(1 - random()) * (isHigh ? 100 : 800));
    return [
      ...workUp(
        id,
        isFeverFirst ? ['fever', 'rash'] : ['rash', 'fever'],
        (isHigh ? 80 : 10) + Math.floor(10 * random()),
      ),
      episode(id, 'therapy', isFeverFirst ? 'surgery' : 'drug', 20),
      episode(id, 'intention', isYoung ? 'curative' : 'palliative', 20),
      episode(id, 'relapsed', amount(Number(days <= 400)), 20 + Math.min(days, 400)),
    ];
  });
  return { entities: ids.map((id) => ({ id, types: ['Patient'] })), predicates: [], facts, episodes };
}

export function addPatient(store: Store, id: string, age: number, episodes: Episode[]) {
  const facts = [{ subject: id, predicate: 'age', object: amount(age) }];
  return importGraph(
    store,
    { entities: [{ id, types: ['Patient'] }], predicates: [], facts, episodes },
    'test',
  );
}
