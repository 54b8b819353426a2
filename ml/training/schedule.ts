export interface EpochRecord {
  epoch: number;
  loss: number;
  /** Of a sample of the held-out facts, by the factors alone. */
  mrr: number;
}

/** How many times in a run the held-out facts are ranked. */
const PROBES = 12;
/** Probes in a row without a new best after which the run winds down early. */
const PATIENCE = 3;

/** The learning rate of each epoch, as a share of the full one: level for the first half, then down to nothing. */
export function paces(epochs: number): number[] {
  return Array.from({ length: epochs }, (_, epoch) => Math.min(1, (2 * (epochs - epoch - 0.5)) / epochs));
}

/**
 * Trains for `epochs`, or fewer if the held-out MRR stops rising while the rate is still level. The rate then falls
 * at once, over as many epochs as the best one took, because most of the last gain comes from that fall.
 */
export async function trainWithEarlyStopping(
  trainEpoch: (pace: number) => Promise<number>,
  probe: () => Promise<number>,
  epochs: number,
  onEpoch: (done: number, total: number, record?: EpochRecord) => void,
): Promise<{ curve: EpochRecord[]; paces: number[] }> {
  const plan = paces(epochs);
  const interval = Math.ceil(epochs / PROBES);
  const curve: EpochRecord[] = [];
  for (let epoch = 1; epoch <= plan.length; epoch++) {
    const loss = await trainEpoch(plan[epoch - 1]);
    if (epoch % interval === 0 || epoch === plan.length) curve.push({ epoch, loss, mrr: await probe() });
    const best = curve.reduce((a, b) => (b.mrr > a.mrr ? b : a), curve[0]);
    if (plan[epoch] === 1 && best && epoch - best.epoch >= PATIENCE * interval) {
      plan.splice(epoch, Infinity, ...paces(2 * best.epoch).slice(best.epoch));
    }
    onEpoch(epoch, plan.length, curve.at(-1));
  }
  return { curve, paces: plan };
}
