import type { TripleFragment } from '../api/operations.generated.js';
import { linkTo } from '../app/route.js';

/** One end of a triple: a link to an entity's page, or a literal. */
export function Term({ triple, end }: { triple: TripleFragment; end: 'subject' | 'object' }) {
  const entity = triple[end];
  if (!entity) return <bdi className="term literal">{triple.value!.text}</bdi>;
  return (
    <a className="term" href={linkTo('explore', { entity: entity.id })} title={entity.id} dir="auto">
      {entity.label}
    </a>
  );
}
