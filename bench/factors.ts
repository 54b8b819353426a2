import { folderOf } from './data.js';
import type { Figure, Topic } from './figure.js';
import { runPeer } from './run-peer.js';
import { trainedFactors, trainedWithValid } from './trained.js';

const TARGET_MRR = 0.33;
const TIMES_FASTER = 10;

const factorsAlone = (set: string, atLeast: number) => async (): Promise<Figure[]> => {
  const { factorsAlone, popularity } = await (await trainedWithValid(set)).test();
  return [
    {
      name: `${set}: MRR of the factors alone`,
      value: factorsAlone.mrr,
      atLeast,
      note: `popularity ${popularity.mrr.toFixed(3)}`,
    },
  ];
};

export const factors: Topic = {
  'fb15k-237 factors': factorsAlone('fb15k-237', 0.335),
  'wn18rr factors': factorsAlone('wn18rr', 0.46),
  'umls factors': factorsAlone('umls', 0.93),

  async 'fb15k-237 training memory'() {
    const { training } = await trainedWithValid('fb15k-237');
    return [{ name: 'fb15k-237: peak memory of train, MB', value: training.megabytes, atMost: 1000 }];
  },

  async 'race against PyKEEN'() {
    const ours = await trainedFactors('fb15k-237', 'complex', 'rough');
    const allowed = 1.01 * TIMES_FASTER * ours.seconds;
    const peer = await runPeer<{ seconds: number; epochs: number; mrr: number }>(
      'pykeen_train.py',
      folderOf('fb15k-237'),
      TARGET_MRR,
      allowed,
    );
    const outcome = `${peer.mrr >= TARGET_MRR ? 'reached' : 'was cut off at'} MRR ${peer.mrr.toFixed(3)}`;
    return [
      { name: 'fb15k-237: validation MRR of rough factors', value: ours.valid.mrr, atLeast: TARGET_MRR },
      { name: 'fb15k-237: seconds to train them', value: ours.seconds },
      {
        name: `fb15k-237: PyKEEN's time to MRR ${TARGET_MRR} over ours${peer.mrr >= TARGET_MRR ? '' : ', at least'}`,
        value: peer.seconds / ours.seconds,
        atLeast: TIMES_FASTER,
        note: `it ${outcome} after ${peer.epochs} epochs and ${peer.seconds.toFixed(0)} s`,
      },
    ];
  },
};
