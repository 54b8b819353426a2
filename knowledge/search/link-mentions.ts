import type { Knowledge } from '../knowledge.js';
import { enforce } from '../refusal.js';
import { weighPairs } from './affinities.js';
import { jointChances } from './joint-chances.js';
import { currentLinks } from './links.js';
import { checkSearchText } from './search.js';
import { type Mention, shortlist } from './shortlist.js';

export interface LinkedMention {
  text: string;
  /** Best first. The scores add up to 1. */
  candidates: { entity: string; score: number }[];
}

const MENTIONS = { name: 'mentions', maximum: 32, unit: 'mentions', advice: 'Link a sentence at a time.' };
/** Sums are taken in the order of writes, which must not show in their last digits. */
const SCORE_DIGITS = 6;

/** Links the mentions of one text to entities, all together. Gives one result for each, in order. */
export async function linkMentions(
  knowledge: Knowledge,
  mentions: readonly Mention[],
): Promise<LinkedMention[]> {
  enforce(MENTIONS, mentions.length);
  for (const { text } of mentions) checkSearchText(text);
  if (mentions.length === 0) return [];
  // A name that is repeated means the same each time, and is no further evidence.
  const keyOf = ({ text, type }: Mention) => JSON.stringify([text, type]);
  const distinct = new Map(mentions.map((mention) => [keyOf(mention), mention]));

  const links = await currentLinks(knowledge);
  const lists = await shortlist(knowledge, links, [...distinct.values()]);
  const affinities = await weighPairs(knowledge, links, lists);
  await knowledge.pause?.();
  const priors = lists.map((candidates) => candidates.map(({ prior }) => prior));
  const ranked = jointChances(priors, affinities).map((chances, place) =>
    lists[place]
      .map(({ id }, at) => ({ entity: id, score: Number(chances[at].toPrecision(SCORE_DIGITS)) }))
      .sort((a, b) => b.score - a.score),
  );
  const keys = [...distinct.keys()];
  return mentions.map((mention) => ({
    text: mention.text,
    candidates: ranked[keys.indexOf(keyOf(mention))],
  }));
}
