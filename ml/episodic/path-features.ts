import { withRoom } from '../compute/growth.js';
import { inverse } from '../graph/graph.js';
import { END, MAX_DISTANCE, NEARNESS, PAIR } from './feature-layout.js';
import type { Timeline } from './history.js';
import { centreOf, type Question } from './question.js';

/** An end's surroundings are this many of its episodes, the nearest in time. They are the same from either end. */
export const SURROUNDINGS = 32;

/** What is summed over an end's episodes with one partner. */
const [NOW, NEAR, FAR, IN_ROLE, SUMS] = [0, 1, 2, 3, 4];

/** Finds two-step paths near in time: the partners that the surroundings of both ends share. */
export class Surroundings {
  /** [entity] → where its sums are; 0 if it is no partner. */
  #places = new Int32Array(0);
  readonly #partners: number[] = [];
  readonly #sums = new Float64Array((SURROUNDINGS + 1) * SUMS);
  readonly #rarities = new Float64Array(SURROUNDINGS + 1);
  #question!: Question;

  constructor(private readonly timeline: Timeline) {}

  centreOn(question: Question): void {
    const { timeline } = this;
    const { partners, slots, entityCount } = timeline.history;
    const centre = centreOf(question);
    for (const partner of this.#partners.splice(0)) this.#places[partner] = 0;
    this.#places = withRoom(this.#places, entityCount);
    this.#sums.fill(0);
    this.#question = question;
    for (const edge of timeline.ofEntity(question.entity).near(centre, SURROUNDINGS).list()) {
      if (partners[edge] === question.entity) continue;
      const at = SUMS * (this.#places[partners[edge]] ||= this.#partners.push(partners[edge]));
      const distance = Math.min(Math.abs(timeline.lagOf(edge, centre)), MAX_DISTANCE);
      this.#sums[at + NOW] += Number(distance === 0);
      this.#sums[at + NEAR] += NEARNESS[0][distance];
      this.#sums[at + FAR] += NEARNESS[2][distance];
      if (slots[edge] === question.slot) this.#sums[at + IN_ROLE] += NEARNESS[1][distance];
    }
    this.#partners.forEach(
      (partner, i) => (this.#rarities[i + 1] = timeline.ofEntity(partner).length ** -0.5),
    );
  }

  /** `near` and `far` are where the columns of the entity asked about, and of the answer, begin. */
  writeFeatures(row: Float64Array, near: number, far: number, answer: number): void {
    const { timeline } = this;
    const { partners, slots } = timeline.history;
    const centre = centreOf(this.#question);
    const back = inverse(this.#question.slot);
    const sums = this.#sums;
    const { edges, first, last } = timeline.ofEntity(answer).near(centre, SURROUNDINGS);
    for (let place = first; place < last; place++) {
      const edge = edges[place];
      const shared = this.#places[partners[edge]];
      if (shared === 0 || partners[edge] === answer) continue;
      const at = SUMS * shared;
      const distance = Math.min(Math.abs(timeline.lagOf(edge, centre)), MAX_DISTANCE);
      if (distance === 0) row[PAIR.pathsNow] += sums[at + NOW];
      row[PAIR.pathsNear] += sums[at + NEAR] * NEARNESS[0][distance];
      row[PAIR.pathsFar] += sums[at + FAR] * NEARNESS[2][distance];
      row[PAIR.rarePaths] += sums[at + FAR] * NEARNESS[2][distance] * this.#rarities[shared];
      row[near + END.pathsInRole] += sums[at + IN_ROLE] * NEARNESS[2][distance];
      if (slots[edge] === back) row[far + END.pathsInRole] += sums[at + FAR] * NEARNESS[1][distance];
    }
    if (row[PAIR.pathsFar] === 0) return;
    for (let column = PAIR.pathsNow; column <= PAIR.rarePaths; column++)
      row[column] &&= Math.log1p(10 * row[column]);
    row[near + END.pathsInRole] &&= Math.log1p(10 * row[near + END.pathsInRole]);
    row[far + END.pathsInRole] &&= Math.log1p(10 * row[far + END.pathsInRole]);
  }
}
