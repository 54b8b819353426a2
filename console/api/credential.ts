/** In the tab's own storage, so that it is gone when the tab closes. No cookie means no cross-site request has it. */
const ITEM = 'surmise.credential';

export function setCredential(credential?: string): void {
  if (credential) sessionStorage.setItem(ITEM, credential);
  else sessionStorage.removeItem(ITEM);
}

export function requestHeaders(): Headers {
  const credential = sessionStorage.getItem(ITEM);
  return new Headers({
    'content-type': 'application/json',
    ...(credential && { authorization: `Bearer ${credential}` }),
  });
}
