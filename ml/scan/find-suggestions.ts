import type { Member } from '../compute/member.js';
import { fractionOf, mix } from '../compute/random.js';
import { answerCount, hasEdge, isForward, predicateOf } from '../graph/graph.js';
import type { Model } from '../model.js';
import { confidenceOf } from '../paths/path-rules.js';
import { bodiesOf, buildTrie } from '../paths/path-trie.js';
import { PathWalker } from '../paths/path-walker.js';
import { takesOneAnswer } from '../paths/slot-profile.js';
import type { CataloguedView } from '../scorer/catalogue.js';
import { sampleMembers } from '../scorer/members.js';
import { Scorer } from '../scorer/scorer.js';
import { TopItems } from '../scorer/top-items.js';

export interface Suggestion {
  subject: number;
  link: number;
  object: number;
  logit: number;
}

/** Over the whole graph, shared out by the square root of the slots' sizes. */
const MAX_QUESTIONS = 6000;
/** The questions that those are picked from, shared out alike. */
const MAX_CONSIDERED = 1e7;
const QUESTIONS_PER_EDGE = 0.2;
const ANSWERS_PER_QUESTION = 3;
const SURE_CONFIDENCE = 0.3;
const SURE_RULES = 8;

/**
 * The best answers to the most promising questions: those where a sure rule concludes something missing, or where
 * one answer is usual and there is none. The same link may come up from both of its ends.
 */
export function findSuggestions(
  member: Member,
  { model, view }: { model: Model; view: CataloguedView },
): Suggestion[] {
  const { graph, hashes } = view;
  const { rules } = model.learned;
  const scorer = new Scorer(member.arena, model.learned, model.networks, view);
  const walker = new PathWalker(graph);
  const claims = rules.map(({ profile }, slot) =>
    model.abstains[predicateOf(slot)] ? 0 : Math.sqrt(profile.holders),
  );
  const questions = Math.min(MAX_QUESTIONS, QUESTIONS_PER_EDGE * graph.neighbours.length);
  const total = claims.reduce((a, b) => a + b);

  return Array.from(member.claim(rules.length), (slot) => {
    if (claims[slot] === 0) return [];
    const { paths, profile } = rules[slot];
    const sure = bodiesOf(paths.trie)
      .map((body, rule) => ({ body, confidence: confidenceOf(paths.hits[rule], paths.cases[rule]) }))
      .filter(({ confidence }) => confidence >= SURE_CONFIDENCE)
      .sort((a, b) => b.confidence - a.confidence)
      .slice(0, SURE_RULES);
    const trie = buildTrie(sure.map(({ body }) => body));
    const members = sampleMembers(view.catalogue, slot, Math.ceil((MAX_CONSIDERED * claims[slot]) / total));
    const gapPromise = takesOneAnswer(profile) ? profile.holders / members.count : 0;

    const top = new TopItems(Math.ceil((questions * claims[slot]) / total));
    for (const entity of members.entities) {
      let promise = answerCount(graph, entity, slot) === 0 ? gapPromise : 0;
      walker.walk(trie, entity);
      for (const end of walker.ends) {
        if (hasEdge(graph, entity, slot, end)) continue;
        walker.forEachMatch(end, (rule) => (promise = Math.max(promise, sure[rule].confidence)));
      }
      top.offer(entity, promise + 1e-3 * fractionOf(mix(hashes[entity], slot)));
    }
    return top.items().flatMap((entity) =>
      scorer
        .rank(entity, slot)
        .slice(0, ANSWERS_PER_QUESTION)
        .map(({ answer, logit }) => {
          const [subject, object] = isForward(slot) ? [entity, answer] : [answer, entity];
          return { subject, link: predicateOf(slot), object, logit };
        }),
    );
  }).flat();
}
