import type { ReactNode } from 'react';
import { Icon, type IconName } from './icon.js';

interface Props {
  icon: IconName;
  title: string;
  children: ReactNode;
  action?: ReactNode;
}

/** Says why there is nothing to show, and what to do about it. */
export function Empty({ icon, title, children, action }: Props) {
  return (
    <div className="empty">
      <Icon name={icon} />
      <h2>{title}</h2>
      <p>{children}</p>
      {action}
    </div>
  );
}
