import { expect, test } from '@jest/globals';
import { memoryNeeded } from '../ml/training/memory-needed.js';
import { planMemory } from './plan-memory.js';

const large = { entities: 3e6, statements: 2e7 };
const forOneThread = memoryNeeded(large.entities, large.statements, 1);

test('A graph that is too large is refused with its size, its need and what there is', () => {
  expect(() => planMemory(large, { memory: 2e9 })).toThrow(
    /3,000,000 entities and 20,000,000 facts need about \d+\.\d GB of memory, of 2\.0 GB\. Run "surmise worker"/,
  );
});

test('Fewer threads are used where that makes a graph fit, unless their number is given', () => {
  expect(planMemory(large, { memory: forOneThread }).threads).toBe(1);
  expect(() => planMemory(large, { memory: forOneThread, threads: 4 })).toThrow('Unset SURMISE_THREADS');
});

test('No amount of memory holds more entities than a model can, but those without facts do not count', () => {
  expect(() => planMemory({ entities: 7e6, statements: 2e7 }, { memory: 1e12 })).toThrow(
    '6,000,000 entities',
  );
  expect(planMemory({ entities: 7e6, statements: 1000 }, { memory: 2e9, threads: 2 }).threads).toBe(2);
});
