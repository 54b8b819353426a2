import { Timeline } from '../../ml/episodic/history.js';
import { timelessChance, type Way } from '../../ml/episodic/marginals.js';
import { forwardSlot } from '../../ml/graph/graph.js';
import { batchesOf } from '../../store/groups.js';
import { tripleOf } from '../fact.js';
import type { Link } from '../inference/predictor.js';
import type { Knowledge } from '../knowledge.js';
import { unstated } from '../predict.js';
import type { Suggestion } from '../review/dossier.js';
import { recordSuggestions } from '../review/record-findings.js';
import { checkPageSize } from '../sizes.js';
import type { LiveMemory } from './live-memory.js';

/** A triple that is left when time is taken out of the episodes' model. */
export interface TimelessFact extends Link {
  way: Way;
  score: number;
  probability: number;
}

const MIN_SUGGESTED_PROBABILITY = 0.5;
const MAX_SUGGESTIONS = 10_000;
const SUBJECTS_PER_TURN = 200;

/** A subject's timeless facts, likeliest first: for one predicate, or for each that it has episodes of. */
export async function listTimelessFacts(
  { inference, pause }: Knowledge,
  query: { subject: string; predicate?: string; way?: Way; first: number },
): Promise<TimelessFact[]> {
  const first = checkPageSize(query.first);
  const memory = await inference.memory?.();
  const subject = memory?.entityNumber(query.subject);
  if (!memory || subject === undefined) return [];
  const timeline = new Timeline(memory.history);
  // A vector outlives its episodes, whether they were removed or erased.
  if (timeline.ofEntity(subject).length === 0) return [];
  const facts: TimelessFact[] = [];
  for (const [predicate, id] of memory.predicates.entries()) {
    const isAsked =
      query.predicate === undefined
        ? timeline.ofRole(subject, forwardSlot(predicate)).length > 0
        : id === query.predicate;
    if (!isAsked || (query.way === 'starts-minus-ends' && !memory.marginals.hasIntervals)) continue;
    await pause?.();
    facts.push(...marginaliser(memory, predicate, query.way)(subject));
  }
  return facts.sort(likeliestFirst).slice(0, first);
}

/** Puts the likeliest timeless facts that nobody has stated in the stewards' queue, and counts them. */
export async function consolidate(store: Knowledge['store'], memory: LiveMemory): Promise<number> {
  const likely: TimelessFact[] = [];
  for (const predicate of memory.predicates.keys()) {
    const factsOf = marginaliser(memory, predicate);
    for (const batch of batchesOf(memory.marginals.subjectsOf(predicate), SUBJECTS_PER_TURN)) {
      const found = batch
        .flatMap(factsOf)
        .filter(({ probability }) => probability >= MIN_SUGGESTED_PROBABILITY);
      likely.push(...(await unstated({ store }, found)));
    }
  }
  const suggestions = likely
    .sort(likeliestFirst)
    .slice(0, MAX_SUGGESTIONS)
    .map((fact): Suggestion => ({
      triple: tripleOf(fact),
      probability: fact.probability,
      modelVersion: memory.version,
      consolidated: true,
    }));
  return recordSuggestions(store, 'episodes', suggestions);
}

function marginaliser(memory: LiveMemory, predicate: number, way = memory.marginals.wayFor(predicate)) {
  const { marginalWeights, heldOutShare } = memory.memory;
  const coverage = memory.coverageOf(predicate);
  const missingPerHeldOut = (1 - coverage) / (coverage * heldOutShare);
  const candidatesOf = memory.marginals.candidates(predicate, way, memory.presentStep);
  return (subject: number): TimelessFact[] =>
    candidatesOf(subject).map((candidate) => ({
      ...memory.linkOf(subject, predicate, candidate.object),
      way,
      score: candidate.score,
      probability: timelessChance(candidate, marginalWeights[way], missingPerHeldOut),
    }));
}

const likeliestFirst = (a: TimelessFact, b: TimelessFact) =>
  b.probability - a.probability || b.score - a.score;
