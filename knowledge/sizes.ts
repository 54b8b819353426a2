import { enforce, Refusal } from './refusal.js';

export function checkPageSize(first: number): number {
  if (!Number.isInteger(first) || first < 0)
    throw new Refusal('bad-input', `first must be a whole number, 0 or more, not ${first}.`);
  enforce({ name: 'first', maximum: 1000, unit: 'results', advice: 'Ask for a page at a time.' }, first);
  return first;
}

export function checkBatchSize(size: number): number {
  enforce({ name: 'batch', maximum: 1000, unit: 'inputs', advice: 'Split it into several.' }, size);
  return size;
}
