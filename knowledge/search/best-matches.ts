import type { Directory } from './directory.js';

export interface Match {
  entity: number;
  /** See `cost.ts`. */
  cost: number;
  /** How many words of the name the text leaves out. */
  otherWords: number;
}

/** Keeps the cheapest match of each of the `first` best entities. */
export class BestMatches {
  /** A match that costs more is not worth offering. */
  threshold = Infinity;
  #matches = new Map<number, Match>();

  constructor(
    private readonly directory: Directory,
    private readonly first: number,
    readonly admits?: (entity: number) => boolean,
  ) {}

  offer(match: Match): void {
    const known = this.#matches.get(match.entity);
    if (
      match.cost > this.threshold ||
      (known && (known.cost - match.cost || known.otherWords - match.otherWords) <= 0)
    )
      return;
    this.#matches.set(match.entity, match);
    if (this.#matches.size >= (this.threshold === Infinity ? 1 : 2) * this.first) this.list();
  }

  /** Best first. */
  list(): Match[] {
    const idOf = ({ entity }: Match) => this.directory.idOf(entity);
    const best = [...this.#matches.values()].sort((a, b) => a.cost - b.cost || (idOf(a) < idOf(b) ? -1 : 1));
    for (const { entity } of best.splice(this.first)) this.#matches.delete(entity);
    if (best.length === this.first) this.threshold = best[this.first - 1].cost;
    return best;
  }
}
