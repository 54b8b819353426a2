/// <reference lib="esnext.disposable" preserve="true" />
import type { Format } from '../formats/choose-format.js';
import type { Origin } from '../knowledge/fact.js';
import type { ModelReport } from '../knowledge/inference/model-report.js';
import type { Entity, Explanation, Fact, FactPage, Named } from '../knowledge/plain/records.js';
import type { TripleInput } from '../knowledge/triple-input.js';
import type { FactInput } from '../knowledge/write-facts.js';

export interface OpenOptions {
  /** The data folder, as `SURMISE_HOME` is for the command. It is created if need be. */
  home: string;
  /** Other settings by their variables' names, such as `NEO4J_URI`. The environment counts only if it is passed here. */
  settings?: Record<string, string | undefined>;
  /** Hears of what is amiss but fails no call, such as a column that an import ignores. */
  onWarning?: (message: string) => void;
}

/** An open graph. Servers and commands may use the same one meanwhile. */
export interface Surmise extends AsyncDisposable {
  /** Stores every fact or none, creating the entities and predicates that are new. */
  addFacts(facts: readonly FactInput[]): Promise<Fact[]>;
  /** Records every triple as false, or none. */
  refuteFacts(facts: readonly FactInput[]): Promise<Fact[]>;
  /** Forgets triples. Gives those that were stored or refuted, as they are believed now. */
  removeFacts(triples: readonly TripleInput[]): Promise<Fact[]>;
  /** Sets labels and adds types. */
  describeEntities(entities: readonly { id: string; label?: string; types?: string[] }[]): Promise<void>;
  /** Imports files as `surmise import` does. A bad row is rejected and counted, and the others go in. */
  import(files: string | readonly string[], options?: ImportOptions): Promise<ImportedFile[]>;

  /** Trains in a process of its own, and serves the result. It fails if the gate refuses the new model. */
  train(options?: TrainOptions): Promise<Training>;

  /** The entities whose name or id matches the text, best first. */
  search(text: string, options?: { type?: string; first?: number }): Promise<Entity[]>;
  predicates(): Promise<Named[]>;
  /** A page of the facts that match: stored ones, then predicted ones from the likeliest down. */
  facts(query: FactQuery): Promise<FactPage>;
  /** What is believed of each triple, in order. */
  check(triples: readonly TripleInput[]): Promise<Fact[]>;
  /** What is believed of a triple, and the best rules that speak for it: three unless `first` says otherwise. */
  explain(triple: TripleInput, options?: { first?: number }): Promise<Explanation>;

  /** Stops any training, lets other calls finish, and closes the store. `await using` calls it. */
  close(): Promise<void>;
}

export interface FactQuery {
  subject?: string;
  predicate?: string;
  object?: string;
  /** Stored and predicted, if left out. */
  origins?: readonly Origin[];
  /** Leaves out predictions below this. */
  minProbability?: number;
  /** 10, if left out. */
  first?: number;
  /** The `next` of the page before. */
  after?: string;
}

export interface ImportOptions {
  /** Tables of id and label. */
  labels?: string[];
  /** Tables of id and type. */
  types?: string[];
  /** Instead of going by the files' names. */
  format?: Format;
  /** Who gave the facts: the file's name, if left out. */
  source?: string;
  /** The triples are known to be false. */
  refuted?: boolean;
  onRejected?: (row: { path: string; line: number; problem: string }) => void;
  onProgress?: (progress: Progress) => void;
}

/** Each row of the file counts in exactly one of these. */
export interface ImportedFile {
  path: string;
  added: number;
  present: number;
  skipped: number;
  rejected: number;
}

export interface TrainOptions {
  /** The same seed, graph and number of threads give the same model. */
  seed?: number;
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

export interface Training {
  /** Each thing that there was to learn, such as `facts`: its new model version, or else the reasons for none. */
  lines: { line: string; version?: string; reasons: string[] }[];
  /** How good the facts' model is, if there is one. */
  report?: ModelReport;
}

export interface Progress {
  stage: string;
  done: number;
  total?: number;
}
