import { useContext, useEffect, useRef, useState } from 'react';
import { FillGraph, PreviewFill } from '../api/operations.generated.js';
import { request } from '../api/request.js';
import { useQuery } from '../api/use-query.js';
import { useWrite } from '../api/use-write.js';
import { useSignature } from '../app/use-signature.js';
import { mayTry, ViewerContext } from '../app/viewer.js';
import { Statement } from '../facts/statement.js';
import { chance, count, counted, percent } from '../ui/format.js';
import { Loaded } from '../ui/loaded.js';

const THRESHOLDS = [0.99, 0.97, 0.95, 0.9, 0.8];

export function FillButton() {
  const [isOpen, setOpen] = useState(false);
  const sign = useSignature();
  const { isBusy, write } = useWrite();
  const fill = (threshold: number) =>
    write(async () => {
      const { claims, predictions } = (await request(FillGraph, { threshold, steward: sign() })).fill;
      return { title: 'Filled in', detail: counted(claims + predictions, 'fact') };
    });
  return (
    <>
      <button disabled={isBusy} onClick={() => setOpen(true)}>
        Preview filling
      </button>
      {isOpen && <FillDialog onFill={fill} onClose={() => setOpen(false)} />}
    </>
  );
}

function FillDialog({ onFill, onClose }: { onFill: (threshold: number) => void; onClose: () => void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const [threshold, setThreshold] = useState(0.95);
  const query = useQuery(PreviewFill, { threshold });
  const mayFill = mayTry(useContext(ViewerContext), 'ADMIN');
  useEffect(() => dialog.current?.showModal(), []);

  function fill() {
    dialog.current?.close();
    onFill(threshold);
  }
  return (
    <dialog ref={dialog} className="card" aria-label="Fill in the graph" onClose={onClose}>
      <h2>Fill in what is nearly certain?</h2>
      <Loaded query={query}>
        {({ previewFill: { claims, predictions, expectedErrors, heldBack, sample } }) => (
          <>
            <p>
              <strong>
                {counted(claims, 'claim')} and {counted(predictions, 'prediction')}
              </strong>{' '}
              would be stored, with about {counted(Math.round(expectedErrors), 'error')} among them.{' '}
              {heldBack > 0 && `${count(heldBack)} more would stay in the queue. `}You can revert the batch
              later.
            </p>
            {sample.length > 0 && <h3>The least sure</h3>}
            <ul className="facts">
              {sample.map(({ id, fact, probability }) => (
                <li key={id} className="fact">
                  <Statement triple={fact} plain /> <span className="figure">{chance(probability)}</span>
                </li>
              ))}
            </ul>
          </>
        )}
      </Loaded>
      <div className="row fill">
        <select
          aria-label="Threshold"
          value={threshold}
          onChange={(event) => setThreshold(Number(event.target.value))}
        >
          {THRESHOLDS.map((option) => (
            <option key={option} value={option}>
              From {percent(option)} up
            </option>
          ))}
        </select>
        <button onClick={() => dialog.current?.close()}>Cancel</button>
        {mayFill && (
          <button className="positive" disabled={!query.data?.previewFill.sample.length} onClick={fill}>
            Fill in
          </button>
        )}
      </div>
    </dialog>
  );
}
