import { isForward, predicateOf } from '../graph/graph.js';
import { confidenceOf } from '../paths/path-rules.js';
import { MAX_PAIR_EPISODES } from './count-features.js';
import { type History, Timeline } from './history.js';
import { SURROUNDINGS } from './path-features.js';
import { centreOf, type Question } from './question.js';
import { BANDS, bodyOf, lagsOf, MAX_LAG, rhythmOf, SequenceTable, type TimeRules } from './time-rules.js';

/** Something that speaks for an episode, with the edges that it rests on. */
export type EpisodeSupport = { edges: number[] } & (
  | {
      kind: 'sequence';
      body: number;
      isReversed: boolean;
      lags: [number, number];
      hits: number;
      cases: number;
    }
  | { kind: 'rhythm'; gap: number; hits: number; cases: number }
  | { kind: 'path'; via: number }
);

const MAX_EDGES = 5;
/** A rule that held just once says nothing. */
const MIN_HITS = 2;
/** Every gap has some returns, so a rhythm is cited only where its gap stands out this much from the one before. */
const RHYTHM_LEAD = 2;

/** The rules that match, by their rate for one step, and then the paths. The question is asked from the subject. */
export function findSupport(
  history: History,
  rules: TimeRules,
  question: Question,
  object: number,
): EpisodeSupport[] {
  const { entity, slot, step, known } = question;
  const timeline = new Timeline(history);
  timeline.known = known;
  const sequences = new SequenceTable(rules);
  sequences.turnTo(predicateOf(slot));
  const distanceOf = (edge: number) => Math.abs(timeline.lagOf(edge, step));
  const nearestFirst = (own: Timeline, limit: number) =>
    [...own.near(centreOf(question), limit).list()].sort((a, b) => distanceOf(a) - distanceOf(b));
  const between = nearestFirst(timeline.ofPair(entity, object), MAX_PAIR_EPISODES);

  const found = new Map<number, { rate: number; support: EpisodeSupport }>();
  for (const edge of between) {
    const [own, lag] = [history.slots[edge], timeline.lagOf(edge, step)];
    const body = bodyOf(own, slot, lag);
    if ((own === slot && lag === 0) || Math.abs(lag) > MAX_LAG || sequences.hits[body] < MIN_HITS) continue;
    const support: EpisodeSupport = {
      kind: 'sequence',
      body: predicateOf(own),
      isReversed: !isForward(own),
      lags: lagsOf(body % BANDS),
      hits: sequences.hits[body],
      cases: rules.cases[body],
      edges: [],
    };
    if (!found.has(body)) found.set(body, { rate: sequences.rates[body], support });
    const { edges } = found.get(body)!.support;
    if (edges.length < MAX_EDGES) edges.push(edge);
  }

  const latest = between.find((edge) => history.slots[edge] === slot && timeline.lagOf(edge, step) > 0);
  if (latest !== undefined) {
    const gap = distanceOf(latest);
    const [rhythm, before] = [gap, gap - 1].map((own) => rhythmOf(rules, predicateOf(slot), own));
    const rate = confidenceOf(rhythm.hits, rhythm.cases);
    if (
      gap > 1 &&
      rhythm.hits >= MIN_HITS &&
      rate > RHYTHM_LEAD * confidenceOf(before.hits + 1, before.cases)
    )
      found.set(-1, { rate, support: { kind: 'rhythm', gap, ...rhythm, edges: [latest] } });
  }

  const onward = nearestFirst(timeline.ofEntity(object), SURROUNDINGS);
  const paths = new Map<number, EpisodeSupport>();
  for (const edge of nearestFirst(timeline.ofEntity(entity), SURROUNDINGS)) {
    const via = history.partners[edge];
    const second = onward.find((other) => history.partners[other] === via);
    if (second !== undefined && via !== entity && via !== object && !paths.has(via))
      paths.set(via, { kind: 'path', via, edges: [edge, second] });
  }
  const byRate = [...found.values()].sort((a, b) => b.rate - a.rate);
  return [...byRate.map(({ support }) => support), ...paths.values()];
}
