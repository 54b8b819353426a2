import { enforce, Refusal } from './refusal.js';

export function checkPageSize(first: number): number {
  if (!Number.isInteger(first) || first < 0)
    throw new Refusal('bad-input', `first must be a whole number, 0 or more, not ${first}.`);
  enforce({ name: 'first', maximum: 1000, unit: 'results', advice: 'Ask for a page at a time.' }, first);
  return first;
}

export function checkProbability(name: string, value: number): void {
  if (!(value >= 0 && value <= 1))
    throw new Refusal('bad-input', `${name} must be from 0 to 1, not ${value}.`);
}

export function checkBatchSize(size: number): number {
  enforce({ name: 'batch', maximum: 1000, unit: 'inputs', advice: 'Split it into several.' }, size);
  return size;
}
