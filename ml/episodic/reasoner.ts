import type { Arena } from '../compute/arena.js';
import { type Matrix, sliceRows } from '../compute/matrix.js';
import { inverse, isForward, predicateOf } from '../graph/graph.js';
import { DEPTH } from '../scorer/reasoner.js';
import { writeEndFeatures, writePairFeatures, writeQuestionFeatures } from './count-features.js';
import { TimedFactors } from './factor-features.js';
import { END_COLUMNS, FEATURE_COUNT, PAIR } from './feature-layout.js';
import { type History, Timeline } from './history.js';
import { Nominator } from './nominate.js';
import { Surroundings } from './path-features.js';
import type { Question, Recollection } from './question.js';
import { SequenceTable } from './time-rules.js';

/** The weaker ways to nominate get one turn in this many. */
const WEAKER = 3;

/** As the facts' `Reasoner`, for a question with a time: finds candidate answers, and describes them. */
export class EpisodeReasoner {
  readonly timeline: Timeline;
  readonly sequences: SequenceTable;
  readonly #factors?: TimedFactors;
  readonly #surroundings: Surroundings;
  readonly #nominator: Nominator;
  readonly #features: Matrix;
  readonly #common = new Float64Array(FEATURE_COUNT);
  readonly #row = new Float64Array(FEATURE_COUNT);
  #question!: Question;

  constructor(
    private readonly arena: Arena,
    { rules, vectors, stepCount }: Recollection,
    history: History,
  ) {
    this.timeline = new Timeline(history);
    this.sequences = new SequenceTable(rules);
    this.#factors = vectors && new TimedFactors(arena, vectors, stepCount, this.timeline);
    this.#surroundings = new Surroundings(this.timeline);
    this.#nominator = new Nominator(this.timeline, this.sequences);
    this.#features = arena.allocate(DEPTH, FEATURE_COUNT);
  }

  consider(question: Question): void {
    const { entity, slot, known } = (this.#question = question);
    this.timeline.known = known;
    this.sequences.turnTo(predicateOf(slot));
    this.#factors?.consider(question);
    this.#surroundings.centreOn(question);
    writeQuestionFeatures(this.#common.fill(0), this.timeline, question);
    writeEndFeatures(this.#common, isForward(slot) ? 0 : END_COLUMNS, this.timeline, question, entity, slot);
  }

  /** Whether an entity has any episode to go by. */
  knows(entity: number): boolean {
    return this.timeline.ofEntity(entity).length > 0;
  }

  /** Whether an answer is not known to hold already. */
  isOpen(answer: number): boolean {
    const { entity, slot, step } = this.#question;
    return this.timeline.ofPair(entity, answer).find(slot, step) < 0;
  }

  /** Open answers, each with its best place in the lists of the rules, the factors, the paths and the slot. */
  nominate(): Map<number, number> {
    const question = this.#question;
    const places = new Map<number, number>();
    if (!this.knows(question.entity)) return places;
    const partners = this.#nominator.partners(question, DEPTH);
    const byFactors = this.#factors?.nominate(DEPTH) ?? [];
    const pace = byFactors.length > 0 ? WEAKER : 1;
    const weaker = [
      this.#nominator.friendsOfFriends(question, Math.ceil(DEPTH / pace)),
      this.#nominator.usual(question, Math.ceil(DEPTH / pace)),
    ];
    const offer = (answer: number | undefined, place: number) => {
      if (answer === undefined || places.size === DEPTH || places.has(answer)) return;
      const isFit = answer === question.entity ? partners.includes(answer) : this.knows(answer);
      if (isFit && this.isOpen(answer)) places.set(answer, place);
    };
    for (let place = 0; place < DEPTH && places.size < DEPTH; place++) {
      offer(partners.at(place), place);
      offer(byFactors.at(place), place);
      if (place % pace === 0) for (const list of weaker) offer(list.at(place / pace), place + WEAKER);
    }
    return places;
  }

  /** A row for each answer, valid until the next call. It is the same whichever end was asked about. */
  describe(answers: ArrayLike<number>): Matrix {
    const question = this.#question;
    const near = isForward(question.slot) ? 0 : END_COLUMNS;
    const far = END_COLUMNS - near;
    const features = this.arena.floats(this.#features);
    const row = this.#row;
    for (let i = 0; i < answers.length; i++) {
      const answer = answers[i];
      row.set(this.#common);
      writeEndFeatures(row, far, this.timeline, question, answer, inverse(question.slot));
      writePairFeatures(row, this.timeline, this.sequences, question, answer);
      this.#surroundings.writeFeatures(row, near, far, answer);
      row[PAIR.lacksVectors] = Number(!this.#factors?.writeFeatures(row, near, far, answer));
      row[PAIR.isLoop] = Number(answer === question.entity);
      features.set(row, i * FEATURE_COUNT);
    }
    return sliceRows(this.#features, 0, answers.length);
  }
}
