import { idProblem } from '../../store/limits.js';
import type { Scene } from '../../store/scenes.js';
import { enforce, type Limit, Refusal } from '../refusal.js';

export interface ScoreInput {
  id: string;
  score: number;
}

/** What a detector found in a scene. A pair's subject and object are places in the regions. */
export interface DetectionsInput {
  regions: { box: number[]; classes: ScoreInput[]; entity?: string }[];
  pairs?: { subject: number; object: number; score?: number; predicates?: ScoreInput[] }[];
  onlyListedPairs?: boolean;
}

export const sceneLimits = {
  regions: { name: 'regions', maximum: 200, unit: 'regions in a scene', advice: 'Keep the surest.' },
  scores: {
    name: 'scores',
    maximum: 1000,
    unit: 'scores for a region or a pair',
    advice: 'Keep the highest.',
  },
  relations: {
    name: 'relations',
    maximum: 2000,
    unit: 'relations in a scene',
    advice: 'Keep the main ones.',
  },
} satisfies Record<string, Limit>;

/** Throws a `Refusal` that says where a labelled scene is wrong. */
export function checkScene({ id, regions, relations }: Scene): void {
  enforce(sceneLimits.regions, regions.length);
  enforce(sceneLimits.relations, relations.length);
  refuse('The scene', idProblem(id)?.message);
  regions.forEach((region, at) =>
    refuse(`Region ${at}`, regionProblem(region) ?? idProblem(region.class, 'class')?.message),
  );
  relations.forEach((relation, at) =>
    refuse(
      `Relation ${at}`,
      endsProblem(relation, regions.length) ?? idProblem(relation.predicate, 'predicate')?.message,
    ),
  );
}

/** The same for a detector's output. */
export function checkDetections({ regions, pairs = [] }: DetectionsInput): void {
  enforce(sceneLimits.regions, regions.length);
  regions.forEach((region, at) => {
    const lack = region.classes.length === 0 ? 'It has no class. Give at least one.' : undefined;
    refuse(`Region ${at}`, lack ?? regionProblem(region) ?? scoresProblem(region.classes, 'class'));
  });
  const seen = new Set<number>();
  pairs.forEach((pair, at) => {
    const key = pair.subject * regions.length + pair.object;
    refuse(
      `Pair ${at}`,
      endsProblem(pair, regions.length) ??
        scoreProblem(pair.score ?? 1) ??
        scoresProblem(pair.predicates ?? [], 'predicate') ??
        (seen.has(key)
          ? 'An earlier pair has the same subject and object. Join their predicates.'
          : undefined),
    );
    seen.add(key);
  });
}

function refuse(place: string, problem?: string): void {
  if (problem) throw new Refusal('bad-input', `${place}: ${problem}`);
}

function regionProblem({ box, entity }: { box: number[]; entity?: string }): string | undefined {
  const expected = 'Give left, top, right and bottom';
  if (box.length !== 4 || !box.every(Number.isFinite)) return `The box is not four numbers. ${expected}.`;
  if (box[2] < box[0] || box[3] < box[1])
    return `The box [${box.join(', ')}] ends before it starts. ${expected}, not a width and a height.`;
  return idProblem(entity, 'entity')?.message;
}

function endsProblem({ subject, object }: { subject: number; object: number }, regions: number) {
  const stray = [subject, object].find((end) => !Number.isInteger(end) || end < 0 || end >= regions);
  if (stray !== undefined) return `There is no region ${stray}. The scene has ${regions}, counted from 0.`;
  return subject === object
    ? `Region ${subject} is both its subject and its object. Give two regions.`
    : undefined;
}

function scoresProblem(scores: ScoreInput[], role: string): string | undefined {
  enforce(sceneLimits.scores, scores.length);
  const seen = new Set<string>();
  for (const { id, score } of scores) {
    const problem = idProblem(id, role)?.message ?? scoreProblem(score);
    if (problem) return problem;
    if (seen.has(id)) return `The ${role} ${JSON.stringify(id)} has two scores. Give one.`;
    seen.add(id);
  }
  return undefined;
}

function scoreProblem(score: number): string | undefined {
  if (score >= 0 && score <= 1) return undefined;
  return `A score is ${score}. Give probabilities from 0 to 1, not logits or percentages.`;
}
