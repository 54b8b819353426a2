import { pairJudge } from '../../ml/perception/pair-judge.js';
import { type End, rankTriples, type Wanted } from '../../ml/perception/rank-triples.js';
import { UNKNOWN_CLASS } from '../../ml/perception/scenes.js';
import { timesSeen } from '../../ml/perception/triple-counts.js';
import { type LiveLine, liveLine } from '../inference/lines.js';
import type { Knowledge } from '../knowledge.js';
import { Refusal } from '../refusal.js';
import { checkPageSize, checkProbability } from '../sizes.js';
import { checkDetections, type DetectionsInput, sceneLimits } from './check-scene.js';
import { classNumbers, type SceneModel, SCENES_LINE } from './learn-scenes.js';

/** Of each region, so many of the likeliest classes are tried. */
const CLASSES_TRIED = 5;

export interface PerceivedRegion {
  /** Its place in the scene's regions. */
  region: number;
  class: string;
  score: number;
  entity?: string;
}

export interface PerceivedTriple {
  subject: PerceivedRegion;
  predicate: string;
  object: PerceivedRegion;
  /** The product of the two classes' scores and the next two. */
  probability: number;
  pairProbability: number;
  predicateProbability: number;
  timesSeen: number;
}

export interface Percept {
  nodes: PerceivedTriple[];
  unknownClasses: string[];
  unknownPredicates: string[];
  outcome: 'ok' | 'no-model';
  modelVersion?: string;
}

export type PerceptQuery = Wanted & { scene: DetectionsInput };

/** The likeliest triples of a scene, from a detector's output and the model of earlier scenes. */
export async function perceive(knowledge: Knowledge, { scene, ...wanted }: PerceptQuery): Promise<Percept> {
  checkWanted(wanted);
  checkDetections(scene);
  const live = await liveLine<SceneModel>(knowledge, SCENES_LINE);
  const { classIds, predicateIds, judge } = live ? prepared(live) : NOTHING_LEARNED;

  const tried = scene.regions.map(({ classes }) =>
    classes.toSorted((a, b) => b.score - a.score).slice(0, CLASSES_TRIED),
  );
  const pairs = (scene.pairs ?? []).map((pair) => ({ ...pair, predicates: pair.predicates ?? [] }));
  const unknownPredicates = unknownAmong(
    pairs.flatMap(({ predicates }) => predicates),
    predicateIds,
  );
  // Numbered after the model's, for this scene alone.
  const newIds = new Map(unknownPredicates.map((name, at) => [name, predicateIds.size + at]));
  const detections = {
    regions: tried.map((classes, at) => ({
      box: scene.regions[at].box,
      classes: classes.map(({ id, score }) => ({ id: classIds.get(id) ?? UNKNOWN_CLASS, score })),
    })),
    pairs: pairs.map((pair) => ({
      ...pair,
      predicates: pair.predicates.map(({ id, score }) => ({
        id: predicateIds.get(id) ?? newIds.get(id)!,
        score,
      })),
    })),
    onlyListedPairs: scene.onlyListedPairs ?? false,
  };
  const triples = await rankTriples(judge, detections, wanted, knowledge.pause);

  const regionOf = ({ region, choice, score }: End) => ({
    region,
    class: tried[region][choice].id,
    score,
    entity: scene.regions[region].entity,
  });
  return {
    nodes: triples.map(({ subject, predicate, object, ...probabilities }) => ({
      subject: regionOf(subject),
      predicate: live?.contents.predicates[predicate] ?? unknownPredicates[predicate - predicateIds.size],
      object: regionOf(object),
      ...probabilities,
      timesSeen: live ? timesSeen(live.contents.perception, subject.id, predicate, object.id) : 0,
    })),
    unknownClasses: unknownAmong(tried.flat(), classIds),
    unknownPredicates,
    outcome: live ? 'ok' : 'no-model',
    modelVersion: live?.version,
  };
}

function checkWanted({ first, perPair, minProbability }: Wanted): void {
  checkPageSize(first);
  if (!(perPair >= 1)) throw new Refusal('bad-input', `perPair must be 1 or more, not ${perPair}.`);
  checkProbability('minProbability', minProbability);
}

const unknownAmong = (scores: { id: string }[], known: Map<string, number>) =>
  [...new Set(scores.map(({ id }) => id))].filter((id) => !known.has(id));

const NOTHING_LEARNED = {
  classIds: new Map<string, number>(),
  predicateIds: new Map<string, number>(),
  judge: undefined,
};

const preparations = new WeakMap<LiveLine<SceneModel>, ReturnType<typeof prepare>>();
/** By the model, which outlasts an erasure, since a judge's room in the arena is never given back. */
const judges = new WeakMap<SceneModel, ReturnType<typeof pairJudge>>();

const prepared = (live: LiveLine<SceneModel>) =>
  preparations.get(live) ?? preparations.set(live, prepare(live)).get(live)!;

function prepare(live: LiveLine<SceneModel>) {
  const { contents, arena } = live;
  if (!judges.has(contents))
    judges.set(contents, pairJudge(arena, contents.perception, sceneLimits.regions.maximum * CLASSES_TRIED));
  return {
    classIds: new Map([...classNumbers(contents.classes)].filter(([name]) => !live.isErased(name))),
    predicateIds: new Map(contents.predicates.map((name, id) => [name, id])),
    judge: judges.get(contents),
  };
}
