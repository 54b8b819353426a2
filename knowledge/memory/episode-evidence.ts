import { OPEN } from '../../ml/episodic/episodes.js';
import { type EpisodeSupport, findSupport } from '../../ml/episodic/find-support.js';
import { forwardSlot } from '../../ml/graph/graph.js';
import { spanOf } from '../../store/episodes/time.js';
import { verbOf } from '../english.js';
import { type BelievedEpisode, storedEpisode } from '../episodes/episode.js';
import type { Knowledge } from '../knowledge.js';
import { labelOf } from '../labels.js';
import { checkPageSize } from '../sizes.js';
import { type Grain, stepOf } from './calendar.js';
import type { LiveMemory } from './live-memory.js';

export interface EpisodeEvidence {
  summary: string;
  /** Of a counted rule. */
  hits?: number;
  cases?: number;
  episodes: BelievedEpisode[];
}

/** What speaks most for a stored or predicted episode, in sentences, with the stored episodes that each rests on. */
export async function findEpisodeEvidence(
  knowledge: Knowledge,
  episode: BelievedEpisode,
  first: number,
): Promise<EpisodeEvidence[]> {
  checkPageSize(first);
  const memory = await knowledge.inference.memory?.();
  if (!memory || typeof episode.object !== 'string') return [];
  const [entity, object] = [episode.subject, episode.object].map((id) => memory.entityNumber(id));
  const predicate = memory.predicateNumbers.get(episode.predicate);
  if (entity === undefined || object === undefined || predicate === undefined) return [];

  const { vantage = { step: stepOf(memory.calendar, spanOf(episode).from), known: OPEN } } = episode;
  const question = { ...vantage, entity, slot: forwardSlot(predicate) };
  const supports = findSupport(memory.history, memory.memory.recollection.rules, question, object).slice(
    0,
    first,
  );
  const cited = await Promise.all(
    supports.map(async (support) => {
      const found = await Promise.all(support.edges.map((edge) => memory.episodeAt(knowledge.store, edge)));
      const episodes = found.filter((own) => own !== undefined).map(storedEpisode);
      // The model's history can lag behind the store, which is the truth.
      if (episodes.length < found.length) return [];
      const counts = support.kind !== 'path' && { hits: support.hits, cases: support.cases };
      return { summary: await word(knowledge, memory, episode.predicate, support), ...counts, episodes };
    }),
  );
  return cited.flat();
}

async function word(knowledge: Knowledge, memory: LiveMemory, predicate: string, support: EpisodeSupport) {
  const { grain } = memory.calendar;
  if (support.kind === 'path')
    return `Both have episodes with ${await labelOf(knowledge, memory.entities[support.via])}, among their nearest in time.`;

  const predicates = await knowledge.store.predicates();
  const clause = (id: string, from = 'A', to = 'B') => {
    const { singular, complement } = verbOf(predicates.find((own) => own.id === id)?.label ?? id);
    return `${from} ${singular}${complement} ${to}`;
  };
  const share = `In ${support.hits.toLocaleString('en')} of ${support.cases.toLocaleString('en')} cases`;
  if (support.kind === 'rhythm')
    return `${share} where ${clause(predicate)} and ${steps(support.gap, grain)} go by, it then happens again.`;
  const body = memory.predicates[support.body];
  const condition = support.isReversed ? clause(body, 'B', 'A') : clause(body);
  return `${share} where ${condition}, ${clause(predicate)} ${wordLags(support.lags, grain)}.`;
}

const steps = (count: number, grain: Grain) => `${count} ${grain}${count === 1 ? '' : 's'}`;

function wordLags([nearest, furthest]: number[], grain: Grain): string {
  if (nearest === 0) return `in the same ${grain}`;
  const from = nearest === furthest ? '' : `${Math.abs(nearest)} to `;
  return `${from}${steps(Math.abs(furthest), grain)} ${nearest > 0 ? 'later' : 'earlier'}`;
}
