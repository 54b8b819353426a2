import { useLayoutEffect } from 'react';

/** Binds single keys, except while someone types in a field. A key that is held down acts once. */
export function useShortcuts(actions: Partial<Record<string, () => void>>): void {
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent) {
      const isTyping = (event.target as Element).matches('input:not([type=checkbox]), select');
      const action = actions[event.key.toLowerCase()];
      if (!action || isTyping || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      action();
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  });
}
