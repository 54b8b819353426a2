// Translates between a task's names and the numbers of `ml/decisions`.
import type { History, Input, Observation } from '../../ml/decisions/history.js';
import { groupBy } from '../../store/groups.js';
import type { Triple } from '../../store/records.js';
import { literalKey } from '../../store/triple-key.js';
import { magnitudeOf } from '../inference/attributes.js';
import { endpointOf, partsOf, type Task } from './task.js';
import { dayOfTime, type Entry, textOf, type Timeline } from './timeline.js';

type Term = Triple['object'];

export interface TaskNames {
  /** A predicate that has both amounts and other values is two inputs. */
  inputs: (Input & { predicate: string })[];
  symbols: Term[];
  /** Each decision's parts, commonest first. */
  options: Entry[][];
}

/** A value that fewer entities have is not kept: it teaches nothing, and might identify one of them. */
const MIN_ENTITIES = 3;
const MAX_OPTIONS = 100;
const MAX_OPTIONS_AT_ONCE = 64;

export const termKey = (term: Term) => (typeof term === 'string' ? `id ${term}` : literalKey(term));
export const entryKey = ({ predicate, object }: Entry) => `${predicate}\0${termKey(object)}`;
export const isDate = (term: Term) => typeof term !== 'string' && term.datatype.startsWith('date');
const optionKey = (parts: Entry[]) => parts.map(entryKey).join('\0');

/** The parts of a decision are choices, even if they are written as numbers. */
function measure({ object }: Entry, isDecision: boolean): { kind: Input['kind']; magnitude?: number } {
  const magnitude = isDecision || typeof object === 'string' ? undefined : magnitudeOf(object);
  if (magnitude === undefined) return { kind: 'symbol' };
  return isDate(object)
    ? { kind: 'date', magnitude: dayOfTime(textOf(object)) }
    : { kind: 'amount', magnitude };
}

/** A decision with two values of one part, such as two drugs at once, is two options. */
export function optionsIn(entries: Entry[], parts: string[]): Entry[][] {
  return parts.reduce<Entry[][]>(
    (options, part) => {
      const values = new Map(
        entries
          .filter(({ predicate }) => predicate === part)
          .map(({ predicate, object }) => [termKey(object), { predicate, object }]),
      );
      if (values.size === 0) return options;
      return options
        .flatMap((option) => Array.from(values.values(), (value) => [...option, value]))
        .slice(0, MAX_OPTIONS_AT_ONCE);
    },
    [[]],
  );
}

/** Counts in how many entities each item occurs. */
function census<Item>(keyOf: (item: Item) => string) {
  const counts = new Map<string, { key: string; item: Item; entities: number; last: number }>();
  return {
    see(item: Item, entity: number) {
      const key = keyOf(item);
      const count = counts.get(key);
      if (!count) counts.set(key, { key, item, entities: 1, last: entity });
      else if (count.last !== entity) [count.entities, count.last] = [count.entities + 1, entity];
    },
    /** In the order of their keys, so that the order of the store does not matter. */
    atLeast: (least: number) =>
      [...counts.values()]
        .filter(({ entities }) => entities >= least)
        .sort((a, b) => (a.key < b.key ? -1 : 1)),
  };
}

export function learnNames(task: Task, timelines: Timeline[], background: Triple[]): TaskNames {
  const parts = partsOf(task);
  const permitted = new Set([...task.static, ...task.sequence, ...(endpointOf(task)?.under ?? [])]);
  const inputs = census<TaskNames['inputs'][number]>(({ predicate, kind }) => `${predicate}\0${kind}`);
  const symbols = census(termKey);
  const options = census(optionKey);
  timelines.forEach(({ facts, steps, startDay }, entity) => {
    function see(entry: Entry, isTimeless: boolean, isDecision: boolean) {
      if (!permitted.has(entry.predicate)) return;
      const { kind } = measure(entry, isDecision);
      inputs.see({ predicate: entry.predicate, kind, isTimeless }, entity);
      if (kind === 'symbol') symbols.see(entry.object, entity);
    }
    for (const fact of facts) see(fact, true, false);
    for (const { day, isDecision, entries } of steps) {
      for (const entry of entries) see(entry, false, isDecision);
      if (isDecision && day >= startDay)
        for (const option of optionsIn(entries, parts)) options.see(option, entity);
    }
  });
  const terms = [
    ...symbols.atLeast(MIN_ENTITIES).map(({ item }) => item),
    ...background.flatMap(({ subject, object }) => [subject, object]),
  ];
  return {
    inputs: inputs.atLeast(MIN_ENTITIES).map(({ item }) => item),
    symbols: [...new Map(terms.map((term) => [termKey(term), term])).values()],
    options: options
      .atLeast(MIN_ENTITIES)
      .sort((a, b) => b.entities - a.entities)
      .slice(0, MAX_OPTIONS)
      .map(({ item }) => item),
  };
}

export class TaskVocabulary {
  readonly #inputs = new Map<string, Partial<Record<Input['kind'], number>>>();
  readonly #symbols: Map<string, number>;
  readonly #options: Map<string, number>;

  /** An erased entity's number stays, out of reach. */
  constructor(
    readonly names: TaskNames,
    isErased: (id: string) => boolean = () => false,
  ) {
    names.inputs.forEach(({ predicate, kind }, input) =>
      this.#inputs.set(predicate, { ...this.#inputs.get(predicate), [kind]: input }),
    );
    this.#symbols = new Map(
      names.symbols.flatMap((term, symbol) =>
        typeof term === 'string' && isErased(term) ? [] : [[termKey(term), symbol]],
      ),
    );
    this.#options = new Map(names.options.map((parts, option) => [optionKey(parts), option]));
  }

  symbolOf(term: Term): number | undefined {
    return this.#symbols.get(termKey(term));
  }

  /** The number after the last option stands for all that are too rare to have their own. */
  optionOf(parts: Entry[]): number {
    return this.#options.get(optionKey(parts)) ?? this.names.options.length;
  }

  historyOf({ facts, steps }: Pick<Timeline, 'facts' | 'steps'>): History {
    return {
      facts: this.#observe(facts, false),
      steps: steps.map(({ day, isDecision, entries }) => ({
        day,
        isDecision,
        observations: this.#observe(entries, isDecision),
      })),
    };
  }

  /** Undefined if the model does not know its predicate or its value. */
  observationOf(entry: Entry, isDecision: boolean): Observation | undefined {
    const { kind, magnitude } = measure(entry, isDecision);
    const input = this.#inputs.get(entry.predicate)?.[kind];
    const value = input === undefined ? undefined : (magnitude ?? this.symbolOf(entry.object));
    return value === undefined ? undefined : { input: input!, value };
  }

  #observe(entries: Entry[], isDecision: boolean): Observation[] {
    const sorted = entries
      .map((entry) => this.observationOf(entry, isDecision))
      .filter((observation) => observation !== undefined)
      .sort((a, b) => a.input - b.input || a.value - b.value);
    return sorted.some(({ input }, at) => input === sorted[at + 1]?.input) ? this.#merge(sorted) : sorted;
  }

  /** Several amounts at one time count as their median. Of several dates the earliest counts, since a later one may lie ahead. */
  #merge(sorted: Observation[]): Observation[] {
    return groupBy(sorted, ({ input }) => String(input)).flatMap(({ items }) => {
      const { kind } = this.names.inputs[items[0].input];
      return kind === 'symbol' ? items : items[kind === 'date' ? 0 : items.length >> 1];
    });
  }
}
