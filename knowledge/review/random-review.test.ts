import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { tripleInput } from '../../server/testing/review-desk.js';
import type { Triple } from '../../store/records.js';
import type { Store } from '../../store/store.js';
import { tripleKey } from '../../store/triple-key.js';
import { describeEachStore } from '../../testing/stores.js';
import { eraseEntities } from '../erase-entities.js';
import { isLink, statedFact } from '../fact.js';
import type { Knowledge } from '../knowledge.js';
import { Refusal } from '../refusal.js';
import { type Decision, ReviewModel } from '../testing/review-model.js';
import { tablePredictor } from '../testing/table-predictor.js';
import { addFacts, refuteFacts, removeFacts } from '../write-facts.js';
import { listAudit } from './audit.js';
import { decide, verdictOn } from './decide.js';
import { undo } from './undo.js';

// Few enough that steps often collide.
const ids = ['7', '007', 'a"\u{1f600}'];
const triples: Triple[] = ids
  .slice(0, 2)
  .flatMap((subject) =>
    [...ids, { text: '7', datatype: 'integer' }].map((object) => ({ subject, predicate: 'has', object })),
  );
const predictor = tablePredictor({
  rows: triples.filter(isLink).map(({ subject, predicate, object }) => [subject, predicate, object, 0.5]),
});

const triple = fc.constantFrom(...triples);
const batch = <Item>(item: fc.Arbitrary<Item>) => fc.array(item, { minLength: 1, maxLength: 2 });
const source = fc.constantFrom('lab', 'ward');
const decision: fc.Arbitrary<Decision> = fc.oneof(
  {
    weight: 4,
    arbitrary: fc.record({
      triple,
      verdict: fc.constantFrom('wrong', 'right', 'unsure', 'accept', 'reject'),
    }),
  },
  fc.record({ triple, verdict: fc.constant('replace'), replacement: triple }),
);
const kind = <Kind extends string>(name: Kind) => fc.constant(name);
const step = fc.oneof(
  { weight: 6, arbitrary: fc.record({ kind: kind('add'), triples: batch(triple), source }) },
  {
    weight: 2,
    arbitrary: fc.record({
      kind: kind('refute'),
      triples: batch(triple),
      source,
      replaceStored: fc.boolean(),
    }),
  },
  { weight: 3, arbitrary: fc.record({ kind: kind('remove'), triples: batch(triple) }) },
  {
    weight: 16,
    arbitrary: fc.record({
      kind: kind('decide'),
      decisions: fc.oneof(batch(decision), fc.tuple(decision)),
      steward: fc.constantFrom('Ann', 'Bob'),
    }),
  },
  // Counted back from the latest verdict.
  { weight: 8, arbitrary: fc.record({ kind: kind('undo'), back: fc.nat(2) }) },
  { weight: 1, arbitrary: fc.record({ kind: kind('erase'), id: fc.constantFrom(...ids) }) },
);
type Step = typeof step extends fc.Arbitrary<infer Value> ? Value : never;

// Both stores get the same steps, and are held to the model after each, so all three agree.
describeEachStore('Random writes, verdicts, undos and erasures', (openEmpty) => {
  test('do what a model in memory does', async () => {
    const seen = new Set<string>();
    await fc.assert(
      fc.asyncProperty(fc.array(step, { minLength: 100, maxLength: 100 }), async (steps) => {
        const { store } = await openEmpty();
        const knowledge = { store, inference: { current: () => Promise.resolve(predictor) } };
        const model = new ReviewModel(triples);
        for (const next of steps) {
          const [real, imagined] = waysToTake(next, knowledge, model);
          const outcome = await real().then(() => 'done', refusedOrThrown);
          expect(outcome).toBe(model.attempt(imagined));
          await expectSame(knowledge, model);
          seen.add(`${next.kind} ${outcome}`);
          for (const { action } of model.trail) seen.add(action);
        }
      }),
      { seed: 1, numRuns: 3 },
    );
    const refusals = ['add', 'refute', 'decide', 'undo'].map((name) => `${name} refused`);
    const actions = 'wrong right replace unsure accept reject undo remove refute erase'.split(' ');
    expect([...seen]).toEqual(expect.arrayContaining([...refusals, ...actions]));
  });
});

function refusedOrThrown(error: unknown): string {
  if (error instanceof Refusal) return 'refused';
  throw error;
}

/** The step for a store, and for the model. */
function waysToTake(
  step: Step,
  knowledge: Knowledge & { store: Store },
  model: ReviewModel,
): [() => Promise<unknown>, () => void] {
  switch (step.kind) {
    case 'add':
    case 'refute': {
      const inputs = step.triples.map((one) => ({ ...tripleInput(one), source: step.source }));
      const replaceStored = step.kind === 'refute' && step.replaceStored;
      const status = step.kind === 'add' ? 'stored' : 'refuted';
      return [
        () =>
          step.kind === 'add'
            ? addFacts(knowledge, inputs)
            : refuteFacts(knowledge, inputs, { replaceStored }),
        () => step.triples.forEach((one) => model.state(one, status, step.source, replaceStored)),
      ];
    }
    case 'remove':
      return [
        () => removeFacts(knowledge, step.triples.map(tripleInput)),
        () => step.triples.forEach((one) => model.remove(one)),
      ];
    case 'decide': {
      const inputs = step.decisions.map(({ triple, verdict, replacement }) => ({
        triple: tripleInput(triple),
        verdict,
        replacement: replacement && tripleInput(replacement),
      }));
      return [
        () => decide(knowledge, inputs, step.steward),
        () => step.decisions.forEach((one) => model.decide(one, step.steward)),
      ];
    }
    case 'undo': {
      const others = ['undo', 'remove', 'refute', 'erase'];
      const verdicts = model.trail.flatMap(({ action }, index) => (others.includes(action) ? [] : index + 1));
      const id = verdicts.at(-1 - step.back) ?? model.trail.length + 1;
      return [() => undo(knowledge, [String(id)], {}), () => model.undo(id)];
    }
    case 'erase':
      return [
        async () => {
          // So that it is always found.
          await knowledge.store.write((transaction) =>
            transaction.describeEntities([{ id: step.id, types: [] }]),
          );
          await eraseEntities(knowledge, [step.id]);
        },
        () => model.erase(step.id),
      ];
  }
}

async function expectSame(knowledge: Knowledge, model: ReviewModel): Promise<void> {
  const held = await Promise.all(
    (await knowledge.store.statements(triples)).map(async (statement) => [
      statement?.status,
      statement?.provenance.map(({ source }) => source) ?? [],
      statement && (await verdictOn(knowledge, statedFact(statement)))?.id,
    ]),
  );
  const believed = triples.map((one) => model.of(one));
  expect(held).toEqual(
    believed.map(({ status, sources, verdict }) => [status, sources, verdict?.id.toString()]),
  );

  const { nodes } = await listAudit(knowledge, { first: 1000 });
  const trail = nodes
    .reverse()
    .map(({ action, triple, replacement }) => [
      action,
      ...[triple, replacement].flatMap((one) => (one ? tripleKey(one) : [])),
    ]);
  expect(trail).toEqual(model.trail.map(({ action, triples }) => [action, ...triples.map(tripleKey)]));
}
