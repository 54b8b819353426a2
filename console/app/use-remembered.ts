import { useSyncExternalStore } from 'react';

/** A setting that this browser keeps, shared by every component and tab. Empty until it is set. */
export function useRemembered(name: 'steward' | 'theme') {
  const key = `surmise.${name}`;
  function remember(value: string) {
    localStorage.setItem(key, value);
    // The browser tells only the other tabs.
    dispatchEvent(new Event('storage'));
  }
  return [useSyncExternalStore(subscribe, () => localStorage.getItem(key) ?? ''), remember] as const;
}

function subscribe(onChange: () => void) {
  addEventListener('storage', onChange);
  return () => removeEventListener('storage', onChange);
}
