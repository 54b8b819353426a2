import type { TaskDeclaration } from '../knowledge/decisions/task.js';

export const nextPrescription = {
  name: 'next-prescription',
  label: 'Next prescription',
  entityType: 'Patient',
  static: ['age'],
  sequence: ['presentedWith', 'temperature'],
  background: ['treats'],
  target: { decision: ['prescribed'] },
} satisfies TaskDeclaration;

export const admission = {
  ...nextPrescription,
  name: 'admission',
  label: 'Admission to hospital',
  target: { endpoint: ['admittedTo'], horizonDays: 90, under: ['prescribed'] },
} satisfies TaskDeclaration;
