import type { Figure, Topic } from './figure.js';
import { trainedWithValid } from './trained.js';

const factorsAlone = (set: string, atLeast: number) => async (): Promise<Figure[]> => {
  const { mrr, factorsAlone, popularity } = await (await trainedWithValid(set)).test();
  return [
    {
      name: `${set}: MRR of the factors alone`,
      value: factorsAlone.mrr,
      atLeast,
      note: `popularity ${popularity.mrr.toFixed(3)}, the whole scorer ${mrr.toFixed(3)}`,
    },
  ];
};

export const factors: Topic = {
  'fb15k-237 factors': factorsAlone('fb15k-237', 0.335),
  'wn18rr factors': factorsAlone('wn18rr', 0.46),
  'umls factors': factorsAlone('umls', 0.93),

  async 'fb15k-237 cost of training'() {
    const { training } = await trainedWithValid('fb15k-237');
    return [
      { name: 'fb15k-237: seconds to train', value: training.seconds },
      { name: 'fb15k-237: peak memory of train, MB', value: training.megabytes, atMost: 1000 },
    ];
  },
};
