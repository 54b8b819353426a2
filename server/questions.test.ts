import { expect, test } from '@jest/globals';
import { fillShelf } from '../knowledge/claims/shelves.js';
import { tablePredictor, triple } from '../knowledge/testing/table-predictor.js';
import { FILL } from '../store/fills.js';
import { describeEachStore } from '../testing/stores.js';
import { type TestApi, useTestApi } from './testing/test-api.js';

const ASK = `query ($target: String!, $where: [Clause!]!, $minScore: Float, $first: Int, $after: String) {
  ask(target: $target, where: $where, minScore: $minScore, first: $first, after: $after) {
    outcome cutOff certainCutOff pageInfo { hasNextPage endCursor }
    nodes { entity { id } score certain chain { negated fact { subject { id } object { id } origin } } }
  }
}`;

type End = { id: string };
interface Answers {
  outcome: string;
  cutOff: boolean;
  certainCutOff: boolean;
  pageInfo: { hasNextPage: boolean; endCursor: string };
  nodes: {
    entity: End;
    score: number;
    certain: boolean;
    chain: { negated: boolean; fact: { subject: End; object: End; origin: string } }[];
  }[];
}

const term = (text: string) => (text.startsWith('$') ? { variable: text.slice(1) } : { id: text });
function clause(text: string) {
  const [subject, predicate, object] = text.split(' ');
  return { subject: term(subject), predicate, object: term(object) };
}
const triples = (...texts: string[]) =>
  texts.map((text) => triple(...(text.split(' ') as [string, string, string])));
const scoresOf = ({ nodes }: Answers) => nodes.map(({ entity, score }) => `${entity.id} ${score.toFixed(3)}`);

const TREATMENTS = [clause('jack hasDisease $disease'), clause('$drug treats $disease')];
const SAFE_TREATMENTS = [...TREATMENTS, { not: clause('jack allergicTo $drug') }];

describeEachStore('Questions of several hops', (openEmpty) => {
  let api: TestApi;
  useTestApi(openEmpty, async (started) => {
    api = started;
    await api.state([
      ...triples(
        'jack hasDisease asthma',
        'jack allergicTo aspirin',
        'aspirin treats flu',
        'rest treats flu',
      ),
      ...triples('inhaler treats asthma', 'steroid treats asthma', 'tamiflu treats flu', 'honey treats cold'),
      triple('jack', 'age', { text: '34', datatype: 'integer' }),
    ]);
    await api.state(triples('jack allergicTo inhaler', 'jack hasDisease cold'), 'refuted');
    api.predictor = tablePredictor({
      rows: [
        ['jack', 'hasDisease', 'flu', 0.8],
        ['jack', 'hasDisease', 'cold', 0.9],
        ['tea', 'treats', 'flu', 0.5],
        ['jack', 'allergicTo', 'steroid', 0.1],
        ['jack', 'allergicTo', 'tamiflu', 0.25],
      ],
    });
  });
  const ask = async (where: object[], more?: object) =>
    (await api.ask<{ ask: Answers }>(ASK, { target: 'drug', where, ...more })).ask;

  test('put certain answers first, and give each its chain', async () => {
    const answers = await ask(SAFE_TREATMENTS);
    // Nothing is known of an allergy to rest. Honey treats only what is ruled out.
    expect(scoresOf(answers)).toEqual([
      'inhaler 1.000',
      'steroid 0.900',
      'tamiflu 0.600',
      'rest 0.400',
      'tea 0.400',
    ]);
    expect(answers).toMatchObject({ outcome: 'OK', cutOff: false, certainCutOff: false });
    expect(answers.nodes.map(({ certain }) => certain)).toEqual([true, false, false, false, false]);
    const chains = answers.nodes.map(({ chain }) =>
      chain.map(
        ({ negated, fact }) => `${negated ? 'not ' : ''}${fact.subject.id} ${fact.object.id} ${fact.origin}`,
      ),
    );
    expect(chains[0]).toEqual(['jack asthma STORED', 'inhaler asthma STORED', 'not jack inhaler REFUTED']);
    expect(chains[3]).toEqual(['jack flu PREDICTED', 'rest flu STORED', 'not jack rest UNKNOWN']);
  });

  test('take an unconfirmed fill for the guess that it is, until someone confirms it', async () => {
    const [link] = triples('jack hasDisease flu');
    const batch = `${FILL.idPrefix}1`;
    await api.store.write(async (transaction) => {
      const provenance = { source: FILL.source, importId: batch, writtenAt: '2024-01-01T00:00:00.000Z' };
      await transaction.add([{ ...link, status: 'stored' }], provenance);
      await transaction.putNotes(fillShelf, [
        { triple: link, batch, probability: 0.7, claimedBy: [], isWaiting: true },
      ]);
    });
    const certain = async () => scoresOf(await ask(TREATMENTS, { minScore: 1 }));
    expect(await certain()).toEqual(['inhaler 1.000', 'steroid 1.000']);
    expect(scoresOf(await ask(TREATMENTS))).toContain('tamiflu 0.700');
    const forFlu = clause('$drug treats flu');
    expect(scoresOf(await ask([forFlu, clause('jack hasDisease flu')]))).toContain('tamiflu 0.700');
    expect(scoresOf(await ask([forFlu, { not: clause('jack hasDisease flu') }]))).toContain('tamiflu 0.300');
    await api.state([link]);
    expect(await certain()).toContain('tamiflu 1.000');
    await api.store.write((transaction) => transaction.remove([link]));
  });

  test('filter by score, type and value, and work without a model', async () => {
    expect(scoresOf(await ask(SAFE_TREATMENTS, { minScore: 1 }))).toEqual(['inhaler 1.000']);
    await api.store.write((transaction) => transaction.describeEntities([{ id: 'rest', types: ['Advice'] }]));
    const advice = { ...TREATMENTS[1], subject: { variable: 'drug', type: 'Advice' } };
    expect(scoresOf(await ask([TREATMENTS[0], advice]))).toEqual(['rest 0.800']);
    const aged = (value: number) => [
      { ...clause('$who age -'), object: { value } },
      clause('$who allergicTo $drug'),
    ];
    expect((await ask(aged(34))).nodes[0].entity.id).toBe('aspirin');
    expect((await ask(aged(35))).nodes).toEqual([]);

    api.predictor = undefined;
    const answers = await ask(TREATMENTS);
    expect([answers.outcome, ...scoresOf(answers)]).toEqual(['NO_MODEL', 'inhaler 1.000', 'steroid 1.000']);
    expect((await ask([clause('$drug treats ?flu')])).outcome).toBe('UNKNOWN_ENTITY');
  });

  test('say that a type is misspelt, even in one branch, but not that a known one has no answer', async () => {
    await api.store.write((transaction) =>
      transaction.describeEntities([{ id: 'cold', types: ['Illness'] }]),
    );
    const typed = (type: string) => ({ ...TREATMENTS[1], subject: { variable: 'drug', type } });
    expect(await ask([TREATMENTS[0], typed('Ilness')])).toMatchObject({ outcome: 'UNKNOWN_TYPE', nodes: [] });
    expect((await ask([TREATMENTS[0], { or: [typed('Ill'), TREATMENTS[1]] }])).outcome).toBe('UNKNOWN_TYPE');
    expect(await ask([TREATMENTS[0], typed('Illness')])).toMatchObject({ outcome: 'OK', nodes: [] });

    const similar = 'query ($type: ID) { entity(id: "jack") { similar(type: $type) { similarity } } }';
    expect(await api.ask(similar, { type: 'Illness' })).toEqual({ entity: { similar: [] } });
    expect(await api.refusal(similar, { type: 'Ilness' })).toMatchObject({
      message: expect.stringContaining('No entity has the type "Ilness"'),
    });
  });

  test('come in pages, whose cursors among predictions expire with the model', async () => {
    const one = await ask(SAFE_TREATMENTS, { first: 1 });
    const two = await ask(SAFE_TREATMENTS, { first: 3, after: one.pageInfo.endCursor });
    const after = two.pageInfo.endCursor;
    const three = await ask(SAFE_TREATMENTS, { after });
    expect([one, two, three].flatMap(scoresOf)).toEqual(scoresOf(await ask(SAFE_TREATMENTS)));
    expect([two, three].map(({ pageInfo }) => pageInfo.hasNextPage)).toEqual([true, false]);
    api.predictor = tablePredictor({ rows: [], version: 'v2' });
    expect((await api.refusal(ASK, { target: 'drug', where: SAFE_TREATMENTS, after })).code).toBe(
      'CURSOR_EXPIRED',
    );
  });

  test('say when they are cut off, and still find every certain answer in few trips', async () => {
    const many = Array.from({ length: 150 }, (_, i) => i);
    await api.state(many.flatMap((i) => triples(`jack hasDisease d${i}`, `cure${i} treats d${i}`)));
    api.calls.length = 0;
    const answers = await ask(TREATMENTS, { first: 1000 });
    expect(api.calls.length).toBeLessThan(12);
    expect(answers.nodes.filter(({ certain }) => certain)).toHaveLength(152);
    expect(answers).toMatchObject({ cutOff: true, certainCutOff: false });
    // Nothing that was given up could displace a certain answer.
    expect((await ask(TREATMENTS)).cutOff).toBe(false);
  });

  test('refuse a pattern that makes no sense or is too large', async () => {
    const refusal = async (...where: object[]) => (await api.refusal(ASK, { target: 'drug', where })).message;
    const either = { or: [clause('$drug treats flu'), clause('$drug treats cold')] };
    expect(await refusal({ not: clause('jack allergicTo $drug') })).toContain('"drug" must be in a triple');
    expect(await refusal({ or: TREATMENTS })).toContain('whichever branch');
    expect(await refusal({ ...TREATMENTS[1], not: TREATMENTS[0] })).toContain('A clause has');
    expect(await refusal({ ...TREATMENTS[1], object: { id: 'a', variable: 'b' } })).toContain(
      'exactly one of',
    );
    expect(await refusal({ ...TREATMENTS[1], object: { variable: 'b', datatype: 'date' } })).toContain(
      'no datatype',
    );
    expect(await refusal()).toContain('cannot be empty');
    expect(await refusal(...Array<object>(40).fill(either))).toContain('pattern limit of 32');
    expect(
      await refusal(
        Array(20)
          .fill(0)
          .reduce((not: object) => ({ not }), either),
      ),
    ).toContain('nesting limit');
  });

  test("rerank a caller's candidates, and lose none", async () => {
    const candidates = ['cold', 'nothing', 'tea', 'flu', 'asthma', 'flu'];
    const { rerank } = await api.ask<{ rerank: { object: End; origin: string }[] }>(
      'query ($candidates: [ID!]!) { rerank(subject: "jack", predicate: "hasDisease", candidates: $candidates) { object { id } origin } }',
      { candidates },
    );
    expect(rerank.map(({ object, origin }) => `${object.id} ${origin}`)).toEqual([
      ...['asthma STORED', 'flu PREDICTED', 'flu PREDICTED', 'tea PREDICTED'],
      ...['nothing UNKNOWN', 'cold REFUTED'],
    ]);
    expect((await api.refusal('{ rerank(predicate: "treats", candidates: []) { origin } }')).code).toBe(
      'BAD_USER_INPUT',
    );
  });
});
