export const FOLDS = 5;

/** A case's fold goes by its hash, so it stays the same from night to night. */
export const foldOf = (hash: number): number => (hash >>> 0) % FOLDS;
