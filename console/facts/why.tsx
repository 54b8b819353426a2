import { type FactFragment, Why as WhyQuery } from '../api/operations.generated.js';
import { useQuery } from '../api/use-query.js';
import { Loaded } from '../ui/loaded.js';
import { EvidenceGraph } from './evidence-graph.js';
import { inputOf } from './fact.js';

/** The rules that speak for a fact, fetched only when someone looks. */
export function Why({ fact }: { fact: FactFragment }) {
  const tone = fact.origin === 'STORED' ? 'stored' : 'predicted';
  return (
    <Loaded query={useQuery(WhyQuery, { triple: inputOf(fact) })}>
      {({ check: [{ evidence }] }) => <EvidenceGraph claim={fact} tone={tone} evidence={evidence} />}
    </Loaded>
  );
}
