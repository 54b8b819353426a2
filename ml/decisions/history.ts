/** One thing that a task may know of an entity. An amount is any number, a date is in days, a symbol is an id. */
export interface Input {
  kind: 'amount' | 'date' | 'symbol';
  isTimeless: boolean;
}

export interface Observation {
  input: number;
  value: number;
}

/** What was recorded at one time. A decision is a step of its own, after the findings of its time. */
export interface Step {
  day: number;
  isDecision: boolean;
  observations: Observation[];
}

export interface History {
  facts: Observation[];
  /** In order. The first is empty and stands for the time before anything was recorded, so there is always one. */
  steps: Step[];
  /** For a decision: the days that have passed without one since the last step. */
  quietDays?: number;
}

/** What followed a step: the options that were chosen together, or the time to an event or to the end of follow-up. */
export type Outcome = { options: number[] } | { days: number; happened: boolean };

/** A step that a prediction could have been made at, and what came of it. */
export interface Moment {
  step: number;
  quietDays?: number;
  outcome: Outcome;
}

/** An entity to learn from. */
export interface Case {
  /** Of its id. It decides the case's fold. */
  hash: number;
  history: History;
  /** In order, and at least one. */
  moments: Moment[];
}
