import type { Arena } from '../../ml/compute/arena.js';
import { answersOf, forwardSlot, inverse, isForward } from '../../ml/graph/graph.js';
import { hasFacts } from '../../ml/graph/signature.js';
import { crossExaminer, type NumberedLink } from '../../ml/scan/cross-examine.js';
import type { Suggestion } from '../../ml/scan/find-suggestions.js';
import { nearestEntities } from '../../ml/scorer/nearest-entities.js';
import { heldOutChance, probabilityOf } from '../../ml/scorer/probability.js';
import { TRAINED } from '../../ml/scorer/view.js';
import { Scorer } from '../../ml/scorer/scorer.js';
import { type Support, supportFinder } from '../../ml/scorer/supporting-rules.js';
import type { Change, Direction, Triple } from '../../store/records.js';
import { LiveGraph } from './live-graph.js';
import { maskErased } from './mask-erased.js';
import type { ModelReport } from './model-report.js';
import type { ModelVersion } from './model-version.js';
import { nameRule, nameStep } from './name-rule.js';
import { outlierChance } from './outliers.js';
import type { Abstention, Doubt, Evidence, Likeness, Link, Prediction, Predictor } from './predictor.js';
import type { Snapshot } from './snapshot.js';
import { Vocabulary } from './vocabulary.js';

/** Shares of the truth that an operator knows to be stored, by predicate. They replace the model's estimates. */
export type Coverages = ReadonlyMap<string, number>;

const slotOf = (link: number, direction: Direction) =>
  direction === 'out' ? forwardSlot(link) : inverse(forwardSlot(link));

/** Puts questions about names to a model version that knows numbers. */
export class LivePredictor implements Predictor {
  readonly version: string;
  readonly report: ModelReport;
  readonly graph: LiveGraph;
  readonly #arena: Arena;
  readonly #vocabulary: Vocabulary;
  readonly #scorer: Scorer;
  readonly #findSupport;
  readonly #examiner;
  readonly #ceilings: number[];
  /** [link predicate]; undefined where the model abstains. */
  readonly #heldOutChances: (number | undefined)[];

  /** Lets requests in as it goes. */
  static async open(saved: ModelVersion, snapshot: Snapshot, coverages: Coverages = new Map()) {
    const version = await maskErased(saved, snapshot.tombstones);
    const graph = await LiveGraph.open(version.arena, version.model, new Vocabulary(version.names), snapshot);
    return new LivePredictor(version, graph, coverages);
  }

  private constructor(
    { version, names, report, model, arena }: ModelVersion,
    graph: LiveGraph,
    coverages: Coverages,
  ) {
    const predicates = report.predicates.map((own) => ({
      ...own,
      coverage: coverages.get(own.predicate) ?? own.coverage,
    }));
    this.version = version;
    this.report = { ...report, predicates };
    this.#arena = arena;
    this.#vocabulary = graph.vocabulary;
    this.graph = graph;
    this.#scorer = new Scorer(arena, model.learned, model.networks, this.graph.live.view);
    this.#findSupport = supportFinder(this.graph.live.view, model.learned.rules);
    this.#examiner = crossExaminer(this.graph.live, this.#scorer, model.heldOutShare);
    this.#ceilings = model.networks[0].ceilings;
    this.#heldOutChances = names.links.map((name, link) =>
      model.abstains[link]
        ? undefined
        : heldOutChance(coverages.get(name) ?? model.coverages[link], model.heldOutShare),
    );
  }

  rank(id: string, predicate: string, direction: Direction): Prediction[] | Abstention {
    const [entity, link] = [this.#entityWithFacts(id), this.#learnedLink(predicate)];
    if (link === undefined) return 'unlearned-predicate';
    if (entity === undefined) return 'no-facts';
    return this.#scorer.rank(entity, slotOf(link, direction)).map(({ answer, logit }) => {
      const other = this.#vocabulary.idOf(answer);
      return direction === 'out'
        ? this.predictionOf({ subject: entity, link, object: answer, logit }, id, other)
        : this.predictionOf({ subject: answer, link, object: entity, logit }, other, id);
    });
  }

  score(links: readonly Link[]): (Prediction | Abstention)[] {
    const numbered = links.map((link) => this.#numbered(link));
    const logits = this.#scorer.scoreLinks(numbered.filter((link) => typeof link !== 'string'));
    let next = 0;
    return numbered.map((link) =>
      typeof link === 'string' ? link : this.predictionOf({ ...link, logit: logits[next++] }),
    );
  }

  predicatesOf(id: string, direction: Direction): string[] {
    const entity = this.#entityWithFacts(id);
    if (entity === undefined) return [];
    return this.#vocabulary.names.links.filter(
      (_, link) =>
        this.#heldOutChances[link] !== undefined &&
        this.#scorer.reasoner.kindOf(slotOf(link, direction)).admits(entity),
    );
  }

  evidence(link: Link, limit: number): Evidence[] {
    const fact = this.#numbered(link);
    if (typeof fact === 'string') return [];
    return this.#findSupport(fact.subject, forwardSlot(fact.link), fact.object)
      .slice(0, limit)
      .map(({ rule, edges }) => ({
        rule: nameRule(this.#vocabulary, rule),
        statements: edges.flatMap((edge) => this.#nameEdge(edge)),
      }));
  }

  errorProbability({ subject, predicate, object }: Triple): number | undefined {
    if (typeof object !== 'string')
      return outlierChance(this.#vocabulary.attribute(predicate)?.spread, object);
    const fact = this.#numbered({ subject, predicate, object });
    return typeof fact === 'string' ? undefined : this.#examiner.errorChance(fact);
  }

  doubt({ subject, predicate, object }: Triple): Doubt {
    const unlikely: Doubt = { objection: { kind: 'unlikely' }, replacements: [] };
    if (typeof object !== 'string') {
      const spread = this.#vocabulary.attribute(predicate)?.spread;
      return spread
        ? { ...unlikely, objection: { kind: 'outlier', low: spread[0].text, high: spread[2].text } }
        : unlikely;
    }
    const fact = this.#numbered({ subject, predicate, object });
    if (typeof fact === 'string') return unlikely;
    const { objection, replacements } = this.#examiner.object(fact);
    return {
      objection:
        objection.kind === 'rival' ? { ...objection, rival: this.#named(objection.rival) } : objection,
      replacements: replacements.map((replacement) => this.predictionOf(replacement)),
    };
  }

  heeds(change: Change): boolean {
    return this.graph.heeds(change);
  }

  supposing<Result>(changes: readonly Change[], work: () => Result): Result {
    return this.graph.supposing(changes, work);
  }

  vector(id: string): number[] | undefined {
    const entity = this.#entityWithFacts(id);
    if (entity === undefined) return undefined;
    const { view, learned } = this.#scorer.reasoner;
    return [...this.#arena.floats({ ...learned.factors.entities, at: view.vectors[entity], rows: 1 })];
  }

  similar(id: string, count: number, type?: string): Likeness[] {
    const [vocabulary, { graph }] = [this.#vocabulary, this.graph.live.view];
    const entity = this.#entityWithFacts(id);
    if (entity === undefined) return [];
    const named = type === undefined ? undefined : vocabulary.type(type);
    if (type !== undefined && named === undefined) return [];
    const types =
      named === undefined
        ? answersOf(graph, entity, forwardSlot(vocabulary.signature.typePredicate))
        : [named];
    const admits = (other: number) =>
      vocabulary.node(other).kind === 'entity' && hasFacts(graph, vocabulary.signature, other);
    return nearestEntities(this.#arena, this.#scorer.reasoner, entity, count, types, admits).map(
      ({ other, cosine }) => ({ entity: vocabulary.idOf(other), similarity: cosine }),
    );
  }

  /** A caller that has an end's id at hand saves decoding it. */
  predictionOf(
    { subject, link, object, logit }: Suggestion,
    subjectId = this.#vocabulary.idOf(subject),
    objectId = this.#vocabulary.idOf(object),
  ): Prediction {
    const { standings } = this.graph.live.view;
    const vocabulary = this.#vocabulary;
    // Spelled out, because a spread here costs a twentieth of a whole request.
    return {
      subject: subjectId,
      predicate: vocabulary.names.links[link],
      object: objectId,
      probability: probabilityOf(logit, this.#heldOutChances[link]!, this.#ceilings[link]),
      provisional: standings[subject] !== TRAINED || standings[object] !== TRAINED,
    };
  }

  #nameEdge({ entity, slot, neighbour }: Support['edges'][number]): Triple[] {
    const id = this.#vocabulary.idOf(entity);
    const node = this.#vocabulary.node(neighbour);
    if (node.kind === 'type') return [];
    if (node.kind !== 'entity')
      return [
        { subject: id, predicate: node.predicate, object: this.graph.valueIn(id, node.predicate, neighbour) },
      ];
    const [subject, object] = isForward(slot) ? [id, node.id] : [node.id, id];
    return [{ subject, predicate: nameStep(this.#vocabulary, slot).predicate, object }];
  }

  #named({ subject, link, object }: NumberedLink): Link {
    const vocabulary = this.#vocabulary;
    return {
      subject: vocabulary.idOf(subject),
      predicate: vocabulary.names.links[link],
      object: vocabulary.idOf(object),
    };
  }

  #numbered(named: Link): NumberedLink | Abstention {
    const link = this.#learnedLink(named.predicate);
    const [subject, object] = [this.#entityWithFacts(named.subject), this.#entityWithFacts(named.object)];
    if (link === undefined) return 'unlearned-predicate';
    return subject === undefined || object === undefined ? 'no-facts' : { subject, link, object };
  }

  #entityWithFacts(id: string): number | undefined {
    const entity = this.#vocabulary.entity(id);
    return entity !== undefined && hasFacts(this.graph.live.view.graph, this.#vocabulary.signature, entity)
      ? entity
      : undefined;
  }

  #learnedLink(predicate: string): number | undefined {
    const link = this.#vocabulary.link(predicate);
    return link !== undefined && this.#heldOutChances[link] !== undefined ? link : undefined;
  }
}
