export interface Scored {
  chance: number;
  isTrue: boolean;
}

/** How often a true case is scored above a false one, with a tie as half. NaN unless there are both. */
export function rocArea(scores: Scored[]): number {
  const sorted = scores.toSorted((a, b) => a.chance - b.chance);
  let [trues, falses, pairs] = [0, 0, 0];
  for (let first = 0, end = 0; first < sorted.length; first = end) {
    let tiedTrues = 0;
    do tiedTrues += Number(sorted[end].isTrue);
    while (++end < sorted.length && sorted[end].chance === sorted[first].chance);
    const tiedFalses = end - first - tiedTrues;
    pairs += tiedTrues * (falses + tiedFalses / 2);
    trues += tiedTrues;
    falses += tiedFalses;
  }
  return pairs / (trues * falses);
}
