import { httpAudit, randomReview } from './faults/conformance.js';
import { badImport, fullDisk } from './faults/failed-runs.js';
import { kills } from './faults/kills.js';
import { outage } from './faults/outage.js';
import { STORES } from './faults/rig.js';
import { latencyDuringTraining, swaps } from './faults/swaps.js';
import type { Topic } from './figure.js';

const onEachStore = {
  'HTTP audit': httpAudit,
  swaps,
  'bad import': badImport,
  'full disk': fullDisk,
  'latency during training': latencyDuringTraining,
  kills,
};

export const faults: Topic = {
  ...Object.fromEntries(
    STORES.flatMap((store) =>
      Object.entries(onEachStore).map(([name, measure]) => [`${name} on ${store}`, () => measure(store)]),
    ),
  ),
  'outage of Neo4j': outage,
  'random writes, verdicts and undos': randomReview,
};
