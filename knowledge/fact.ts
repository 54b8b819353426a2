import type { Provenance, SourcedStatement, Triple } from '../store/records.js';
import type { BelievedEpisode } from './episodes/episode.js';
import type { Link, Prediction } from './inference/predictor.js';
import type { Outcome } from './outcome.js';

export type Origin = 'stored' | 'refuted' | 'predicted' | 'unknown';

/** A triple, and what is believed of it. */
export interface Fact extends Triple {
  origin: Origin;
  /** Of a predicted fact. */
  probability?: number;
  provisional?: boolean;
  /** Of a stored or refuted one. */
  provenance?: Provenance[];
  /** Why an unknown one is unknown. */
  outcome?: Outcome;
  /** What makes it hold at the time asked about, if it is not timeless. */
  episode?: BelievedEpisode;
}

export function tripleOf({ subject, predicate, object }: Triple): Triple {
  return { subject, predicate, object };
}

/** A triple as a message names it. */
export function quoted({ subject, predicate, object }: Triple): string {
  return JSON.stringify([subject, predicate, typeof object === 'string' ? object : object.text]);
}

export function isLink(triple: Triple): triple is Link {
  return typeof triple.object === 'string';
}

export function statedFact({ subject, predicate, object, status, provenance }: SourcedStatement): Fact {
  return { subject, predicate, object, origin: status, provenance };
}

export function predictedFact({ subject, predicate, object, probability, provisional }: Prediction): Fact {
  return { subject, predicate, object, origin: 'predicted', probability, provisional };
}
