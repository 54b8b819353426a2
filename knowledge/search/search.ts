import type { Knowledge } from '../knowledge.js';
import { enforce } from '../refusal.js';
import { checkPageSize } from '../sizes.js';
import { currentDirectory } from './directory.js';
import { findMatches } from './find-matches.js';

export interface SearchQuery {
  text: string;
  type?: string;
  first: number;
}

/** The ids of the entities whose label, alias or id is closest to the text, best first. */
export async function search(knowledge: Knowledge, { text, type, first }: SearchQuery): Promise<string[]> {
  checkPageSize(first);
  checkSearchText(text);
  const directory = await currentDirectory(knowledge);
  const admits = type === undefined ? undefined : directory.having(type);
  const matches = await findMatches(directory, text, first, admits, knowledge.pause);
  return matches.map(({ entity }) => directory.idOf(entity));
}

export function checkSearchText(text: string): void {
  enforce({ name: 'search', maximum: 2048, unit: 'characters', advice: 'Shorten the text.' }, text.length);
}
