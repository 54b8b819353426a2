import { type FieldNode, type GraphQLResolveInfo, Kind, type SelectionSetNode } from 'graphql';

/** The fields of a fact that do not read its provenance. */
const BRIEF_FIELDS = new Set([
  '__typename',
  'subject',
  'predicate',
  'object',
  'value',
  'origin',
  'probability',
  'provisional',
  'outcome',
]);

const known = new WeakMap<readonly FieldNode[], boolean>();

/** Whether a brief page has all that is asked of this `FactConnection`. */
export function isBrief({ fieldNodes, fragments }: GraphQLResolveInfo): boolean {
  function fieldsOf({ selectionSet }: { selectionSet?: SelectionSetNode }): FieldNode[] {
    return (selectionSet?.selections ?? []).flatMap((node) => {
      if (node.kind === Kind.FIELD) return node;
      return fieldsOf(node.kind === Kind.FRAGMENT_SPREAD ? fragments[node.name.value] : node);
    });
  }

  if (!known.has(fieldNodes)) {
    const lists = fieldNodes.flatMap(fieldsOf).filter(({ name }) => name.value === 'nodes');
    known.set(
      fieldNodes,
      lists.flatMap(fieldsOf).every(({ name }) => BRIEF_FIELDS.has(name.value)),
    );
  }
  return known.get(fieldNodes)!;
}
