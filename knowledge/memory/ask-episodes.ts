import { z } from 'zod';
import { latestStart } from '../../ml/episodic/history.js';
import { episodeOf } from '../../store/episodes/keys.js';
import { ALL_TIME, type Span, spanOf } from '../../store/episodes/time.js';
import type { Episode } from '../../store/records.js';
import { checkSameModel, readCursor, writeCursor } from '../cursor.js';
import { type BelievedEpisode, storedEpisode } from '../episodes/episode.js';
import { parseArgument, parsePeriod } from '../episodes/parse-time.js';
import { type EpisodePage, episodeShape, outcomeOf, readEpisodes } from '../episodes/timeline.js';
import type { Origin } from '../fact.js';
import type { Knowledge } from '../knowledge.js';
import { once } from '../once.js';
import type { Outcome, Pattern } from '../outcome.js';
import { enforce, Refusal } from '../refusal.js';
import { checkPageSize, checkProbability } from '../sizes.js';
import { spanOfSteps, stepOf } from './calendar.js';
import { byEpisodeLikelihood, type EpisodeRanking, predictEpisodes, vantagesIn } from './predict-episodes.js';

export interface EpisodeQuestion extends Pattern {
  /** Stored and predicted, if left out. */
  origins?: readonly Origin[];
  minProbability?: number;
  first: number;
  after?: string;
}

export type MergedPage = EpisodePage<Outcome | 'outside-record'>;

const PERIODS_AHEAD = { name: 'periods', maximum: 400, unit: 'periods', advice: 'Look less far ahead.' };

/** Who or what at a time. */
export function episodesAt(
  knowledge: Knowledge,
  query: EpisodeQuestion & { time: string },
): Promise<MergedPage> {
  const span = parseArgument('time', query.time);
  const predict = () => predictEpisodes(knowledge, query, (memory) => vantagesIn(memory, span), true);
  return merge(knowledge, query, { name: 'at', span }, predict);
}

/** When a triple held. */
export function whenHeld(
  knowledge: Knowledge,
  query: EpisodeQuestion & Required<Pattern> & { from?: string; to?: string },
): Promise<MergedPage> {
  const span = parsePeriod(query);
  const predict = () =>
    predictEpisodes(
      knowledge,
      query,
      (memory) => {
        const trained = spanOfSteps(memory.calendar, 0, memory.calendar.stepCount - 1);
        const latest =
          latestStart(memory.history, memory.calendar.stepCount - 1 + memory.memory.maxHorizon) ?? 0;
        const reach = spanOfSteps(
          memory.calendar,
          span.to === undefined ? latest : latest + memory.memory.maxHorizon,
        );
        const [from, to] = [
          Math.max(span.from ?? -Infinity, trained.from),
          Math.min(span.to ?? Infinity, reach.to),
        ];
        return from <= to ? vantagesIn(memory, { from, to }) : [];
      },
      false,
    );
  return merge(knowledge, query, { name: 'when', span }, predict);
}

/** What starts in the periods after the one that holds `since`, which by default is the latest up to now with an episode. */
export async function nextEpisodes(
  knowledge: Knowledge,
  query: EpisodeQuestion & { since?: string; periods: number },
): Promise<MergedPage> {
  const { periods } = query;
  if (!Number.isInteger(periods) || periods < 1)
    throw new Refusal('bad-input', `periods must be a whole number, 1 or more, not ${periods}.`);
  enforce(PERIODS_AHEAD, periods);
  const instant = query.since === undefined ? Date.now() : parseArgument('since', query.since).to;
  const memory = await knowledge.inference.memory?.();
  let [since, span]: [number, Partial<Span>] = [0, { from: instant + 1 }];
  if (memory) {
    since = stepOf(memory.calendar, instant);
    if (query.since === undefined) since = latestStart(memory.history, since) ?? since;
    span = spanOfSteps(memory.calendar, since + 1, since + periods);
  }
  const ahead = Array.from(
    { length: periods },
    (_, i) => memory?.forecastOf(since + 1 + i, since) ?? [],
  ).flat();
  const predict = () => predictEpisodes(knowledge, query, () => ahead, true);
  return merge(
    knowledge,
    query,
    { name: 'next', span, onlyStarts: true, given: [query.since, periods] },
    predict,
  );
}

const positionShape = z.union([
  episodeShape.extend({ object: z.string(), probability: z.number(), version: z.string() }),
  episodeShape.extend({ version: z.undefined().optional() }),
]);

interface Listing {
  name: string;
  /** Where the stored episodes are looked for. */
  span: Partial<Span>;
  /** Leaves out those that began earlier. */
  onlyStarts?: boolean;
  /** What a cursor is tied to, if the span may move between pages. */
  given?: unknown;
}

/** A place in the order of episodes, which spares reading all the intervals that began earlier and still hold. */
function placeBefore(instant: number): Episode {
  const start = new Date(Math.min(instant - 1, ALL_TIME.to)).toISOString();
  return { subject: '', predicate: '', object: '', start, end: start };
}

/** As with facts: the stored episodes, then the predicted ones by falling probability. */
async function merge(
  knowledge: Knowledge,
  query: EpisodeQuestion,
  { name, span, onlyStarts, given = span }: Listing,
  predict: () => Promise<EpisodeRanking>,
): Promise<MergedPage> {
  const { subject, predicate, object, origins = ['stored', 'predicted'], minProbability = 0 } = query;
  const first = checkPageSize(query.first);
  checkProbability('minProbability', minProbability);
  const filters = [name, given, subject, predicate, object, origins.toSorted(), minProbability];
  const after = query.after === undefined ? undefined : readCursor(filters, query.after, positionShape);
  const afterPredicted = after?.version === undefined ? undefined : after;
  const ranking = once(predict);

  const found: BelievedEpisode[] = [];
  if (origins.includes('stored') && !afterPredicted) {
    const place = after ?? (onlyStarts ? placeBefore(span.from!) : undefined);
    const request = { subject, predicate, object, ...span, after: place };
    for await (const episodes of readEpisodes(knowledge.store, request, first + 1)) {
      found.push(
        ...episodes.filter((own) => !onlyStarts || spanOf(own).from >= span.from!).map(storedEpisode),
      );
      if (found.length > first) break;
    }
  }
  if (origins.includes('predicted') && found.length <= first) {
    const { predictions, version } = await ranking();
    if (afterPredicted) checkSameModel(afterPredicted.version, version);
    const isListed = (own: (typeof predictions)[number]) =>
      own.probability >= minProbability && (!afterPredicted || byEpisodeLikelihood(afterPredicted, own) < 0);
    found.push(...predictions.filter(isListed).slice(0, first + 1));
  }

  const nodes = found.slice(0, first);
  const last = nodes.at(-1);
  const place = last?.origin === 'predicted' && {
    probability: last.probability,
    version: (await ranking()).version,
  };
  return {
    nodes,
    pageInfo: {
      hasNextPage: found.length > first,
      endCursor: last ? writeCursor(filters, { ...episodeOf(last), ...place }) : query.after,
    },
    async outcome() {
      const outcome = await outcomeOf(knowledge, query);
      return outcome === 'ok' && origins.includes('predicted')
        ? ((await ranking()).silence ?? outcome)
        : outcome;
    },
  };
}
