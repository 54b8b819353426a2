import { randomBelow, seededRandom } from '../ml/compute/random.js';
import type { Entity, Predicate, Triple } from '../store/records.js';
import type { Disease } from './clinic-catalogue.js';
import { colours, diseases, drugs, givenNames, surnames, symptoms, towns } from './clinic-catalogue.js';

export interface ClinicOptions {
  seed?: number;
  patients?: number;
  /** The chance that a true fact is hidden. */
  missing?: number;
  /** Whether to plant false facts. */
  errors?: boolean;
}

export interface PlantedError extends Triple {
  kind: 'wrong-diagnosis' | 'wrong-drug' | 'wrong-type' | 'second-birthplace' | 'false-sibling';
}

export interface Clinic {
  entities: Entity[];
  predicates: Predicate[];
  /** What the clinic has on record, planted errors included. */
  facts: Triple[];
  /** True, but not on record. */
  hidden: Triple[];
  errors: PlantedError[];
}

interface Patient {
  id: string;
  label: string;
  family: number;
  isParent: boolean;
  age: number;
  town: string;
  disease: Disease;
  symptoms: string[];
}

const STRAY_SYMPTOM_CHANCE = 0.015;
const PATIENTS_PER_ERROR = 40;
const PATIENTS_PER_JACK = 80;

/** A made-up clinic whose whole truth is known, so that predictions and flags can be checked against it. */
export function generateClinic(options: ClinicOptions = {}): Clinic {
  const { seed = 1, patients: count = 400, missing = 0.1, errors: withErrors = true } = options;
  const random = createRandom(seed);
  const families = inventFamilies(count - 1, random);
  const patients = families.flat();
  const truth = [
    ...diseases.flatMap((disease) => disease.drugs.map((drug) => triple(drug, 'treats', disease.id))),
    ...patients.flatMap((patient) => patientFacts(patient, random)),
    ...families.flatMap(kinshipFacts),
  ];
  const facts = [
    ...['fever', 'cough', 'muscleAche', 'chills'].map((symptom) => triple('jack', 'hasSymptom', symptom)),
    triple('jack', 'age', { text: '34', datatype: 'integer' }),
    triple('jack', 'bornIn', towns[0]),
    triple('jack', 'registeredAt', 'centralClinic'),
  ];
  const hidden = [triple('jack', 'hasDisease', 'influenza')];
  for (const fact of truth) (random.chance(missing) ? hidden : facts).push(fact);
  const errors = withErrors ? plantErrors(patients, random) : [];
  facts.push(...errors.map(({ subject, predicate, object }) => triple(subject, predicate, object)));

  const ofType = (type: string, ids: string[]) =>
    ids.map((id) => ({ id, label: spaced(id).replace(/^./, (first) => first.toUpperCase()), types: [type] }));
  const entities = [
    ...ofType('Patient', ['jack']),
    ...patients.map(({ id, label }) => ({ id, label, types: ['Patient'] })),
    ...ofType(
      'Disease',
      diseases.map(({ id }) => id),
    ),
    ...ofType('Symptom', symptoms),
    ...ofType('Drug', drugs),
    ...ofType('Town', towns),
    ...ofType('Colour', colours),
    ...ofType('Practice', ['centralClinic', 'riversideSurgery']),
  ];
  const predicates = [...new Set(facts.map((fact) => fact.predicate))].map((id) => ({
    id,
    label: spaced(id),
  }));
  return { entities, predicates, facts, hidden, errors };
}

function inventFamilies(count: number, random: Random): Patient[][] {
  const families: Patient[][] = [];
  for (let number = 0; number < count;) {
    const [surname, homeTown, parentsAge] = [
      random.pick(surnames),
      random.pick(towns),
      random.between(32, 84),
    ];
    const size = Math.min(random.between(3, 6), count - number);
    const members = Array.from({ length: size }, (_, position): Patient => {
      const name = ++number % PATIENTS_PER_JACK === 2 ? 'Jack' : random.pick(givenNames);
      const isParent = position < 2;
      const age = isParent ? parentsAge + random.between(0, 5) : parentsAge - random.between(20, 31);
      const disease = random.weighted(diseases.filter(({ fromAge = 0 }) => age >= fromAge));
      return {
        id: `${name.toLowerCase()}-${number}`,
        label: `${name} ${surname}`,
        family: families.length,
        isParent,
        age,
        town: random.chance(0.85) ? homeTown : random.pick(towns),
        disease,
        symptoms: symptoms.filter((symptom) =>
          random.chance(disease.symptoms[symptom] ?? STRAY_SYMPTOM_CHANCE),
        ),
      };
    });
    families.push(members);
  }
  return families;
}

function patientFacts({ id, age, town, disease, symptoms }: Patient, random: Random): Triple[] {
  return [
    triple(id, 'hasDisease', disease.id),
    ...symptoms.map((symptom) => triple(id, 'hasSymptom', symptom)),
    ...disease.drugs.filter(() => random.chance(0.45)).map((drug) => triple(id, 'takes', drug)),
    triple(id, 'age', { text: String(age), datatype: 'integer' }),
    triple(id, 'bornIn', town),
    // A hub, then pure noise.
    triple(id, 'registeredAt', random.chance(0.9) ? 'centralClinic' : 'riversideSurgery'),
    triple(id, 'favouriteColour', random.pick(colours)),
  ];
}

function kinshipFacts(family: Patient[]): Triple[] {
  return family
    .filter((member) => !member.isParent)
    .flatMap((child) =>
      family.flatMap((other) => {
        if (other.isParent)
          return [triple(other.id, 'parentOf', child.id), triple(child.id, 'childOf', other.id)];
        return other === child ? [] : [triple(child.id, 'siblingOf', other.id)];
      }),
    );
}

function plantErrors(patients: Patient[], random: Random): PlantedError[] {
  const unrelatedDiseases = (patient: Patient) =>
    diseases.filter(
      (other) => other !== patient.disease && !patient.symptoms.some((id) => id in other.symptoms),
    );
  const mistakes: [PlantedError['kind'], string, (patient: Patient) => string[]][] = [
    ['wrong-diagnosis', 'hasDisease', (patient) => unrelatedDiseases(patient).map(({ id }) => id)],
    ['wrong-drug', 'takes', (patient) => drugs.filter((drug) => !patient.disease.drugs.includes(drug))],
    ['wrong-type', 'hasDisease', () => drugs],
    ['second-birthplace', 'bornIn', (patient) => towns.filter((town) => town !== patient.town)],
    [
      'false-sibling',
      'siblingOf',
      (patient) => patients.filter((other) => other.family !== patient.family).map(({ id }) => id),
    ],
  ];
  return patients
    .filter((_, index) => index % PATIENTS_PER_ERROR === PATIENTS_PER_ERROR / 2)
    .flatMap((patient, index) => {
      const [kind, predicate, falseObjects] = mistakes[index % mistakes.length];
      const object = random.pick(falseObjects(patient));
      return object ? [{ subject: patient.id, predicate, object, kind }] : [];
    });
}

function triple(subject: string, predicate: string, object: Triple['object']): Triple {
  return { subject, predicate, object };
}

export function spaced(camelCase: string): string {
  return camelCase.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
}

export type Random = ReturnType<typeof createRandom>;

export function createRandom(seed: number) {
  const uniform = seededRandom(seed);
  return {
    chance: (probability: number) => uniform() < probability,
    between: (least: number, most: number) => least + randomBelow(most - least + 1, uniform),
    pick: <Item>(items: Item[]) => items[randomBelow(items.length, uniform)],
    weighted<Item extends { weight: number }>(items: Item[]): Item {
      let rest = uniform() * items.reduce((sum, item) => sum + item.weight, 0);
      return items.find((item) => (rest -= item.weight) < 0) ?? items[0];
    },
  };
}
