import type { Store } from '../../store/store.js';
import type { ImportTarget, Write } from './import-rows.js';

/** Answers as `store` would, but sends every write to `scratch`. So a dry run's memory is bounded too. */
export function preview(store: Store, scratch: Store): ImportTarget {
  function previewing(write: Write): Write {
    return (work) =>
      write((transaction) =>
        work({
          describeEntities: (entities) => transaction.describeEntities(entities),
          describePredicates: (predicates) => transaction.describePredicates(predicates),
          async addEpisodes(episodes, provenance) {
            const stored = await store.episodes(episodes);
            const written = await transaction.addEpisodes(episodes, provenance);
            return stored.map((episode, index) => episode !== undefined || written[index]);
          },
          async add(statements, provenance) {
            const stored = await store.statements(statements);
            const written = await transaction.add(statements, provenance);
            return stored.map((statement, index) => statement?.status ?? written[index]);
          },
        }),
      );
  }

  return {
    async entities(ids) {
      const [stored, written] = await Promise.all([store.entities(ids), scratch.entities(ids)]);
      return stored.map((entity, index) => {
        const update = written[index];
        if (!entity || !update) return entity ?? update;
        return { ...entity, label: update.label ?? entity.label, types: [...entity.types, ...update.types] };
      });
    },

    async predicates() {
      const merged = new Map((await store.predicates()).map((predicate) => [predicate.id, predicate]));
      for (const { id, label } of await scratch.predicates())
        merged.set(id, { id, label: label ?? merged.get(id)?.label });
      return [...merged.values()];
    },

    async *allEntities() {
      yield* store.allEntities();
      yield* scratch.allEntities();
    },

    write: previewing((work) => scratch.write(work)),
    writeInBulk: (count, work) => scratch.writeInBulk(count, (write) => work(previewing(write))),
  };
}
