import type { Objection } from '../../schema/types.generated.js';

export const OBJECTIONS: Record<Objection, string> = {
  WRONG_TYPE: 'Wrong type',
  REVERSED: 'Reversed',
  RIVAL: 'Likelier rival',
  OUTLIER: 'Outlier',
  UNLIKELY: 'Unlikely pairing',
};
