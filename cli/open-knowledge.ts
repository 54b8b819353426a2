import { openInference } from '../jobs/open-inference.js';
import type { Knowledge } from '../knowledge/knowledge.js';
import type { Store } from '../store/store.js';
import type { Settings } from './settings.js';

/** For a command that asks once. Unlike a server, it has no earlier model to fall back on, so it fails. */
export async function openKnowledge(store: Store, settings: Settings): Promise<Knowledge> {
  const onError = (error: Error) => {
    throw error;
  };
  return { store, inference: await openInference(store, { ...settings, onError }) };
}
