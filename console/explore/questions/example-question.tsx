import { SomeFacts } from '../../api/operations.generated.js';
import { useQuery } from '../../api/use-query.js';
import { Empty } from '../../ui/empty.js';
import { ANSWER, OTHERS } from './pattern.js';
import { type Row, writeEnd } from './rows.js';

/** Offers a question of two hops that any graph can answer: what has something in common with one of its entities. */
export function ExampleQuestion({ onChoose }: { onChoose: (rows: Row[]) => void }) {
  const fact = useQuery(SomeFacts, {}).data?.facts.nodes.find(({ object }) => object);
  const rows =
    fact &&
    [writeEnd(fact.subject), ANSWER].map((subject) => ({
      mode: 'and',
      subject,
      predicate: fact.predicate.id,
      object: OTHERS[0],
    }));
  return (
    <Empty
      icon="question"
      title="Describe the answer"
      action={rows && <button onClick={() => onChoose(rows)}>Show an example</button>}
    >
      Finish a condition that has “the answer” at one end. To take several steps, link conditions through
      “something A”.
    </Empty>
  );
}
