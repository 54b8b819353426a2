import { erasedSince, type Tombstone } from '../../store/tombstones.js';
import { inRanges } from '../in-slices.js';
import type { ModelVersion } from './model-version.js';
import { NameTable, type PackedNames } from './name-table.js';
import type { Rule } from './predictor.js';

/** Each erased id becomes one that nobody can give, since no id holds a NUL. */
export function maskIds(ids: string[], isErased: (id: string) => boolean): string[] {
  return ids.map((id, number) => (isErased(id) ? `\0${number}` : id));
}

/** The same for a table, where an erased id's bytes all become NULs. */
async function maskNames(names: PackedNames, isErased: (id: string) => boolean): Promise<PackedNames> {
  const [table, bytes] = [new NameTable(names), names.bytes.slice()];
  await inRanges(names.count, 1024, (from, to) => {
    for (let number = from; number < to; number++)
      if (isErased(table.nameOf(number))) bytes.fill(0, names.starts[number], names.starts[number + 1]);
  });
  return { ...names, bytes };
}

/**
 * A version that no longer names the entities erased since its training. Their numbers stay, out of reach: if an id
 * comes back, it is a new entity, and inherits neither vector nor rules. `tombstones` are newest first.
 */
export async function maskErased<Version extends Pick<ModelVersion, 'names' | 'report'>>(
  version: Version,
  tombstones: readonly Tombstone[],
): Promise<Version> {
  const { names, report } = version;
  const isErased = erasedSince(tombstones, names.lastTombstone);
  if (!isErased) return version;

  const namesErased = (rule: Rule) =>
    rule.kind === 'constant' &&
    (isErased(rule.constant) || (rule.condition.kind === 'link' && isErased(rule.condition.entity)));
  const entities = await maskNames(names.entities, isErased);
  const predicates = report.predicates.map((own) => ({
    ...own,
    rules: own.rules.filter((rule) => !namesErased(rule)),
  }));
  return { ...version, names: { ...names, entities }, report: { ...report, predicates } };
}
