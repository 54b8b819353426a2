import type { Arena } from '../compute/arena.js';
import { rowOf } from '../compute/matrix.js';
import { inverse } from '../graph/graph.js';
import { TopItems } from '../scorer/top-items.js';
import { END, MAX_DISTANCE, NEARNESS, PAIR } from './feature-layout.js';
import type { Timeline } from './history.js';
import { isForecast, type Question, type Vectors } from './question.js';
import { HOLDS, timeRow } from './timed-factors.js';
import { TimedLogits } from './timed-logits.js';

/** How many of an end's nearest episodes have their partners compared with the other end. */
const PARTNERS_COMPARED = 6;

/** What the factors say of the answers to one question. They learned from all steps, so no forecast may use them. */
export class TimedFactors {
  readonly #logits;
  readonly #lengths: Float64Array;
  #question!: Question;
  #canSay = false;

  constructor(
    private readonly arena: Arena,
    private readonly vectors: Vectors,
    private readonly stepCount: number,
    private readonly timeline: Timeline,
  ) {
    const { entities } = vectors.factors;
    const [near, far, timelessNear, timelessFar, both] = [1, 0, 1, 0, 0.5].map(
      (nearShare) => new TimedLogits(arena, vectors.factors, nearShare),
    );
    this.#logits = { near, far, timelessNear, timelessFar, both };
    this.#lengths = new Float64Array(entities.rows);
  }

  consider(question: Question): void {
    const { entity, slot, step } = question;
    const { stepCount } = this;
    this.#question = question;
    this.#canSay =
      !isForecast(question) && step >= 0 && step < stepCount && this.vectors.isTrained[entity] === 1;
    if (!this.#canSay) return;
    const [now, always] = [timeRow(stepCount, HOLDS, step), timeRow(stepCount, HOLDS)];
    const { near, far, both, timelessNear, timelessFar } = this.#logits;
    for (const logits of [near, far, both]) logits.turnTo(slot, [[now, 1]]).ask(entity);
    for (const logits of [timelessNear, timelessFar]) logits.turnTo(slot, [[always, 1]]).ask(entity);
  }

  /** Best first. */
  nominate(count: number): number[] {
    if (!this.#canSay) return [];
    const top = new TopItems(count);
    const { pool, isTrained } = this.vectors;
    for (let i = 0; i < pool.length; i++)
      if (isTrained[pool[i]]) top.offer(pool[i], this.#logits.both.of(pool[i]));
    return top.items();
  }

  /** Returns whether there are vectors to go by. */
  writeFeatures(row: Float64Array, near: number, far: number, answer: number): boolean {
    if (!this.#canSay || !this.vectors.isTrained[answer]) return false;
    const { entity, slot } = this.#question;
    row[near + END.logit] = this.#logits.near.of(answer);
    row[far + END.logit] = this.#logits.far.of(answer);
    row[near + END.timelessLogit] = this.#logits.timelessNear.of(answer);
    row[far + END.timelessLogit] = this.#logits.timelessFar.of(answer);
    row[PAIR.similarity] = this.#cosine(entity, answer);
    this.#comparePartners(row, near, entity, slot, answer);
    this.#comparePartners(row, far, answer, inverse(slot), entity);
    return true;
  }

  #comparePartners(row: Float64Array, at: number, entity: number, slot: number, other: number): void {
    const { timeline } = this;
    const { step } = this.#question;
    const { edges, first, last, history } = timeline.ofEntity(entity).near(step, PARTNERS_COMPARED);
    for (let place = first; place < last; place++) {
      const partner = history.partners[edges[place]];
      if (partner === other || !this.vectors.isTrained[partner]) continue;
      const distance = Math.min(Math.abs(timeline.lagOf(edges[place], step)), MAX_DISTANCE);
      const likeness = this.#cosine(partner, other) * NEARNESS[1][distance];
      row[at + END.likePartner] = Math.max(row[at + END.likePartner], likeness);
      if (history.slots[edges[place]] === slot)
        row[at + END.likePartnerInRole] = Math.max(row[at + END.likePartnerInRole], likeness);
    }
  }

  #cosine(a: number, b: number): number {
    const lengths = this.#lengths;
    lengths[a] ||= Math.sqrt(this.#dot(a, a)) + 1e-9;
    lengths[b] ||= Math.sqrt(this.#dot(b, b)) + 1e-9;
    return this.#dot(a, b) / (lengths[a] * lengths[b]);
  }

  #dot(a: number, b: number): number {
    const { entities } = this.vectors.factors;
    return this.arena.kernels.dot(rowOf(entities, a), rowOf(entities, b), entities.columns);
  }
}
