import type { Scored } from './scenes.js';

/** A detector that scores some predicates is taken to leave at least this much to the others. */
const LEAST_LEFT = 0.01;
const LEAST_SCORE = 1e-6;

/**
 * Brings a detector's predicate scores to the model's chances, by Bayes' rule: a predicate's odds are multiplied by its
 * score over the mean score of its rivals. So equal scores change nothing. An id past the chances is a predicate that the
 * model does not know, which starts with an even share.
 */
export function weighDetector(chances: number[], scored: Scored[]): Scored[] {
  const known = scored.filter(({ id }) => id < chances.length);
  const left = Math.max(LEAST_LEFT, 1 - scored.reduce((sum, { score }) => sum + score, 0));
  const all = chances.map((chance, id) => ({ id, chance, score: left / (chances.length - known.length) }));
  for (const { id, score: given } of scored) {
    const score = Math.max(given, LEAST_SCORE);
    if (id < chances.length) all[id].score = score;
    else all.push({ id, chance: 1 / (chances.length + 1), score });
  }
  const total = all.reduce((sum, { chance }) => sum + chance, 0);
  const weighted = all.reduce((sum, { chance, score }) => sum + chance * score, 0);
  return all.map(({ id, chance, score }) => {
    const rivals = (weighted - chance * score) / (total - chance);
    return { id, score: rivals > 0 ? (chance * score) / (chance * score + (1 - chance) * rivals) : chance };
  });
}
