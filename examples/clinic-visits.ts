// Made up for the demo. None of this is medical knowledge.
import { DAY, dayOf } from '../store/episodes/time.js';
import type { Episode, Predicate } from '../store/records.js';
import { type Clinic, createRandom, type Random, spaced } from './clinic.js';

export interface VisitOptions {
  seed?: number;
  /** How many of the clinic's patients have visits. Jack is the first. */
  patients?: number;
}

const COMPLAINTS = ['fever', 'rash', 'fever', 'rash', 'cough', 'headache'];
const FIRST_DAY = Date.parse('2023-01-01') / DAY;
const COURSE_DAYS = 7;

/**
 * Dated visits for a clinic's patients. At each, the patient presents with a complaint, has a temperature taken and is
 * prescribed a drug. Some are admitted in the end, the old and the feverish sooner; the others' records just stop.
 */
export function generateVisits(
  { entities, facts }: Pick<Clinic, 'entities' | 'facts'>,
  { seed = 1, patients = 150 }: VisitOptions = {},
): { predicates: Predicate[]; episodes: Episode[] } {
  const random = createRandom(seed);
  const ages = new Map(
    facts.flatMap(({ subject, predicate, object }) =>
      predicate === 'age' && typeof object !== 'string' ? [[subject, Number(object.text)]] : [],
    ),
  );
  const episodes = entities
    .filter(({ types }) => types.includes('Patient'))
    .slice(0, patients)
    .flatMap(({ id }) => historyOf(id, ages.get(id) ?? 45, random));
  const ids = new Set(episodes.map(({ predicate }) => predicate));
  return { predicates: Array.from(ids, (id) => ({ id, label: spaced(id) })), episodes };
}

/** The drug depends on which of fever and rash came first, so no count of earlier visits tells it. */
export function drugFor(complaints: string[]): string {
  const [fever, rash] = [complaints.indexOf('fever'), complaints.indexOf('rash')];
  if (fever < 0 || rash < 0) return 'paracetamol';
  return fever < rash ? 'amoxicillin' : 'cetirizine';
}

function historyOf(subject: string, age: number, random: Random): Episode[] {
  const episodes: Episode[] = [];
  function record(predicate: string, object: Episode['object'], start: number, end: number | null = start) {
    episodes.push({
      subject,
      predicate,
      object,
      start: dayOf(start * DAY),
      end: end === null ? null : dayOf(end * DAY),
    });
  }

  const complaints: string[] = [];
  let day = FIRST_DAY + random.between(0, 180);
  record('underCareOf', 'centralClinic', day, null);
  for (let visits = random.between(3, 7); visits > 0; visits--, day += random.between(14, 90)) {
    const complaint = random.pick(COMPLAINTS);
    const tenths = complaint === 'fever' ? random.between(380, 401) : random.between(362, 374);
    complaints.push(complaint);
    record('presentedWith', complaint, day);
    record('temperature', { text: String(tenths / 10), datatype: 'decimal' }, day);
    record('prescribed', drugFor(complaints), day + 1, day + COURSE_DAYS);

    const fevers = complaints.filter((one) => one === 'fever').length;
    if (subject === 'jack' || !random.chance(0.02 + 0.04 * fevers + (age >= 65 ? 0.15 : 0))) continue;
    const admission = day + random.between(2, 30);
    record('admittedTo', 'riversideSurgery', admission, admission + random.between(1, 10));
    break;
  }
  return episodes;
}
