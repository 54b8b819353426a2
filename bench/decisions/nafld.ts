import { groupBy } from '../../store/groups.js';
import { type Figure, mean } from '../figure.js';
import { Workspace } from '../workspace.js';
import { logLossFigures, lossOf } from './log-loss.js';
import { csvPath, csvRows, dateOf, foldOfPatient, importTable, study } from './study.js';

/** A day from a person's entry on, after which there is another diagnosis. */
interface Question {
  id: string;
  day: number;
  earlier: string[];
  /** The diagnoses of the latest day that had any, and of the next. */
  last: string[];
  next: string[];
}

const SMOOTHING = 0.5;

/** On the day itself, a diagnosis of that day could still be the next one. Those of the following day are not yet known. */
const morningAfter = (day: number) => `${dateOf(day + 1)}T06:00:00Z`;

export async function nafld(): Promise<Figure[]> {
  const workspace = new Workspace();
  await importTable(workspace, csvPath('nafld', 'nafld1'), '--id-column id --when status=futime');
  await importTable(
    workspace,
    csvPath('nafld', 'nafld3'),
    '--id-column id --time-column days --column event=entity --rename event=diagnosis',
  );
  const ids = csvRows('nafld', 'nafld1').map(({ id }) => id);
  const known = new Set(ids);
  const people = groupBy(csvRows('nafld', 'nafld3'), ({ id }) => id)
    .map(({ items }) => questionsOf(items))
    .filter(([first]) => known.has(first?.id));
  const isTest = (id: string) => foldOfPatient(id) === 0;
  const rivals = rivalsOf(people.flat().filter(({ id }) => !isTest(id)));

  return workspace.withStore(async (store) => {
    const own = await study(
      store,
      {
        name: 'diagnosis',
        static: ['age', 'male', 'bmi'],
        sequence: ['diagnosis'],
        start: 'enrolled',
        target: { decision: ['diagnosis'] },
      },
      { training: ids.filter((id) => !isTest(id)), test: ids.filter(isTest) },
    );
    const patients: Record<string, number>[][] = [];
    for (const questions of people.filter(([{ id }]) => isTest(id))) {
      patients.push([]);
      for (const question of questions) {
        const { id, day, next } = question;
        const losses: Record<string, number> = await own.ask(id, morningAfter(day), (forecast) =>
          lossOf(
            forecast,
            next.map((event) => [event]),
          ),
        );
        for (const [rival, chanceOf] of Object.entries(rivals))
          losses[rival] = mean(next.map((event) => -Math.log(chanceOf(question, event))));
        patients.at(-1)!.push(losses);
      }
    }
    return logLossFigures(own, patients, ['frequency', 'Markov chain']);
  });
}

function questionsOf(rows: Record<string, string>[]): Question[] {
  const on = (day: number) => [
    ...new Set(rows.filter(({ days }) => Number(days) === day).map(({ event }) => event)),
  ];
  const days = [...new Set(rows.map(({ days }) => Number(days)))].sort((a, b) => a - b);
  const later = days.filter((day) => day > 0);
  return later.map((next, at) => {
    const day = later[at - 1] ?? 0;
    const before = days.filter((own) => own <= day);
    return {
      id: rows[0].id,
      day,
      earlier: before.flatMap(on),
      last: on(before[before.length - 1]),
      next: on(next),
    };
  });
}

function rivalsOf(questions: Question[]): Record<string, (question: Question, event: string) => number> {
  const events = [...new Set(questions.flatMap(({ next }) => next))];
  function counted(statesOf: (question: Question) => string[]) {
    const counts = new Map<string, number>();
    for (const question of questions)
      for (const state of statesOf(question))
        for (const event of question.next) {
          const weight = 1 / (question.next.length * statesOf(question).length);
          for (const key of [state, `${state} → ${event}`]) counts.set(key, (counts.get(key) ?? 0) + weight);
        }
    return (question: Question, event: string) =>
      mean(
        statesOf(question).map(
          (state) =>
            ((counts.get(`${state} → ${event}`) ?? 0) + SMOOTHING) /
            ((counts.get(state) ?? 0) + SMOOTHING * events.length),
        ),
      );
  }
  const markov = counted(({ last }) => (last.length > 0 ? last : ['none']));
  // Most diagnoses are recorded only once, which a first-order chain cannot know.
  const repeatShares = new Map(
    events.map((event) => {
      const rate = (had: boolean) =>
        mean([
          0.5,
          ...questions
            .filter(({ earlier }) => earlier.includes(event) === had)
            .map(({ next }) => Number(next.includes(event))),
        ]);
      return [event, rate(true) / rate(false)];
    }),
  );
  const damped = (question: Question, event: string) =>
    markov(question, event) * (question.earlier.includes(event) ? repeatShares.get(event)! : 1);
  return {
    frequency: counted(() => ['any']),
    'Markov chain': markov,
    'Markov chain that discounts repeats': (question, event) =>
      damped(question, event) / (events.length * mean(events.map((other) => damped(question, other)))),
  };
}
