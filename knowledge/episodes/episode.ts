import { episodeOf } from '../../store/episodes/keys.js';
import type { Episode, Provenance, SourcedEpisode } from '../../store/records.js';
import type { Origin } from '../fact.js';
import type { Vantage } from '../memory/live-memory.js';

/** An episode, and what is believed of it. */
export interface BelievedEpisode extends Episode {
  origin: Origin;
  /** Of a predicted episode. */
  probability?: number;
  /** The step that the model was asked about, and the last one that it looked at. */
  vantage?: Vantage;
  /** Of a stored one. */
  provenance?: Provenance[];
}

export function storedEpisode(episode: SourcedEpisode): BelievedEpisode {
  return { ...episodeOf(episode), origin: 'stored', provenance: episode.provenance };
}
