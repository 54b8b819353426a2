import { type FormEvent, useState } from 'react';
import { AddFact } from '../api/operations.generated.js';
import { request } from '../api/request.js';
import { useWrite } from '../api/use-write.js';
import { type Choice, EntityPicker } from '../facts/entity-picker.js';
import { endOf, textOf } from '../facts/fact.js';
import { PredicateSelect } from '../facts/predicate-select.js';
import { Card } from '../ui/card.js';
import { Icon } from '../ui/icon.js';

export function AddFactForm({ subject }: { subject: string }) {
  const [predicate, setPredicate] = useState<string>();
  const [object, setObject] = useState<Choice>();
  const { isBusy, write } = useWrite();

  function add(event: FormEvent) {
    event.preventDefault();
    write(async () => {
      const fact = { subject, predicate: predicate!, ...endOf(object!), source: 'console' };
      const { addFacts } = await request(AddFact, { fact });
      setObject(undefined);
      return { title: 'Stored', detail: textOf(addFacts[0]) };
    });
  }
  return (
    <Card title="Add a fact" hint="Predictions follow at once, with no retraining.">
      <form className="row fill" onSubmit={add}>
        <PredicateSelect value={predicate} onChange={setPredicate} none="Predicate…" />
        <EntityPicker label="Entity or value" takesValues value={object} onChange={setObject} />
        <button className="primary" disabled={!predicate || !object || isBusy}>
          <Icon name="plus" /> Add
        </button>
      </form>
    </Card>
  );
}
