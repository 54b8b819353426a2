import { LiveGraph } from '../knowledge/inference/live-graph.js';
import type { RankingQuality } from '../knowledge/inference/model-report.js';
import type { ModelVersion } from '../knowledge/inference/model-version.js';
import {
  distinctLinks,
  encodeLinks,
  type GraphSource,
  readSnapshot,
} from '../knowledge/inference/snapshot.js';
import { Vocabulary } from '../knowledge/inference/vocabulary.js';
import { popularityRanker } from '../ml/evaluate/popularity.js';
import { rankByScorer } from '../ml/evaluate/rank-answers.js';
import { rankByFactors } from '../ml/evaluate/rank-by-factors.js';
import { qualityOf, questionAt, type Ranks } from '../ml/evaluate/ranks.js';
import { buildGraph, forwardSlot, hasEdge, type Triples } from '../ml/graph/graph.js';
import { countOf, filterTriples, joinTriples, triplesIn } from '../ml/graph/triples.js';
import { startTeam } from '../ml/start-team.js';
import type { Triple } from '../store/records.js';

export interface Evaluation extends RankingQuality {
  factorsAlone: RankingQuality;
  popularity: RankingQuality;
  /** How many of the facts are stored. No list offers those, so they score zero. */
  alreadyStored: number;
}

/**
 * Ranks each fact's object and subject in the lists that would be served. Stored facts, the other facts under test
 * and those of `filter` do not count as rivals. A fact that no list can hold scores zero.
 */
export async function evaluate(
  store: GraphSource,
  { model, names, arena }: ModelVersion,
  { facts, filter = [], threads }: { facts: Triple[]; filter?: Triple[]; threads?: number },
): Promise<Evaluation> {
  const links = distinctLinks(facts);
  if (links.length === 0) throw new Error('There are no facts between entities to evaluate');
  const vocabulary = new Vocabulary(names);
  const { view } = (await LiveGraph.open(arena, model, vocabulary, await readSnapshot(store))).live;
  const { graph } = view;
  const triples = encodeLinks(links, vocabulary);
  const everything = joinTriples(triplesIn(graph), triples, encodeLinks(distinctLinks(filter), vocabulary));
  const known = buildGraph(everything, graph.entityCount, vocabulary.signature.predicateCount);
  const overAllFacts = (ranks: Ranks) =>
    qualityOf([...ranks, ...Array<number>(2 * links.length - ranks.length).fill(Infinity)]);
  const where = (keep: (subject: number, slot: number, object: number) => boolean): Triples =>
    filterTriples(triples, (i) =>
      keep(triples.subjects[i], forwardSlot(triples.predicates[i]), triples.objects[i]),
    );

  await using team = await startTeam(threads, arena);
  const ranks = await rankByScorer(team, { model, view, triples, known });
  const { factors } = model.learned;
  const withVectors = where((subject, _, object) => Math.max(subject, object) < factors.entities.rows);
  const popularityRankOf = popularityRanker(graph, known);
  const popularityRanks = ranks.map((_, place) => {
    const { entity, slot, answer } = questionAt(triples, place);
    return popularityRankOf(entity, slot, answer);
  });
  return {
    ...overAllFacts(ranks),
    factorsAlone: overAllFacts(await rankByFactors(team, factors, withVectors, known)),
    popularity: overAllFacts(popularityRanks),
    alreadyStored: countOf(where((subject, slot, object) => hasEdge(graph, subject, slot, object))),
  };
}
