/** Each includes those before it. */
export const roles = ['reader', 'writer', 'steward', 'admin'] as const;
export type Role = (typeof roles)[number];

export interface Caller {
  /** What the credential proves. There is none on a server that has no credentials set up. */
  name?: string;
  role: Role;
}

export function hasRole({ role }: Caller, needed: Role): boolean {
  return roles.indexOf(role) >= roles.indexOf(needed);
}

/** A fact's source as this caller may see it. Who gave a verdict is part of the audit trail. */
export function sourceFor(caller: Caller, source: string): string {
  return source.startsWith('steward:') && !hasRole(caller, 'steward') ? 'steward' : source;
}

export function highestRole(names: readonly unknown[]): Role | undefined {
  return roles.findLast((role) => names.includes(role));
}

/** A caller who is turned away. Its message is fit to show them. */
export class Denial extends Error {
  constructor(
    readonly code: 'UNAUTHENTICATED' | 'FORBIDDEN' | 'ISSUER_UNAVAILABLE',
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}
