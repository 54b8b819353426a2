export type RefusalCode = 'bad-input' | 'limit-exceeded' | 'conflict' | 'bad-cursor' | 'cursor-expired';

/** A request that the caller has to change. Its message is fit to show them. */
export class Refusal extends Error {
  constructor(
    readonly code: RefusalCode,
    message: string,
    /** The limit that was passed. */
    readonly details?: { limit: string; maximum: number },
  ) {
    super(message);
  }
}

export interface Limit {
  name: string;
  maximum: number;
  /** What is counted, in the plural. */
  unit: string;
  advice: string;
}

export function overLimit({ name, maximum, unit, advice }: Limit): Refusal {
  const message = `The request passes the ${name} limit of ${maximum.toLocaleString('en')} ${unit}. ${advice}`;
  return new Refusal('limit-exceeded', message, { limit: name, maximum });
}

export function enforce(limit: Limit, amount: number): void {
  if (amount > limit.maximum) throw overLimit(limit);
}
