import { useSyncExternalStore } from 'react';

export type Page = 'review' | 'explore' | 'model' | 'audit' | 'imports';
export type Parameters = Partial<Record<string, string>>;

/** Routes live in the fragment, so that ids stay out of the logs of proxies. */
export function linkTo(page: Page, parameters: Parameters = {}): string {
  const given = Object.entries(parameters).filter((entry): entry is [string, string] => Boolean(entry[1]));
  return `#/${page}${given.length > 0 ? '?' : ''}${new URLSearchParams(given)}`;
}

export function goTo(page: Page, parameters?: Parameters): void {
  location.hash = linkTo(page, parameters);
  // The browser's own event comes later. An edit made before it would start from the old address, and undo this one.
  dispatchEvent(new Event('hashchange'));
}

export function useRoute(): { page: string; parameters: Parameters } {
  const [page, search] = useSyncExternalStore(subscribe, () => location.hash.slice('#/'.length)).split('?');
  return { page, parameters: Object.fromEntries(new URLSearchParams(search)) };
}

function subscribe(onChange: () => void) {
  addEventListener('hashchange', onChange);
  return () => removeEventListener('hashchange', onChange);
}
