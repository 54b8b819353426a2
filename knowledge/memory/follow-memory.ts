import { oneAtATime } from '../../store/one-at-a-time.js';
import type { Store } from '../../store/store.js';
import type { LiveLine } from '../inference/lines.js';
import type { Coverages } from '../inference/live-predictor.js';
import type { LiveMemory } from './live-memory.js';
import { EPISODES_LINE, type MemoryContents } from './memory-version.js';

export type EpisodeSource = Pick<Store, 'logPosition' | 'changesSince' | 'allEpisodes' | 'episodePages'>;

/** Beyond this many changes, reading the episodes afresh is quicker than applying them. */
const MAX_CHANGES_APPLIED = 20_000;
/** Each removal takes a trip to the store. */
const MAX_REMOVALS_APPLIED = 500;

/** Gives a function that returns the episodes' live model, caught up with every committed write. */
export function followMemory(
  store: EpisodeSource,
  lineOf: (line: string) => Promise<LiveLine<unknown> | undefined>,
  coverages?: Coverages,
): () => Promise<LiveMemory | undefined> {
  let live: LiveMemory | undefined;
  const inOrder = oneAtATime();

  async function catchUp(): Promise<LiveMemory | undefined> {
    const line = (await lineOf(EPISODES_LINE)) as LiveLine<MemoryContents> | undefined;
    if (!line) return (live = undefined);
    if (live?.line === line) {
      const behind = (await store.logPosition()) - live.position;
      if (behind <= 0) return live;
      const changes = behind > MAX_CHANGES_APPLIED ? undefined : await store.changesSince(live.position);
      if (
        changes &&
        changes.filter(({ kind }) => kind === 'episode-removed').length <= MAX_REMOVALS_APPLIED
      ) {
        await live.apply(store, changes);
        return live;
      }
    }
    // These bring in much of `ml/`, which a command that asks about no episode need not wait for.
    const { readEpisodeLog } = await import('./episode-log.js');
    const { LiveMemory } = await import('./live-memory.js');
    return (live = new LiveMemory(line, await readEpisodeLog(store), coverages));
  }

  // So that no change is applied twice.
  return () => inOrder(catchUp);
}
