import { createContext } from 'react';
import type { Role, Viewer } from '../../schema/types.generated.js';

const ROLES: Role[] = ['READER', 'WRITER', 'STEWARD', 'ADMIN'];

/** Undefined while the server does not answer. */
export const ViewerContext = createContext<Viewer | undefined>(undefined);

/** Only for choosing what to show: the server decides. */
export function mayTry(viewer: Viewer | undefined, role: Role): boolean {
  return !viewer || ROLES.indexOf(viewer.role) >= ROLES.indexOf(role);
}
