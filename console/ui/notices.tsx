import { useEffect, useState } from 'react';
import { Icon } from './icon.js';

export interface Notice {
  title: string;
  detail?: string;
  /** An error stays until it is dismissed. */
  isError?: boolean;
}

const SHOWN_MS = 4000;

export function notify(notice: Notice): void {
  dispatchEvent(new CustomEvent('notice', { detail: notice }));
}

/** Shows the latest notice. */
export function Notices() {
  const [notice, setNotice] = useState<Notice>();

  useEffect(() => {
    const show = (event: Event) => setNotice((event as CustomEvent<Notice>).detail);
    addEventListener('notice', show);
    return () => removeEventListener('notice', show);
  }, []);
  useEffect(() => {
    const timer = notice?.isError ? undefined : setTimeout(() => setNotice(undefined), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [notice]);

  return (
    <div className="notices" aria-live="polite">
      {notice && (
        <div className="notice" role={notice.isError ? 'alert' : 'status'}>
          <Icon name={notice.isError ? 'alert' : 'check'} />
          <p>
            <strong>{notice.title}</strong>
            {notice.detail}
          </p>
          <button className="quiet" aria-label="Dismiss" onClick={() => setNotice(undefined)}>
            <Icon name="cross" />
          </button>
        </div>
      )}
    </div>
  );
}
