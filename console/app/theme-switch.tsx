import { useLayoutEffect } from 'react';
import { Icon } from '../ui/icon.js';
import { useRemembered } from './use-remembered.js';

/** The theme follows the system until it is switched away from it. */
export function ThemeSwitch() {
  const [theme, setTheme] = useRemembered('theme');
  useLayoutEffect(() => void (document.documentElement.style.colorScheme = theme), [theme]);

  function toggle() {
    const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
    const next = (theme || system) === 'dark' ? 'light' : 'dark';
    setTheme(next === system ? '' : next);
  }
  return (
    <button className="quiet" aria-label="Switch between light and dark" onClick={toggle}>
      <Icon name="theme" />
    </button>
  );
}
