const instants = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export const instant = (iso: string) => instants.format(new Date(iso));

export const count = (number: number) => number.toLocaleString();

export const counted = (number: number, noun: string) => `${count(number)} ${noun}${number === 1 ? '' : 's'}`;

/** A share that was counted. */
export const percent = (share: number) => `${Math.round(100 * share)}%`;

/** An estimate, which must never round to a certainty. */
export function chance(probability: number): string {
  return probability < 0.01 ? '<1%' : probability > 0.99 ? '>99%' : percent(probability);
}

/** `NO_MODEL` gives "No model". */
export const sentenceCase = (name: string) => name[0] + name.slice(1).toLowerCase().replaceAll('_', ' ');
