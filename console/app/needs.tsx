import { type ReactNode, useContext } from 'react';
import type { Role } from '../../schema/types.generated.js';
import { mayTry, ViewerContext } from './viewer.js';

/** Leaves out what the server would refuse to this viewer. */
export function Needs({ role, children }: { role: Role; children: ReactNode }) {
  return mayTry(useContext(ViewerContext), role) ? children : null;
}
