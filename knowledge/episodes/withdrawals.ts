// What reverting and restoring an import do to its episodes.
import { episodeKey, episodeOf } from '../../store/episodes/keys.js';
import type { Episode, SourcedEpisode } from '../../store/records.js';
import type { Shelf, Transaction } from '../../store/store.js';
import { mergedSources, sourcesIn, withoutSources } from '../review/provenance.js';

export const EPISODES_WITHDRAWN = 'episodes withdrawn ';

/** An import's word for one episode, set aside until it is restored. The ranks spread them, so a page sorts few. */
const withdrawalShelf = (id: string): Shelf<SourcedEpisode & { position: number }> => ({
  name: EPISODES_WITHDRAWN + id,
  keyOf: episodeKey,
  rankOf: ({ position }) => position,
});

/** Counts those that still had the import's word, and those of them that were not yet set aside. */
export async function withdrawEpisodes(
  transaction: Transaction,
  id: string,
  episodes: readonly Episode[],
  firstPosition: number,
): Promise<{ found: number; added: number }> {
  const shelf = withdrawalShelf(id);
  const given = (await transaction.episodes(episodes))
    .filter((episode) => episode !== undefined)
    .filter((episode) => sourcesIn(episode, id).length > 0);
  const remains = given.map((episode) => withoutSources(episode, sourcesIn(episode, id)));
  await transaction.removeEpisodes(given.filter((_, index) => !remains[index]));
  await transaction.putEpisodes(remains.filter((episode) => episode !== undefined));

  const earlier = await transaction.notes(shelf, given.map(episodeKey));
  await transaction.putNotes(
    shelf,
    given.map((episode, index) => ({
      ...episodeOf(episode),
      provenance: sourcesIn(episode, id),
      position: firstPosition + index,
    })),
  );
  return { found: given.length, added: earlier.filter((note) => !note).length };
}

/** Gives some back, and counts them. */
export async function restoreEpisodes(transaction: Transaction, id: string, limit: number): Promise<number> {
  const shelf = withdrawalShelf(id);
  const withdrawn = await transaction.notePage(shelf, { limit });
  if (withdrawn.length === 0) return 0;
  const present = await transaction.episodes(withdrawn);
  await transaction.putEpisodes(
    withdrawn.map((episode, index) => ({
      ...episode,
      provenance: mergedSources(present[index]?.provenance ?? [], episode.provenance),
    })),
  );
  await transaction.deleteNotes(shelf, withdrawn.map(episodeKey));
  return withdrawn.length;
}
