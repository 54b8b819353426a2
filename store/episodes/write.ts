import { describePredicates } from '../describe.js';
import { predicatesOf } from '../ids-of.js';
import { episodeProblem, provenanceProblem, refuse } from '../limits.js';
import type { Episode, Provenance, SourcedEpisode } from '../records.js';
import type { WriteContext } from '../write-context.js';
import { isFrom } from '../write-statements.js';
import { reviseEpisodes } from './revise.js';

export async function addEpisodes(
  context: WriteContext,
  episodes: readonly Episode[],
  provenance: Provenance,
) {
  refuse(provenanceProblem(provenance));
  for (const episode of episodes) refuse(episodeProblem(episode));
  await describePredicates(context, predicatesOf(episodes));
  const alone = [provenance];
  const wasThere: boolean[] = [];
  await reviseEpisodes(context, episodes, (known) => {
    wasThere.push(known !== undefined);
    if (!known) return alone;
    return known.some(isFrom(provenance)) ? known : [...known, provenance];
  });
  return wasThere;
}

export async function putEpisodes(context: WriteContext, episodes: readonly SourcedEpisode[]) {
  for (const episode of episodes)
    refuse(episodeProblem(episode) ?? episode.provenance.map(provenanceProblem).find(Boolean));
  await describePredicates(context, predicatesOf(episodes));
  await reviseEpisodes(context, episodes, (_, { provenance }) => provenance);
}

export function removeEpisodes(context: WriteContext, episodes: readonly Episode[]) {
  const possible = episodes.filter((episode) => !episodeProblem(episode));
  return reviseEpisodes(context, possible, () => undefined);
}
