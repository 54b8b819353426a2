import { answersOf, degreeOf, forwardSlot, inverse } from '../graph/graph.js';
import { hasLinks } from '../graph/signature.js';
import type { LiveView } from '../live-view.js';
import { takesOneAnswer } from '../paths/slot-profile.js';
import { sigmoid } from '../scorer/probability.js';
import type { Scorer } from '../scorer/scorer.js';
import { corruptionRate } from './corrupt.js';
import type { Suggestion } from './find-suggestions.js';

export type NumberedLink = Omit<Suggestion, 'logit'>;

export type Objection =
  | { kind: 'wrong-type'; end: 'subject' | 'object' }
  | { kind: 'reversed' }
  | { kind: 'rival'; rival: NumberedLink; isStored: boolean }
  | { kind: 'unlikely' };

/** The share of newly written facts that is taken to be wrong. */
const ERROR_RATE = 0.02;
/** In logits: how much better a rival, or the link the other way round, must be. */
const RIVAL_MARGIN = 1;
const REVERSAL_MARGIN = 4;
const REPLACEMENTS = 10;

/** Questions single stored links of a live view, each with its edge taken out for the while. */
export function crossExaminer(live: LiveView, scorer: Scorer, heldOutShare: number) {
  const { graph } = live.view;
  const { kindOf, learned } = scorer.reasoner;
  const logitOf = (link: NumberedLink) => scorer.scoreLinks([link])[0];

  function without<Result>({ subject, link, object }: NumberedLink, work: () => Result): Result {
    return live.supposing(() => live.set(subject, forwardSlot(link), object, false), work);
  }

  function object(fact: NumberedLink): { objection: Objection; replacements: Suggestion[] } {
    const slot = forwardSlot(fact.link);
    const own = logitOf(fact);
    const sides = [
      { end: 'object' as const, entity: fact.object, kept: fact.subject, keptSlot: slot },
      { end: 'subject' as const, entity: fact.subject, kept: fact.object, keptSlot: inverse(slot) },
    ];
    const replacing = ({ end, kept, keptSlot }: (typeof sides)[number]): Suggestion[] =>
      scorer
        .rank(kept, keptSlot)
        .filter(({ answer, logit }) => answer !== fact[end] && logit > own)
        .slice(0, REPLACEMENTS)
        .map(({ answer, logit }) => ({ ...fact, [end]: answer, logit }));

    const swapped = { ...fact, subject: fact.object, object: fact.subject };
    const swappedLogit = without(swapped, () => logitOf(swapped));
    const fitsSwapped = kindOf(slot).admits(swapped.subject) && kindOf(inverse(slot)).admits(swapped.object);
    if (fitsSwapped && swappedLogit > own + REVERSAL_MARGIN) {
      return { objection: { kind: 'reversed' }, replacements: [{ ...swapped, logit: swappedLogit }] };
    }
    const misfit = sides.find(
      ({ entity, keptSlot }) => degreeOf(graph, entity) > 0 && !kindOf(inverse(keptSlot)).admits(entity),
    );
    if (misfit)
      return { objection: { kind: 'wrong-type', end: misfit.end }, replacements: replacing(misfit) };

    const single = sides.find(({ keptSlot }) => takesOneAnswer(learned.rules[keptSlot].profile));
    const replacements = replacing(single ?? sides[0]);
    if (!single) return { objection: { kind: 'unlikely' }, replacements };
    const stored = Array.from(
      answersOf(graph, single.kept, single.keptSlot).subarray(0, REPLACEMENTS),
      (answer) => ({ ...fact, [single.end]: answer }),
    );
    const rival = stored.find((other) => without(other, () => logitOf(other) > logitOf(fact)));
    if (rival) return { objection: { kind: 'rival', rival, isStored: true }, replacements };
    if (stored.length > 0 || !(replacements[0]?.logit > own + RIVAL_MARGIN))
      return { objection: { kind: 'unlikely' }, replacements };
    return { objection: { kind: 'rival', rival: replacements[0], isStored: false }, replacements };
  }

  return {
    object: (fact: NumberedLink) => without(fact, () => object(fact)),

    /**
     * For a link that the factors never saw; undefined if an end has no other link to go by. The scorer's chance over
     * the held-out share is how often the link would come up as a true new fact, to set against how often as a mistake.
     */
    errorChance: (fact: NumberedLink): number | undefined =>
      without(fact, () => {
        if (![fact.subject, fact.object].every((end) => hasLinks(graph, learned.signature.linkCount, end)))
          return undefined;
        const asMistake = corruptionRate(graph, learned.rules, {
          entity: fact.subject,
          slot: forwardSlot(fact.link),
          answer: fact.object,
        });
        const asTruth = sigmoid(logitOf(fact)) / heldOutShare;
        return (ERROR_RATE * asMistake) / (ERROR_RATE * asMistake + (1 - ERROR_RATE) * asTruth);
      }),
  };
}
