import { openKnowledge } from '../cli/open-knowledge.js';
import type { Topic } from './figure.js';
import { linkingFigures } from './linking.js';
import { multiHopAccuracy, multiHopCost } from './multi-hop.js';
import { scaleFigures, typoFigures } from './search.js';
import { trainedWithValid } from './trained.js';

const trained = async () => (await trainedWithValid('fb15k-237')).workspace;

export const questions: Topic = {
  'multi-hop accuracy': async () => multiHopAccuracy(await trained()),
  'multi-hop cost': async () => multiHopCost(await trained()),
  'search with typos': typoFigures,
  'search at scale': scaleFigures,
  linking: async () =>
    (await trained()).withStore(async (store, settings) =>
      linkingFigures(await openKnowledge(store, settings)),
    ),
};
