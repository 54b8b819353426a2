import { fill } from '../knowledge/claims/fill.js';
import { fuseClaims } from '../knowledge/claims/fuse-claims.js';
import { claimShelf } from '../knowledge/claims/shelves.js';
import { openInference } from './open-inference.js';
import type { Job } from './steps.js';

/** Fuses the claims with the live model. Then, if a threshold is set, fills in what reaches it. */
export async function claimStep(job: Job & { fillThreshold?: number }): Promise<void> {
  const { store, fillThreshold: threshold, onProgress } = job;
  if (threshold === undefined && (await store.notePage(claimShelf, { limit: 1 })).length === 0) return;
  onProgress?.({ stage: 'Fusing claims', done: 0, total: 1 });
  const knowledge = { store, inference: await openInference(store, { ...job, onError: () => {} }) };
  await fuseClaims(knowledge);
  if (threshold !== undefined) await fill(knowledge, { threshold });
}
