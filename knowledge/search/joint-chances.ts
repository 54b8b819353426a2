/** Two mentions need one round. With more, the chances have about settled after these. */
const ROUNDS = 6;

export function softmax(logits: number[]): number[] {
  const highest = Math.max(...logits);
  const odds = logits.map((logit) => Math.exp(logit - highest));
  const sum = odds.reduce((a, b) => a + b, 0);
  return odds.map((value) => value / sum);
}

/**
 * The chance of each option of each choice, where a set of options, one for each choice, has the sum of their priors
 * and of their pairs' affinities as its log odds. Options are numbered through all choices, and `affinities` is
 * [option × option]. This is loopy belief propagation (Murphy, Weiss and Jordan, 1999), which is exact for two choices.
 */
export function jointChances(priors: number[][], affinities: Float64Array): number[][] {
  let size = 0;
  const firsts = priors.map(({ length }) => (size += length) - length);
  const factors = affinities.map(Math.exp);
  /** [from][to][option of `to`], in logs. */
  const messages = priors.map(() => priors.map((options) => options.map(() => 0)));
  const beliefOf = (choice: number) =>
    priors[choice].map((prior, option) => messages.reduce((sum, sent) => sum + sent[choice][option], prior));

  for (let round = 0; round < (priors.length > 2 ? ROUNDS : 1); round++)
    for (let from = 0; from < priors.length; from++) {
      const belief = beliefOf(from);
      for (let to = 0; to < priors.length; to++) {
        if (to === from || belief.length === 0) continue;
        // What `to` told `from` is not told back to it.
        const chances = softmax(belief.map((logit, option) => logit - messages[to][from][option]));
        messages[from][to] = priors[to].map((_, option) => {
          const row = (firsts[to] + option) * size + firsts[from];
          return Math.log(chances.reduce((sum, chance, other) => sum + chance * factors[row + other], 0));
        });
      }
    }
  return priors.map((_, choice) => softmax(beliefOf(choice)));
}
