import { openInference } from '../jobs/open-inference.js';
import type { Knowledge } from '../knowledge/knowledge.js';
import type { Store } from '../store/store.js';
import type { Settings } from './settings.js';

/** For a command that asks once. If the model cannot be read it warns and uses the one before, or else fails. */
export async function openKnowledge(store: Store, settings: Settings): Promise<Knowledge> {
  const errors: Error[] = [];
  const inference = await openInference(store, { ...settings, onError: (error) => errors.push(error) });
  if (errors.length > 0) {
    const earlier = await inference.current();
    if (!earlier) throw errors[0];
    console.error(`warning: ${errors[0].message}. Using ${earlier.version} instead`);
  }
  return { store, inference };
}
