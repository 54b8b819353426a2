import { withRun } from '../../jobs/run.js';
import { Arena } from '../../ml/compute/arena.js';
import { openEngine } from '../../ml/compute/engine.js';
import { sizeOf } from '../../ml/compute/matrix.js';
import { randomize, seededRandom } from '../../ml/compute/random.js';
import { rankByFactors } from '../../ml/evaluate/rank-by-factors.js';
import { qualityOf } from '../../ml/evaluate/ranks.js';
import { countExamples } from '../../ml/factors/examples.js';
import { factorSettingsFor } from '../../ml/factors/factor-settings.js';
import { trainBlind } from '../../ml/training/train-factors.js';
import { folderOf } from '../data.js';
import { type Figure, timed, type Topic } from '../figure.js';
import { runPeer } from '../run-peer.js';
import { encodedSplits } from '../trained.js';
import { ENGINE } from '../workspace.js';

/** The validation MRR to reach, and the lean loop's settings, chosen on that split for reaching it soon. */
const RACES = {
  'fb15k-237': {
    target: 0.33,
    lean: { floats: 128, batch_size: 1000, negative_count: 512, rate: 0.4, penalty: 0.05, epochs: 6 },
  },
  wn18rr: {
    target: 0.46,
    lean: {
      floats: 128,
      batch_size: 500,
      negative_count: 256,
      rate: 0.47,
      penalty: 0.1,
      epochs: 15,
      self_rival: true,
      memory: 0.3,
    },
  },
};
const TIMES_FASTER = ENGINE === 'wasm' ? 2 : 3;

interface Result {
  seconds: number;
  mrr: number;
}

/** Rough factors, just as a scan trains them. As for the peers, reading the files and ranking are not timed. */
function trainOurs(set: string) {
  const { stored, valid, test, graphOf } = encodedSplits(set);
  const [graph, known] = [graphOf(stored), graphOf(stored, valid, test)];
  return withRun({ engine: ENGINE }, async (run) => {
    const settings = factorSettingsFor(graph, 'complex', 'rough');
    const { result, seconds } = await timed(() => trainBlind(run, '', settings, graph));
    const { mrr } = qualityOf(await rankByFactors(run.team, result, valid, known));
    const { dimensions, negativeCount, epochs } = settings;
    const flops = 2 * epochs * countExamples(graph) * dimensions * negativeCount;
    return { seconds, mrr, settings, gigaflopsPerThread: flops / seconds / run.team.size / 1e9 };
  });
}

/** The best rate of the engine's product on one thread, with operands that stay in cache. */
function peakGigaflops(): number {
  const arena = new Arena();
  const [out, a, b] = [0, 0, 0].map(() => arena.allocate(512, 512));
  for (const matrix of [a, b]) randomize(arena.floats(matrix), 1, seededRandom(1));
  const multiply = openEngine(ENGINE, arena, sizeOf(a) + sizeOf(b));
  const milliseconds = Array.from({ length: 100 }, () => {
    const start = performance.now();
    multiply(out, a, b);
    return performance.now() - start;
  });
  return (2 * sizeOf(out) * a.columns) / Math.min(...milliseconds) / 1e6;
}

async function race(set: keyof typeof RACES): Promise<Figure[]> {
  const { target, lean } = RACES[set];
  const ours = await trainOurs(set);
  const peak = peakGigaflops();
  const torch = await runPeer<Result>('torch_train.py', folderOf(set), JSON.stringify(lean));
  // Once it has used the lean loop's time, PyKEEN cannot be the faster peer.
  const pykeen = await runPeer<Result>('pykeen_train.py', folderOf(set), target, torch.seconds);
  const { dimensions, negativeCount, epochs } = ours.settings;
  const outcome = ({ mrr }: Result) =>
    `${mrr >= target ? 'reached' : 'stopped short at'} MRR ${mrr.toFixed(4)}`;
  return [
    { name: `${set}: validation MRR of rough factors`, value: ours.mrr, atLeast: target },
    {
      name: `${set}: seconds to train them`,
      value: ours.seconds,
      note: `${dimensions} floats, ${negativeCount} negatives, ${epochs} epochs`,
    },
    {
      name: `${set}: seconds of the lean PyTorch loop`,
      value: torch.seconds,
      note: `${outcome(torch)}; ${lean.floats} floats, ${lean.negative_count} negatives, ${lean.epochs} epochs`,
    },
    {
      name: `${set}: seconds of PyKEEN, cut off at the lean loop's`,
      value: pykeen.seconds,
      note: outcome(pykeen),
    },
    {
      name: `${set}: the faster peer's time to MRR ${target} over ours`,
      value: Math.min(torch.seconds, pykeen.seconds) / ours.seconds,
      atLeast: TIMES_FASTER,
      note:
        Math.max(torch.mrr, pykeen.mrr) < target ? 'a lower bound: neither had reached it yet' : undefined,
    },
    {
      name: `${set}: training's arithmetic rate as a share of the kernel's peak`,
      value: ours.gigaflopsPerThread / peak,
      note: `${ours.gigaflopsPerThread.toFixed(0)} of ${peak.toFixed(0)} GFLOP/s a thread, counting only the logits' product`,
    },
  ];
}

export const trainingAgainstPeers: Topic = {
  'training on fb15k-237': () => race('fb15k-237'),
  'training on wn18rr': () => race('wn18rr'),
};
