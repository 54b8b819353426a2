import { openInference } from '../jobs/open-inference.js';
import type { Knowledge } from '../knowledge/knowledge.js';
import type { Store } from '../store/store.js';
import { type Settings, withStore } from './settings.js';

/** If the model cannot be read it warns and uses the one before, or else fails. Later failures only warn. */
export async function openKnowledge(
  store: Store,
  settings: Settings,
  warn = (message: string) => console.error(`warning: ${message}`),
): Promise<Knowledge> {
  const errors: Error[] = [];
  let onError = (error: Error) => void errors.push(error);
  const inference = await openInference(store, { ...settings, onError: (error) => onError(error) });
  if (errors.length > 0) {
    const earlier = await inference.current();
    if (!earlier) throw errors[0];
    warn(`${errors[0].message}. Using ${earlier.version} instead`);
  }
  onError = ({ message }) => void warn(message);
  return { store, inference, warn: (error, message) => warn(`${message}: ${(error as Error).message}`) };
}

/** Like `withStore`, with the models too. */
export function withKnowledge<Result>(work: (knowledge: Knowledge, settings: Settings) => Promise<Result>) {
  return withStore(async (store, settings) => work(await openKnowledge(store, settings), settings));
}
