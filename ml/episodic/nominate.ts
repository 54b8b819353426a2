import { withRoom } from '../compute/growth.js';
import { fractionOf } from '../compute/random.js';
import { TopItems } from '../scorer/top-items.js';
import { MAX_DISTANCE, NEARNESS } from './feature-layout.js';
import type { Timeline } from './history.js';
import { SURROUNDINGS } from './path-features.js';
import { centreOf, type Question } from './question.js';
import { bodyOf, type SequenceTable } from './time-rules.js';

/** How many of the nearest episodes are looked through: the entity's, and the slot's. */
const OWN_EPISODES = 2048;
const SLOT_EPISODES = 512;
/** What any episode with a partner counts for, beside its rule. */
const ACQUAINTANCE = 2e-4;
const TIE_BREAK = 1e-7;

/** Finds likely answers in the history alone. */
export class Nominator {
  /** [entity] */
  #votes = new Float64Array(0);
  readonly #voted: number[] = [];

  constructor(
    private readonly timeline: Timeline,
    private readonly sequences: SequenceTable,
  ) {}

  /** The entity's own partners, by the rules. */
  partners(question: Question, count: number): number[] {
    const { entity, slot, step } = question;
    const { edges, first, last, history } = this.timeline
      .ofEntity(entity)
      .near(centreOf(question), OWN_EPISODES);
    for (let place = first; place < last; place++) {
      const edge = edges[place];
      const body = bodyOf(history.slots[edge], slot, this.timeline.lagOf(edge, step));
      this.#vote(edge, this.sequences.rates[body] + ACQUAINTANCE);
    }
    return this.#elect(count);
  }

  /** Its partners' partners, near the time. */
  friendsOfFriends(question: Question, count: number): number[] {
    const { timeline } = this;
    const centre = centreOf(question);
    for (const own of timeline.ofEntity(question.entity).near(centre, SURROUNDINGS).list()) {
      const weight = this.#nearness(own, centre);
      const { edges, first, last } = timeline
        .ofEntity(timeline.history.partners[own])
        .near(centre, SURROUNDINGS);
      for (let place = first; place < last; place++)
        this.#vote(edges[place], weight * this.#nearness(edges[place], centre));
    }
    return this.#elect(count);
  }

  /** The slot's usual answers, near the time. */
  usual(question: Question, count: number): number[] {
    const centre = centreOf(question);
    const { edges, first, last } = this.timeline.ofSlot(question.slot).near(centre, SLOT_EPISODES);
    for (let place = first; place < last; place++)
      this.#vote(edges[place], this.#nearness(edges[place], centre));
    return this.#elect(count);
  }

  #nearness(edge: number, centre: number): number {
    return 0.05 + NEARNESS[2][Math.min(Math.abs(this.timeline.lagOf(edge, centre)), MAX_DISTANCE)];
  }

  #vote(edge: number, weight: number): void {
    const { partners, ties, entityCount } = this.timeline.history;
    if (this.#voted.length === 0) this.#votes = withRoom(this.#votes, entityCount);
    if (this.#votes[partners[edge]] === 0) this.#voted.push(partners[edge]);
    this.#votes[partners[edge]] += weight * (1 + TIE_BREAK * fractionOf(ties[edge]));
  }

  #elect(count: number): number[] {
    const top = new TopItems(count);
    for (const answer of this.#voted) {
      top.offer(answer, this.#votes[answer]);
      this.#votes[answer] = 0;
    }
    this.#voted.length = 0;
    return top.items();
  }
}
