import type { Entity } from '../store/records.js';
import type { Knowledge } from './knowledge.js';
import { enforce } from './refusal.js';
import { checkPageSize } from './sizes.js';

export interface SearchQuery {
  text: string;
  type?: string;
  first: number;
}

interface Match {
  id: string;
  /** Lower is closer. */
  grade: number;
  length: number;
}

/** Letters whose accent Unicode does not split off. */
const STROKED: Record<string, string> = { Ø: 'O', Ł: 'L', Đ: 'D' };

/** The ids of the entities that have a word starting with each word of the text, closest first. It reads every entity. */
export async function search({ store }: Knowledge, { text, type, first }: SearchQuery): Promise<string[]> {
  checkPageSize(first);
  enforce({ name: 'search', maximum: 2048, unit: 'characters', advice: 'Shorten the text.' }, text.length);
  const match = matcher(text);
  let best: Match[] = [];
  for await (const entities of store.allEntities()) {
    const matches = entities.filter(({ types }) => type === undefined || types.includes(type)).flatMap(match);
    best = [...best, ...matches].sort(byCloseness).slice(0, first);
  }
  return best.map(({ id }) => id);
}

function matcher(text: string): (entity: Entity) => Match[] {
  const wanted = fold(text);
  const prefixes = [...new Set(wordsOf(wanted))];
  return ({ id, label = id }) => {
    const names = label === id ? [fold(id)] : [fold(label), fold(id)];
    const isExact = wanted !== '' && names.includes(wanted);
    if (!isExact) {
      const words = names.flatMap(wordsOf);
      if (prefixes.length === 0 || !prefixes.every((prefix) => words.some((word) => word.startsWith(prefix))))
        return [];
    }
    const grade = [id === text, isExact, names[0].startsWith(wanted), true].indexOf(true);
    return [{ id, grade, length: label.length }];
  };
}

function byCloseness(a: Match, b: Match): number {
  return a.grade - b.grade || a.length - b.length || (a.id < b.id ? -1 : 1);
}

/** Upper case, because it also joins ß with ss and the two forms of sigma. */
function fold(text: string): string {
  return text
    .normalize('NFKD')
    .toUpperCase()
    .replace(/[\p{M}'’ØŁĐ]/gu, (character) => STROKED[character] ?? '')
    .trim();
}

function wordsOf(text: string): string[] {
  return text.match(/[\p{L}\p{N}]+/gu) ?? [];
}
