import type { Arena } from '../compute/arena.js';
import { predicateOf } from '../graph/graph.js';
import { type Network, networkRunner } from '../scorer/network.js';
import { DEPTH } from '../scorer/reasoner.js';
import type { Answer } from '../scorer/scorer.js';
import type { History } from './history.js';
import { isForecast, type Question, type Recollection } from './question.js';
import { EpisodeReasoner } from './reasoner.js';

export interface Scorers {
  /** For a step that has episodes on either side. Its logit is that of being a held-out episode. */
  fillIn: Network[];
  /** For a step after all that is known. Its logit is that of starting then. Empty if the record is too short. */
  forecast: Network[];
}

/** The one function from a triple and a step to its score, by whichever route it is asked. */
export class EpisodeScorer {
  readonly reasoner: EpisodeReasoner;
  readonly #runner;

  constructor(
    arena: Arena,
    recollection: Recollection,
    private readonly scorers: Scorers,
    history: History,
  ) {
    this.reasoner = new EpisodeReasoner(arena, recollection, history);
    this.#runner = networkRunner(arena, DEPTH);
  }

  /** The likeliest open answers, best first. */
  rank(question: Question): Answer[] {
    this.reasoner.consider(question);
    const answers = [...this.reasoner.nominate().keys()];
    const logits = this.#logits(question, answers);
    return answers.map((answer, i) => ({ answer, logit: logits[i] })).sort((a, b) => b.logit - a.logit);
  }

  /** The logit of any answer; undefined if it is known to hold. */
  score(question: Question, answer: number): number | undefined {
    this.reasoner.consider(question);
    return this.reasoner.isOpen(answer) ? this.#logits(question, [answer])[0] : undefined;
  }

  #logits(question: Question, answers: number[]): Float64Array {
    const networks = isForecast(question) ? this.scorers.forecast : this.scorers.fillIn;
    return this.#runner.meanLogits(networks, predicateOf(question.slot), this.reasoner.describe(answers));
  }
}
