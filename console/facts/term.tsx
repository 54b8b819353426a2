import type { TripleFragment } from '../api/operations.generated.js';
import { linkTo } from '../app/route.js';

/** One end of a triple: a link to an entity's page, or a literal. */
export function Term({ triple, end }: { triple: TripleFragment; end: 'subject' | 'object' }) {
  const entity = triple[end];
  return entity ? <EntityLink entity={entity} /> : <bdi className="term literal">{triple.value!.text}</bdi>;
}

export function EntityLink({ entity: { id, label } }: { entity: { id: string; label: string } }) {
  return (
    <a className="term" href={linkTo('explore', { entity: id })} title={id} dir="auto">
      {label}
    </a>
  );
}
