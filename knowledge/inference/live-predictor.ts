import { answerCount, degreeOf, forwardSlot, inverse, isForward } from '../../ml/graph/graph.js';
import { heldOutChance, probabilityOf } from '../../ml/scorer/probability.js';
import { TRAINED } from '../../ml/scorer/scene.js';
import { Scorer } from '../../ml/scorer/scorer.js';
import { type Support, supportFinder } from '../../ml/scorer/supporting-rules.js';
import type { Direction, Triple } from '../../store/records.js';
import { LiveGraph } from './live-graph.js';
import type { ModelReport } from './model-report.js';
import type { ModelVersion } from './model-version.js';
import { nameRule, nameStep } from './name-rule.js';
import type { Abstention, Evidence, Link, Prediction, Predictor } from './predictor.js';
import type { Snapshot } from './snapshot.js';
import { Vocabulary } from './vocabulary.js';

/** Shares of the truth that an operator knows to be stored, by predicate. They replace the model's estimates. */
export type Coverages = ReadonlyMap<string, number>;

const slotOf = (link: number, direction: Direction) => (direction === 'out' ? forwardSlot(link) : inverse(forwardSlot(link)));

/** Puts questions about names to a model version that knows numbers. */
export class LivePredictor implements Predictor {
  readonly version: string;
  readonly report: ModelReport;
  readonly graph: LiveGraph;
  readonly #vocabulary: Vocabulary;
  readonly #scorer: Scorer;
  readonly #findSupport;
  /** [link predicate]; undefined where the model abstains. */
  readonly #heldOutChances: (number | undefined)[];

  constructor({ version, names, report, model, arena }: ModelVersion, snapshot: Snapshot, coverages: Coverages = new Map()) {
    const predicates = report.predicates.map((own) => ({ ...own, coverage: coverages.get(own.predicate) ?? own.coverage }));
    this.version = version;
    this.report = { ...report, predicates };
    this.#vocabulary = new Vocabulary(names);
    this.graph = new LiveGraph(arena, model, this.#vocabulary, snapshot);
    this.#scorer = new Scorer(arena, model.learned, model.networks, this.graph.live.scene);
    this.#findSupport = supportFinder(this.graph.live.scene, model.learned.rules);
    this.#heldOutChances = names.links.map((name, link) =>
      model.abstains[link] ? undefined : heldOutChance(coverages.get(name) ?? model.coverages[link], model.heldOutShare),
    );
  }

  rank(id: string, predicate: string, direction: Direction): Prediction[] | Abstention {
    const [entity, link] = [this.#entityWithFacts(id), this.#learnedLink(predicate)];
    if (link === undefined) return 'unlearned-predicate';
    if (entity === undefined) return 'no-facts';
    return this.#scorer
      .rank(entity, slotOf(link, direction))
      .map(({ answer, logit }) =>
        direction === 'out' ? this.#prediction(entity, link, answer, logit) : this.#prediction(answer, link, entity, logit),
      );
  }

  score(links: readonly Link[]): (Prediction | Abstention)[] {
    const results: (Prediction | Abstention)[] = [];
    const asked: { place: number; subject: number; link: number; object: number }[] = [];
    links.forEach(({ subject: from, predicate, object: to }, place) => {
      const [subject, link, object] = [this.#entityWithFacts(from), this.#learnedLink(predicate), this.#entityWithFacts(to)];
      if (link === undefined) results[place] = 'unlearned-predicate';
      else if (subject === undefined || object === undefined) results[place] = 'no-facts';
      else asked.push({ place, subject, link, object });
    });
    const logits = this.#scorer.scoreLinks(asked);
    asked.forEach(({ place, subject, link, object }, i) => (results[place] = this.#prediction(subject, link, object, logits[i])));
    return results;
  }

  predicatesOf(id: string, direction: Direction): string[] {
    const entity = this.#entityWithFacts(id);
    if (entity === undefined) return [];
    return this.#vocabulary.names.links.filter(
      (_, link) => this.#heldOutChances[link] !== undefined && this.#scorer.reasoner.kindOf(slotOf(link, direction)).admits(entity),
    );
  }

  evidence({ subject, predicate, object }: Link, limit: number): Evidence[] {
    const [from, link, to] = [this.#entityWithFacts(subject), this.#learnedLink(predicate), this.#entityWithFacts(object)];
    if (from === undefined || link === undefined || to === undefined) return [];
    return this.#findSupport(from, forwardSlot(link), to)
      .slice(0, limit)
      .map(({ rule, edges }) => ({ rule: nameRule(this.#vocabulary, rule), statements: edges.flatMap((edge) => this.#nameEdge(edge)) }));
  }

  #nameEdge({ entity, slot, neighbour }: Support['edges'][number]): Triple[] {
    const id = this.#vocabulary.idOf(entity);
    const node = this.#vocabulary.node(neighbour);
    if (node.kind === 'type') return [];
    if (node.kind !== 'entity') return [{ subject: id, predicate: node.predicate, object: this.graph.valueIn(id, node.predicate, neighbour) }];
    const [subject, object] = isForward(slot) ? [id, node.id] : [node.id, id];
    return [{ subject, predicate: nameStep(this.#vocabulary, slot).predicate, object }];
  }

  #prediction(subject: number, link: number, object: number, logit: number): Prediction {
    const { standings } = this.graph.live.scene;
    return {
      subject: this.#vocabulary.idOf(subject),
      predicate: this.#vocabulary.names.links[link],
      object: this.#vocabulary.idOf(object),
      probability: probabilityOf(logit, this.#heldOutChances[link]!),
      provisional: standings[subject] !== TRAINED || standings[object] !== TRAINED,
    };
  }

  /** A type alone is no fact. */
  #entityWithFacts(id: string): number | undefined {
    const entity = this.#vocabulary.entity(id);
    if (entity === undefined) return undefined;
    const { graph } = this.graph.live.scene;
    const types = answerCount(graph, entity, forwardSlot(this.#vocabulary.signature.typePredicate));
    return degreeOf(graph, entity) > types ? entity : undefined;
  }

  #learnedLink(predicate: string): number | undefined {
    const link = this.#vocabulary.link(predicate);
    return link !== undefined && this.#heldOutChances[link] !== undefined ? link : undefined;
  }
}
