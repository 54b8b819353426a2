// Made up for the demo. None of this is medical knowledge.

export interface Disease {
  id: string;
  /** How common it is, relative to the others. */
  weight: number;
  /** The chance of each symptom. */
  symptoms: Record<string, number>;
  drugs: string[];
  /** Nobody younger has it. */
  fromAge?: number;
}

const fluLike = { fever: 0.9, cough: 0.75, muscleAche: 0.8, chills: 0.7, fatigue: 0.6, headache: 0.3 };

export const diseases: Disease[] = [
  { id: 'influenza', weight: 3, symptoms: fluLike, drugs: ['oseltamivir', 'paracetamol'] },
  // Only age tells it from influenza.
  { id: 'pneumonia', weight: 12, symptoms: fluLike, drugs: ['amoxicillin', 'paracetamol'], fromAge: 65 },
  {
    id: 'commonCold',
    weight: 3,
    symptoms: { runnyNose: 0.85, sneezing: 0.65, soreThroat: 0.6, cough: 0.55, fatigue: 0.25 },
    drugs: ['decongestant', 'paracetamol'],
  },
  {
    id: 'hayFever',
    weight: 2,
    symptoms: { sneezing: 0.9, runnyNose: 0.8, itchyEyes: 0.7, wheezing: 0.15 },
    drugs: ['cetirizine', 'decongestant'],
  },
  {
    id: 'strepThroat',
    weight: 1.5,
    symptoms: { soreThroat: 0.95, fever: 0.7, swollenGlands: 0.7, headache: 0.3 },
    drugs: ['amoxicillin', 'ibuprofen'],
  },
  {
    id: 'asthma',
    weight: 1.5,
    symptoms: { wheezing: 0.9, breathlessness: 0.8, cough: 0.6, chestTightness: 0.6 },
    drugs: ['salbutamol'],
  },
  {
    id: 'migraine',
    weight: 2,
    symptoms: { headache: 0.95, lightSensitivity: 0.7, nausea: 0.55, dizziness: 0.3, blurredVision: 0.3 },
    drugs: ['sumatriptan', 'ibuprofen'],
  },
  {
    id: 'gastroenteritis',
    weight: 2,
    symptoms: { diarrhoea: 0.85, nausea: 0.75, stomachPain: 0.7, fever: 0.35 },
    drugs: ['rehydrationSalts'],
  },
  {
    id: 'gastritis',
    weight: 1.5,
    symptoms: { stomachPain: 0.9, nausea: 0.6, heartburn: 0.65 },
    drugs: ['omeprazole'],
  },
  {
    id: 'diabetes',
    weight: 1.5,
    symptoms: { thirst: 0.85, frequentUrination: 0.8, fatigue: 0.6, blurredVision: 0.4 },
    drugs: ['insulin'],
  },
  {
    id: 'anaemia',
    weight: 1.5,
    symptoms: { fatigue: 0.9, paleSkin: 0.7, dizziness: 0.6, breathlessness: 0.4, headache: 0.3 },
    drugs: ['ironTablets'],
  },
  {
    id: 'eczema',
    weight: 1.5,
    symptoms: { rash: 0.9, drySkin: 0.8, itchyEyes: 0.2 },
    drugs: ['hydrocortisone', 'cetirizine'],
  },
];

export const symptoms = [...new Set(diseases.flatMap((disease) => Object.keys(disease.symptoms)))];
export const drugs = [...new Set(diseases.flatMap((disease) => disease.drugs))];

const words = (text: string) => text.split(' ');

export const towns = words('ashby brookfield cliffside dunmore eastwick fernhill glenrock highmoor');
export const colours = words('red orange yellow green blue violet');
export const givenNames = words(
  'Ada Amir Bea Carlos Chen Dara Elena Femi Grace Hana Ivan Kofi Lena Mateo Nina Omar Priya Rosa Sam Tariq Uma Zoë',
);
export const surnames = words(
  'Alder Birch Cedar Elm Hazel Holly Larch Linden Maple Oak Pine Rowan Willow Yew',
);
