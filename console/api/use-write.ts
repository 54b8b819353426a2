import { useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { type Notice, notify } from '../ui/notices.js';
import type { ApiError } from './request.js';
import { refresh } from './use-query.js';

/**
 * Runs one write at a time, refreshes the screen and then tells how it went. A write asked for meanwhile is dropped,
 * so that a doubled key press cannot decide an item that nobody has seen.
 */
export function useWrite() {
  const [isBusy, setBusy] = useState(false);
  const isRunning = useRef(false);

  async function run(change: () => Promise<Notice>) {
    if (isRunning.current) return;
    isRunning.current = true;
    setBusy(true);
    const notice = await change().catch(failure);
    await refresh();
    flushSync(() => setBusy(false));
    isRunning.current = false;
    notify(notice);
  }
  return { isBusy, write: (change: () => Promise<Notice>) => void run(change) };
}

const TITLES: Partial<Record<string, string>> = {
  CONFLICT: 'Conflict: nothing was changed',
  UNSIGNED: 'Enter your name first',
};

function failure({ code, message }: ApiError): Notice {
  return { title: TITLES[code] ?? 'That did not work', detail: message, isError: true };
}
