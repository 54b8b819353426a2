import type { Topic } from './figure.js';
import { multiHopAccuracy, multiHopCost } from './multi-hop.js';
import { trainedWithValid } from './trained.js';

const trained = async () => (await trainedWithValid('fb15k-237')).workspace;

export const questions: Topic = {
  'multi-hop accuracy': async () => multiHopAccuracy(await trained()),
  'multi-hop cost': async () => multiHopCost(await trained()),
};
