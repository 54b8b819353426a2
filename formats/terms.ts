import type { Literal, Triple } from '../store/records.js';

// A cell is an id, unless it is a quoted string with a tag: "42"^^integer, "Bonjour"@fr or "=a\tb"^^id.
const TAGGED = /^"(.*)"(?:\^\^([^\s"]+)|@([\w-]+))$/s;
const ESCAPE = /\\(?:[tbnrf"\\]|u[\da-fA-F]{4})/g;

/** Reads a cell. A literal comes back as written, not yet validated. */
export function readTerm(cell: string): Triple['object'] {
  const match = cell.startsWith('"') && TAGGED.exec(cell);
  if (!match) return cell;
  const [, escaped, datatype = 'string', language] = match;
  const text = escaped.replace(ESCAPE, (escape) => JSON.parse(`"${escape}"`) as string);
  return datatype === 'id' ? text : { text, datatype, language };
}

export function tagged({ text, datatype, language }: Literal): string {
  return JSON.stringify(text) + (language ? `@${language}` : `^^${datatype}`);
}

/** Whether text can stand in a cell as it is, and be read back the same. */
export function isPlain(text: string): boolean {
  return !/^$|^\s|\s$|\p{Cc}/u.test(text) && !TAGGED.test(text);
}
