import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { Readable } from 'node:stream';
import type { OpenEmpty } from '../../testing/stores.js';
import { dayNumber } from '../episodes/day-counts.js';
import { episodeKey, episodeOf } from '../episodes/keys.js';
import { spanOf } from '../episodes/time.js';
import type { Part } from '../dump.js';
import type { Episode } from '../records.js';
import { importShelf } from '../shelves.js';
import type { EpisodeCount, EpisodeRequest, Store } from '../store.js';
import { awkwardIds, awkwardLiterals, collect, given, triple } from './examples.js';

const episode = (subject: string, object: Episode['object'], start: string, end: string | null = start) => ({
  ...triple(subject, 'saw', object),
  start,
  end,
});
const add = (store: Store, episodes: Episode[], provenance = given) =>
  store.write((transaction) => transaction.addEpisodes(episodes, provenance));
const inOrder = (episodes: Episode[]) =>
  episodes.map(episodeOf).sort((a, b) => (episodeKey(a) < episodeKey(b) ? -1 : 1));
const scan = async (store: Store, importId?: string) => inOrder(await collect(store.allEpisodes(importId)));

async function allPages(store: Store, request: EpisodeRequest): Promise<Episode[]> {
  const episodes: Episode[] = [];
  for (;;) {
    const [page] = await store.episodePages([{ ...request, after: episodes.at(-1) }]);
    episodes.push(...page.map(episodeOf));
    if (page.length < request.limit) return episodes;
  }
}

function summed(counts: EpisodeCount[]) {
  const sums: Record<string, number> = {};
  for (const { day, predicate, count } of counts)
    sums[day + predicate] = count + (sums[day + predicate] ?? 0);
  return sums;
}

export function episodeSuite(openEmpty: OpenEmpty): void {
  test('episodes keep their text and provenance, create what they name, and are no facts', async () => {
    const { store } = await openEmpty();
    const episodes = [
      ...awkwardIds.map((id) => episode(id, id, '2020-01-31T09:30:00.25+02:00')),
      ...awkwardLiterals.map((literal) => episode('jack', literal, '0001-02', '9999')),
    ];
    const other = { ...given, source: 'other', importId: 'file' };
    expect(await add(store, [...episodes, episodes[0]])).toEqual([...episodes.map(() => false), true]);
    expect(await add(store, [episodes[0], episodes[0]], other)).toEqual([true, true]);

    expect(await scan(store)).toEqual(inOrder(episodes));
    expect(await scan(store, 'file')).toEqual([episodes[0]]);
    expect(
      await store.episodes([episodes[0], { ...episodes[0], end: null }, episode('', 'b', 'soon')]),
    ).toEqual([{ ...episodes[0], provenance: [given, other] }, undefined, undefined]);
    expect(await store.notes(importShelf, ['file'])).toMatchObject([{ facts: 0, episodes: 1 }]);
    expect(await store.entities(['007'])).toEqual([{ id: '007', types: [] }]);
    expect(await store.predicates()).toEqual([{ id: 'saw' }]);
    expect(await collect(store.allStatements())).toEqual([]);
  });

  test.each([
    ['2020-02-30', null, /not a time/],
    ['2020-01-01', '31 Jan 2020', /not a time/],
    ['0000-01-01T00:00:00+01:00', null, /not a time/],
    ['2020-01-02', '2020-01-01T23:59:59Z', /before the start/],
  ])('an episode from %s to %s is refused, with its batch', async (start, end, message) => {
    const { store } = await openEmpty();
    await expect(add(store, [episode('a', 'b', '2020'), episode('a', 'b', start, end)])).rejects.toThrow(
      message,
    );
    expect(await scan(store)).toEqual([]);
  });

  test('pages, scans, the log and the counts by day agree with a list in memory', async () => {
    const { store } = await openEmpty();
    const [id, predicate] = [fc.constantFrom('a', 'b', 'c'), fc.constantFrom('p', 'q')];
    const time = fc.constantFrom(
      '1969',
      '2020-01',
      '2020-01-01',
      '2020-01-01T23:00:00-02:00',
      '2020-01-02',
      '2020-03-01T00:00:00',
    );
    const anyEpisode = fc
      .record({
        subject: id,
        predicate,
        object: fc.constantFrom('a', awkwardLiterals[1]),
        start: time,
        end: fc.option(time, { freq: 3 }),
      })
      .map(episodeOf)
      .filter((one) => spanOf(one).from <= spanOf(one).to);
    const instant = time.chain((start) =>
      fc.constantFrom(...Object.values<number>({ ...spanOf({ start, end: start }) })),
    );
    const anyRequest = fc.record(
      {
        entity: id,
        subject: id,
        predicate,
        object: id,
        from: instant,
        to: instant,
        newestFirst: fc.boolean(),
        limit: fc.constant(7),
      },
      { requiredKeys: ['limit'] },
    );

    const held = new Map<string, Episode>();
    const followed = new Map<string, Episode>();
    const round = fc.tuple(
      ...[30, 25].map((size) => fc.array(anyEpisode, { minLength: size, maxLength: size })),
    );
    for (const [seed, [added, removed]] of fc.sample(round, { seed: 1, numRuns: 5 }).entries()) {
      const position = await store.logPosition();
      await add(store, added, { ...given, source: `source ${seed}` });
      await store.write((transaction) => transaction.removeEpisodes(removed));
      for (const one of added) held.set(episodeKey(one), one);
      for (const one of removed) held.delete(episodeKey(one));
      const lasting = [...held.values()].filter(
        (one) => one.end !== null && spanOf(one).to > spanOf(one).from,
      );
      const ended = new Set(lasting.map((one) => episodeKey({ ...one, end: null })));
      const expected = inOrder([...held.values()].filter((one) => !ended.has(episodeKey(one))));

      expect(await scan(store)).toEqual(expected);
      for (const change of (await store.changesSince(position))!) {
        if (change.kind === 'episode-stored') followed.set(episodeKey(change.episode), change.episode);
        if (change.kind === 'episode-removed') followed.delete(episodeKey(change.episode));
      }
      expect(inOrder([...followed.values()])).toEqual(expected);

      const requests: EpisodeRequest[] = [{ limit: 7 }, ...fc.sample(anyRequest, { seed, numRuns: 8 })];
      for (const request of requests) {
        const { entity, from = -Infinity, to = Infinity } = request;
        const named = expected.filter(
          (one) =>
            (['subject', 'predicate', 'object'] as const).every(
              (part) => ({ ...one, ...request })[part] === one[part],
            ) &&
            (entity === undefined || entity === one.subject || entity === one.object),
        );
        const holding = named.filter(
          (one) => Math.max(from, spanOf(one).from) <= Math.min(to, spanOf(one).to),
        );
        expect(await allPages(store, request)).toEqual(request.newestFirst ? holding.reverse() : holding);

        const starts = named
          .map((one) => ({ day: dayNumber(spanOf(one).from), predicate: one.predicate, count: 1 }))
          .filter(({ day }) => day >= dayNumber(from) && day <= dayNumber(to));
        expect(summed(await store.episodeCounts(request))).toEqual(summed(starts));
      }
    }
  });

  test('a dump carries episodes, and an erasure takes them at both ends, superseded or not', async () => {
    const [open, closed] = [
      episode('jack', 'flu', '2020-01-01', null),
      episode('jack', 'flu', '2020-01-01', '2020-01-09'),
    ];
    const [seen, unrelated] = [episode('jill', 'jack', '2020'), episode('jill', 'flu', '2021')];
    const { store: first } = await openEmpty();
    await add(first, [open, closed, seen, unrelated], { ...given, importId: 'file' });
    const parts: Part[] = [];
    for await (const part of first.dump()) parts.push(JSON.parse(JSON.stringify(part)) as Part);

    const { store } = await openEmpty();
    await store.load(Readable.from(parts));
    expect(await scan(store)).toEqual(inOrder([closed, seen, unrelated]));
    expect(await scan(store, 'file')).toEqual(inOrder([open, closed, seen, unrelated]));
    await expect(store.load(Readable.from(parts))).rejects.toMatchObject({ code: 'NOT_EMPTY' });

    expect(await store.write((transaction) => transaction.erase(['jack']))).toMatchObject([{ episodes: 3 }]);
    expect(await scan(store, 'file')).toEqual([unrelated]);
    expect(await store.notes(importShelf, ['file'])).toMatchObject([{ episodes: 1 }]);
    expect(await store.episodeCounts({})).toMatchObject([{ predicate: 'saw', count: 1 }]);
  });
}
