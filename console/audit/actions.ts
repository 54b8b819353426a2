import type { AuditAction } from '../../schema/types.generated.js';

/** The tone of each action's badge. Only verdicts, which can be undone, have one. */
export const TONES: Record<AuditAction, string | undefined> = {
  WRONG: 'refuted',
  RIGHT: 'stored',
  REPLACE: 'predicted',
  UNSURE: 'caution',
  ACCEPT: 'stored',
  REJECT: 'refuted',
  UNDO: undefined,
  REMOVE: undefined,
  REMOVE_EPISODE: undefined,
  REFUTE: undefined,
  MUTE: undefined,
  UNMUTE: undefined,
  REVERT_IMPORT: undefined,
  RESTORE_IMPORT: undefined,
  ERASE: undefined,
  FILL: undefined,
};

export const ACTIONS = Object.keys(TONES) as AuditAction[];
