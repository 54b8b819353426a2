import type { Eventually, Reader } from './backend.js';

/** Below this many triples, asking about their subjects first costs more than it saves. */
const manyTriples = 1000;

/**
 * Looks up only the triples whose subject has some statement. An import comes sorted by subject, so in a new graph
 * that is one question for each subject, and none for each triple.
 */
export function sparingNewSubjects(
  reader: Pick<Reader, 'statements'>,
  havingStatements: (subjects: string[]) => Eventually<string[]>,
): Reader['statements'] {
  return async (triples) => {
    if (triples.length < manyTriples) return reader.statements(triples);
    const known = new Set(await havingStatements([...new Set(triples.map(({ subject }) => subject))]));
    const found = await reader.statements(triples.filter(({ subject }) => known.has(subject)));
    let next = 0;
    return triples.map(({ subject }) => (known.has(subject) ? found[next++] : undefined));
  };
}
