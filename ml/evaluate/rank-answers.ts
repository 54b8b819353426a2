import type { Member } from '../compute/member.js';
import { sharedFloats } from '../compute/shared-arrays.js';
import type { Team } from '../compute/team.js';
import { type Graph, hasEdge, predicateOf, type Triples } from '../graph/graph.js';
import { countOf } from '../graph/triples.js';
import type { Model } from '../model.js';
import type { CataloguedView } from '../scorer/catalogue.js';
import { type Answer, Scorer } from '../scorer/scorer.js';
import { meanRank, questionAt, type Ranks } from './ranks.js';

interface Job {
  model: Model;
  view: CataloguedView;
  triples: Triples;
  /** The true triples, which do not count as rivals. They include `triples`. */
  known: Graph;
}

/** Ranks each answer in the list that its question is served. */
export async function rankByScorer(team: Team, job: Job): Promise<Ranks> {
  const ranks = sharedFloats(countOf(job.triples) * 2).fill(Infinity);
  await team.run(rankServedLists, { ...job, ranks });
  return ranks;
}

export function rankServedLists(
  member: Member,
  { model, view, triples, known, ranks }: Job & { ranks: Ranks },
) {
  const scorer = new Scorer(member.arena, model.learned, model.networks, view);
  const placesByQuestion = new Map<string, number[]>();
  ranks.forEach((_, place) => {
    const { entity, slot } = questionAt(triples, place);
    const key = `${entity} ${slot}`;
    if (!placesByQuestion.get(key)?.push(place)) placesByQuestion.set(key, [place]);
  });
  const groups = [...placesByQuestion.values()];
  for (const group of member.claim(groups.length)) {
    const { entity, slot } = questionAt(triples, groups[group][0]);
    if (model.abstains[predicateOf(slot)]) continue;
    const rankOf = ranksIn(scorer.rank(entity, slot), (answer) => hasEdge(known, entity, slot, answer));
    for (const place of groups[group]) ranks[place] = rankOf(questionAt(triples, place).answer);
  }
}

/** Gives a true answer's rank among the wrong ones in a list: Infinity if it is not listed. */
export function ranksIn(list: Answer[], isTrue: (answer: number) => boolean): (answer: number) => number {
  const rivals = list.filter(({ answer }) => !isTrue(answer));
  return (answer) => {
    const own = list.find((listed) => listed.answer === answer)?.logit;
    if (own === undefined) return Infinity;
    return meanRank(
      rivals.filter(({ logit }) => logit > own).length,
      rivals.filter(({ logit }) => logit === own).length,
    );
  };
}
