import type { Arena } from '../compute/arena.js';
import { degreeOf, forwardSlot, inverse, predicateOf } from '../graph/graph.js';
import type { CataloguedView } from './catalogue.js';
import { type Network, networkRunner } from './network.js';
import { Nominator } from './nominator.js';
import { DEPTH, Reasoner } from './reasoner.js';
import type { Learned } from './view.js';

export interface Answer {
  answer: number;
  /** The log odds of being a held-out fact. */
  logit: number;
}

/** The one function from a triple to its score, by whichever route it is asked. */
export class Scorer {
  readonly reasoner: Reasoner;
  readonly nominator: Nominator;
  readonly #runner;

  constructor(
    arena: Arena,
    learned: Learned,
    private readonly networks: Network[],
    view: CataloguedView,
  ) {
    this.reasoner = new Reasoner(arena, learned, view);
    this.nominator = new Nominator(arena, this.reasoner, view.catalogue);
    this.#runner = networkRunner(arena, DEPTH);
  }

  /** The likeliest open answers, best first. */
  rank(entity: number, slot: number): Answer[] {
    const { hashes } = this.reasoner.view;
    this.reasoner.consider(entity, slot);
    const answers = [...this.nominator.nominate().keys()];
    const logits = this.#logits(slot, answers);
    return answers
      .map((answer, i) => ({ answer, logit: logits[i] }))
      .sort((a, b) => b.logit - a.logit || hashes[a.answer] - hashes[b.answer]);
  }

  /** The logits of any answers. */
  score(entity: number, slot: number, answers: number[]): number[] {
    this.reasoner.consider(entity, slot, answers.length === 1 ? answers[0] : undefined);
    const logits: number[] = [];
    for (let first = 0; first < answers.length; first += DEPTH) {
      logits.push(...this.#logits(slot, answers.slice(first, first + DEPTH)));
    }
    return logits;
  }

  /** The logits of any links. Each is asked from the end that has fewer edges for each link that shares it. */
  scoreLinks(links: { subject: number; link: number; object: number }[]): number[] {
    const { graph } = this.reasoner.view;
    const questions = new Map<
      number,
      { entity: number; slot: number; answers: number[]; places: number[] }
    >();
    const sharers = new Map<number, number>();
    const questionKey = (entity: number, slot: number) => entity * graph.slotCount + slot;
    const routes = links.map(({ subject, link, object }) => [
      { entity: subject, slot: forwardSlot(link), answer: object },
      { entity: object, slot: inverse(forwardSlot(link)), answer: subject },
    ]);
    for (const { entity, slot } of routes.flat())
      sharers.set(questionKey(entity, slot), (sharers.get(questionKey(entity, slot)) ?? 0) + 1);
    const costOf = ({ entity, slot }: (typeof routes)[0][0]) =>
      degreeOf(graph, entity) / sharers.get(questionKey(entity, slot))!;
    routes.forEach(([out, back], place) => {
      const { entity, slot, answer } = costOf(out) <= costOf(back) ? out : back;
      const question = questions.get(questionKey(entity, slot)) ?? { entity, slot, answers: [], places: [] };
      questions.set(questionKey(entity, slot), question);
      question.answers.push(answer);
      question.places.push(place);
    });
    const logits: number[] = [];
    for (const { entity, slot, answers, places } of questions.values()) {
      this.score(entity, slot, answers).forEach((logit, i) => (logits[places[i]] = logit));
    }
    return logits;
  }

  #logits(slot: number, answers: number[]): Float64Array {
    return this.#runner.meanLogits(this.networks, predicateOf(slot), this.reasoner.describe(answers));
  }
}
