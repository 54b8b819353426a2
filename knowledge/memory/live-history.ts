import { HistoryEditor } from '../../ml/episodic/edit-history.js';
import { buildHistory, type History } from '../../ml/episodic/history.js';
import { OPEN } from '../../ml/episodic/episodes.js';
import { spanOf } from '../../store/episodes/time.js';
import type { Change, Episode, SourcedEpisode } from '../../store/records.js';
import type { Store } from '../../store/store.js';
import { readEpisodes } from '../episodes/timeline.js';
import type { LiveLine } from '../inference/lines.js';
import type { Link } from '../inference/predictor.js';
import { hashOf } from '../inference/name-table.js';
import { maskIds } from '../inference/mask-erased.js';
import { type Calendar, spanOfSteps, stepsOf } from './calendar.js';
import { encodeLog, type EpisodeLog } from './episode-log.js';
import type { MemoryContents } from './memory-version.js';

type EpisodeReader = Pick<Store, 'episodePages'>;

/** The store's episodes in one model version's numbers, kept up to date from the change log. */
export class LiveHistory {
  readonly history: History;
  readonly calendar: Calendar;
  /** [entity] and [predicate] → its id. */
  readonly entities: string[];
  readonly predicates: string[];
  readonly predicateNumbers: ReadonlyMap<string, number>;
  /** How far into the log it has come. */
  position: number;
  readonly #entityNumbers: Map<string, number>;
  readonly #editor: HistoryEditor;

  constructor(line: Pick<LiveLine<MemoryContents>, 'contents' | 'isErased'>, log: EpisodeLog) {
    const { names } = line.contents;
    // An erased id that comes back gets a new number, and so inherits no vector.
    this.entities = maskIds(names.entities, (id) => line.isErased(id));
    this.predicates = names.predicates;
    this.calendar = names.calendar;
    const { episodes, ...numbering } = encodeLog(log, { ...names, entities: this.entities });
    this.history = buildHistory(numbering, episodes);
    this.position = log.position;
    this.predicateNumbers = new Map(this.predicates.map((id, number) => [id, number]));
    this.#entityNumbers = new Map(this.entities.map((id, number) => [id, number]));
    this.#editor = new HistoryEditor(this.history, numbering);
  }

  entityNumber(id: string): number | undefined {
    return this.#entityNumbers.get(id);
  }

  linkOf(subject: number, predicate: number, object: number): Link {
    return {
      subject: this.entities[subject],
      predicate: this.predicates[predicate],
      object: this.entities[object],
    };
  }

  async apply(store: EpisodeReader, changes: Change[]): Promise<void> {
    const edits: [Episode & Link, isPresent: boolean][] = [];
    for (const change of changes) {
      if (!('episode' in change)) continue;
      const { object, predicate } = change.episode;
      if (typeof object !== 'string' || !this.predicateNumbers.has(predicate)) continue;
      const episode = { ...change.episode, object };
      // Several episodes can fall on the same steps, and the history holds them as one.
      const isPresent =
        change.kind === 'episode-stored' ||
        (await this.#stored(store, episode, stepsOf(this.calendar, spanOf(episode)))) !== undefined;
      edits.push([episode, isPresent]);
    }
    // All at once, so that no question sees half of a write.
    for (const [{ subject, predicate, object, ...times }, isPresent] of edits) {
      const [start, end] = stepsOf(this.calendar, spanOf(times));
      const [from, to] = [subject, object].map((id) => this.#ensureEntity(id));
      this.#editor.set([from, this.predicateNumbers.get(predicate)!, to, start, end], isPresent);
    }
    this.position += changes.length;
  }

  /** A stored episode that an edge stands for. */
  episodeAt(store: EpisodeReader, edge: number): Promise<SourcedEpisode | undefined> {
    const { owners, slots, partners, starts, ends } = this.history;
    const forward = edge - (edge % 2);
    const link = this.linkOf(owners[forward], slots[forward] / 2, partners[forward]);
    return this.#stored(store, link, [starts[edge], ends[edge]]);
  }

  async #stored(store: EpisodeReader, { subject, predicate, object }: Link, [start, end]: number[]) {
    const during = Math.abs(start) < OPEN - 1 ? spanOfSteps(this.calendar, start) : {};
    for await (const episodes of readEpisodes(store, { subject, predicate, object, ...during })) {
      const found = episodes.find(
        (episode) => stepsOf(this.calendar, spanOf(episode)).join() === `${start},${end}`,
      );
      if (found) return found;
    }
    return undefined;
  }

  #ensureEntity(id: string): number {
    if (!this.#entityNumbers.has(id)) {
      this.#entityNumbers.set(id, this.#editor.addEntity(hashOf(id)));
      this.entities.push(id);
    }
    return this.#entityNumbers.get(id)!;
  }
}
