import type { Verdict } from '../../schema/types.generated.js';
import type {
  ClaimFragment,
  FillFragment,
  FlagFragment,
  SuggestionFragment,
} from '../api/operations.generated.js';
import type { IconName } from '../ui/icon.js';

/** A flag, whose probability is that of an error, or a suggestion, claim or fill, whose probability is that of the fact. */
export type Item =
  FlagFragment | FillFragment | (ClaimFragment & { probability: number }) | SuggestionFragment;

export const isFlag = (item: Item): item is FlagFragment => 'reason' in item;

interface Option {
  verdict: Verdict;
  shortcut: string;
  icon: IconName;
  tone: string;
}

/** The verdicts that need nothing more, and so can be given in bulk. No key means two things. */
export function optionsFor(item: Item): Option[] {
  return isFlag(item)
    ? [
        { verdict: 'WRONG', shortcut: 'w', icon: 'cross', tone: 'negative' },
        { verdict: 'RIGHT', shortcut: 'r', icon: 'check', tone: 'positive' },
        { verdict: 'UNSURE', shortcut: 'u', icon: 'question', tone: '' },
      ]
    : [
        { verdict: 'ACCEPT', shortcut: 'a', icon: 'check', tone: 'positive' },
        { verdict: 'REJECT', shortcut: 'd', icon: 'cross', tone: 'negative' },
      ];
}
