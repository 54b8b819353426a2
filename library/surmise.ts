/// <reference lib="esnext.disposable" preserve="true" />
import type { Format } from '../formats/choose-format.js';
import type {
  AnswerPage,
  Entity,
  Episode,
  EpisodeFilter,
  EpisodePage,
  Explanation,
  Fact,
  FactPage,
  FactQuery,
  Likeness,
  Mention,
  Named,
  Question,
  Scenario,
  ScenarioResult,
  Trends,
} from '../knowledge/plain/records.js';
import type { TripleInput } from '../knowledge/triple-input.js';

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
  /** Stores every episode or none. */
  addEpisodes(episodes: readonly EpisodeInput[]): Promise<Episode[]>;
  /** Forgets episodes. Gives those that were there. */
  removeEpisodes(episodes: readonly EpisodeInput[]): Promise<Episode[]>;
  /** Sets labels, and adds types and aliases. */
  describeEntities(
    entities: readonly { id: string; label?: string; types?: string[]; aliases?: string[] }[],
  ): Promise<void>;
  /** Imports files as `surmise import` does. A bad row is rejected and counted, and the others go in. */
  import(files: string | readonly string[], options?: ImportOptions): Promise<ImportedFile[]>;

  /** Trains in a process of its own, and serves the result. It fails if the gate refuses the new model. */
  train(options?: TrainOptions): Promise<Training>;

  /** The entities whose label, alias or id is closest to the text, best first. */
  search(text: string, options?: { type?: string; first?: number }): Promise<Entity[]>;
  /** Links the names in one sentence to entities, all together. Each gets five candidates unless `first` says otherwise. */
  linkMentions(
    mentions: readonly { text: string; type?: string }[],
    options?: { first?: number },
  ): Promise<Mention[]>;
  predicates(): Promise<Named[]>;
  /** A page of the facts that match: stored ones, then predicted ones from the likeliest down. */
  facts(query: FactQuery): Promise<FactPage>;
  /** A page of the stored episodes that match, by the time at which they start. */
  episodes(
    query: EpisodeFilter & { newestFirst?: boolean; first?: number; after?: string },
  ): Promise<EpisodePage>;
  /** How many episodes start in each month, or other period, for the `first` commonest predicates. */
  trends(
    query: EpisodeFilter & { grain?: 'day' | 'week' | 'month' | 'quarter' | 'year'; first?: number },
  ): Promise<Trends>;
  /** What is believed of each triple, in order. */
  check(triples: readonly TripleInput[]): Promise<Fact[]>;
  /** What is believed of a triple, and the best rules that speak for it: three unless `first` says otherwise. */
  explain(triple: TripleInput, options?: { first?: number }): Promise<Explanation>;
  /** The entities that fit a pattern of triples: certain ones, then likely ones, each with its chain of facts. */
  ask(question: Question): Promise<AnswerPage>;
  /** What would be predicted if some facts held. Nothing is written. */
  whatIf(scenario: Scenario): Promise<ScenarioResult>;
  /** One fact for each candidate, from the surest down. */
  rerank(reranking: Reranking): Promise<Fact[]>;
  /** The entities with the nearest vectors, nearest first. */
  similar(entity: string, options?: { type?: string; first?: number }): Promise<Likeness[]>;

  /** Stops any training, lets other calls finish, and closes the store. `await using` calls it. */
  close(): Promise<void>;
}

export interface FactInput extends TripleInput {
  /** Who gives it: `api`, if left out. */
  source?: string;
}

/** Give a `time`, or else a `start` and, unless the interval is open, an `end`. */
export interface EpisodeInput extends FactInput {
  time?: string;
  start?: string;
  end?: string;
}

/** The candidates take the place of the end that is not given. */
export type Reranking = { predicate: string; candidates: readonly string[] } & (
  { subject: string } | { object: string }
);

export interface ImportOptions {
  /** Tables of id and label. */
  labels?: string[];
  /** Tables of id and alias. */
  aliases?: string[];
  /** Tables of id and type. */
  types?: string[];
  /** Instead of going by the files' names. */
  format?: Format;
  /** Who gave the facts: the file's name, if left out. */
  source?: string;
  /** The triples are known to be false. */
  refuted?: boolean;
  /** The column that says when each row held, where it has no usual name. Such rows are episodes. */
  timeColumn?: string;
  /** Whether 03/04/2020 has the day or the month first. */
  dates?: 'dmy' | 'mdy';
  /** Ignores times, and imports facts. */
  timeless?: boolean;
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
  /** How many of the rows had a time, if any did, and so were read as episodes and not as facts. */
  episodes?: number;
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
  /** How the facts' model ranks held-out facts, if there is such a model. */
  quality?: { count: number; mrr: number; hits1: number; hits3: number; hits10: number };
}

export interface Progress {
  stage: string;
  done: number;
  total?: number;
}
