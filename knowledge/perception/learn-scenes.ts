import type { FactorModelName } from '../../ml/factors/factors.js';
import { type LabelledPair, type LabelledScene, UNKNOWN_CLASS } from '../../ml/perception/scenes.js';
import { type Perception, trainPerception } from '../../ml/perception/train-perception.js';
import type { Run } from '../../ml/run.js';
import type { Scene } from '../../store/scenes.js';
import { commonest } from '../commonest.js';
import type { Trained } from '../inference/lines.js';
import { hashOf } from '../inference/name-table.js';

export const SCENES_LINE = 'scenes';

/** The commonest are kept. Other classes count as unknown, and relations with other predicates are left out. */
const MAX_CLASSES = 2000;
const MAX_PREDICATES = 500;

export interface SceneModel {
  /** In the order of their numbers, which start after that of the unknown class. */
  classes: string[];
  predicates: string[];
  perception: Perception;
}

export const classNumbers = (classes: string[]) =>
  new Map(classes.map((name, at) => [name, UNKNOWN_CLASS + 1 + at]));

export async function learnScenes(
  run: Run,
  scenes: Scene[],
  options: { factorModel: FactorModelName; withoutPrior?: boolean },
): Promise<Trained<SceneModel>> {
  const classes = commonest(
    MAX_CLASSES,
    scenes.flatMap(({ regions }) => regions.map((region) => region.class)),
  );
  const predicates = commonest(
    MAX_PREDICATES,
    scenes.flatMap(({ relations }) => relations.map(({ predicate }) => predicate)),
  );
  const { model, heldOut } = await trainPerception(run, {
    ...options,
    scenes: scenes.map(sceneEncoder(classes, predicates)),
    sizes: { classCount: classes.length + 1, predicateCount: predicates.length },
  });
  return {
    contents: { classes, predicates, perception: model },
    arena: run.team.arena,
    method: options.factorModel,
    examples: scenes.length,
    heldOut: { measure: 'MRR', ...heldOut },
  };
}

function sceneEncoder(classes: string[], predicates: string[]) {
  const classIds = classNumbers(classes);
  const predicateIds = new Map(predicates.map((name, id) => [name, id]));
  return ({ id, regions, relations }: Scene): LabelledScene => {
    const pairs = new Map<number, LabelledPair>();
    for (const { subject, predicate: name, object } of relations) {
      const predicate = predicateIds.get(name);
      if (predicate === undefined) continue;
      const key = subject * regions.length + object;
      const known = pairs.get(key)?.predicates ?? [];
      pairs.set(key, { subject, object, predicates: [...new Set([...known, predicate])] });
    }
    return {
      regions: regions.map(({ box, class: name }) => ({
        box,
        classes: [{ id: classIds.get(name) ?? UNKNOWN_CLASS, score: 1 }],
      })),
      pairs: [...pairs.values()],
      hash: hashOf(id),
    };
  };
}
