/** Stands for every class that the model has no name for. */
export const UNKNOWN_CLASS = 0;

export interface Scored {
  id: number;
  score: number;
}

export interface Region {
  /** Left, top, right and bottom, in any units. */
  box: readonly number[];
  /** What the region may be, the likeliest first. */
  classes: Scored[];
}

/** Two regions, by their places in the scene, and the distinct predicates that hold from the one to the other. */
export interface LabelledPair {
  subject: number;
  object: number;
  predicates: number[];
}

/** A scene to learn from. Each region is of its first class. */
export interface LabelledScene {
  regions: Region[];
  /** Those that are related, once each. */
  pairs: LabelledPair[];
  /** Decides the scene's fold, so that it keeps that from night to night. */
  hash: number;
}

export interface Sizes {
  /** With the unknown class. */
  classCount: number;
  predicateCount: number;
}

export const classOf = ({ classes }: Region) => classes[0].id;

export const pairsIn = (scenes: LabelledScene[]) => scenes.reduce((sum, { pairs }) => sum + pairs.length, 0);
