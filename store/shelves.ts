// The two kinds of note that every write keeps in step with the statements.
import type { Writer } from './backend.js';
import { findNotes, putNotes } from './notes.js';
import type { Flag, Import, Provenance, Triple } from './records.js';
import type { Shelf, Tags } from './store.js';
import { tripleKey } from './triple-key.js';

export const flagShelf: Shelf<Flag> = {
  name: 'flags',
  keyOf: ({ triple }) => tripleKey(triple),
  rankOf: ({ errorProbability }) => errorProbability,
  tagsOf: ({ triple, status, sources }) => ({ ...tripleTags(triple), status, source: sources }),
};

export const importShelf: Shelf<Import> = {
  name: 'imports',
  keyOf: ({ id }) => id,
  rankOf: ({ importedAt }) => Date.parse(importedAt),
};

export function tripleTags(...triples: Triple[]): Tags {
  return {
    predicate: triples.map(({ predicate }) => predicate),
    entity: triples.flatMap(({ subject, object }) =>
      typeof object === 'string' ? [subject, object] : subject,
    ),
  };
}

export function sourceNames(provenance: readonly Provenance[]): string[] {
  return [...new Set(provenance.map(({ source }) => source))];
}

/** Gives each triple's flag, if it has one, the fact's new sources. With no provenance the fact is gone, and resolves it. */
export async function updateFlags(writer: Writer, facts: { triple: Triple; provenance?: Provenance[] }[]) {
  const flags = await findNotes(
    writer,
    flagShelf,
    facts.map(({ triple }) => tripleKey(triple)),
  );
  const updated = flags.flatMap((flag, index): Flag[] => {
    const { provenance } = facts[index];
    if (!flag) return [];
    return [provenance ? { ...flag, sources: sourceNames(provenance) } : { ...flag, status: 'resolved' }];
  });
  await putNotes(writer, flagShelf, updated);
}

/** By import id, how many statements a transaction gave it or took from it. */
export type ImportChanges = Map<string, Import>;

/** Counts `change` more statements or episodes with this provenance. */
export function countImports(
  changes: ImportChanges,
  provenance: readonly Provenance[],
  change: number,
  kind: 'facts' | 'episodes' = 'facts',
): void {
  for (const [index, { importId: id, source, writtenAt }] of provenance.entries()) {
    // One import can give a triple under several sources.
    if (id === undefined || provenance.findIndex(({ importId }) => importId === id) < index) continue;
    if (!changes.has(id)) changes.set(id, { id, source, importedAt: writtenAt, facts: 0, revertedFacts: 0 });
    const counts = changes.get(id)!;
    counts[kind] = (counts[kind] ?? 0) + change;
  }
}

export async function updateImports(writer: Writer, changes: ImportChanges): Promise<void> {
  const known = await findNotes(writer, importShelf, [...changes.keys()]);
  const updated = [...changes.values()].map((change, index) => {
    const old = known[index];
    if (!old) return change;
    const episodes = change.episodes === undefined ? old.episodes : change.episodes + (old.episodes ?? 0);
    return { ...old, facts: old.facts + change.facts, episodes };
  });
  await putNotes(writer, importShelf, updated);
}
