import { appendFile } from 'node:fs/promises';
import { join } from 'node:path';
import { writeText } from '../formats/text-file.js';
import type { Link } from '../knowledge/inference/predictor.js';
import { randomBelow, seededRandom } from '../ml/compute/random.js';
import { groupBy } from '../store/groups.js';

export const PREDICATES = Array.from({ length: 50 }, (_, index) => `relation${index}`);
const FACTS_PER_SUBJECT = 10;
const BATCH_SIZE = 50_000;
/** A prime, so that stepping by it visits every fact once, in no useful order. */
const STRIDE = 7_368_787;

export interface GeneratedGraph {
  entities: string[];
  batches(): Iterable<Link[]>;
}

/** Distinct triples, ten for each entity. A few objects are hubs, as in real graphs. */
export function generateGraph(size: number, prefix = 'entity'): GeneratedGraph {
  const entities = Array.from({ length: size / FACTS_PER_SUBJECT }, (_, index) => `${prefix}/${index}`);
  const choices = PREDICATES.length / FACTS_PER_SUBJECT;
  function* batches() {
    const random = seededRandom(1);
    for (let start = 0; start < size; start += BATCH_SIZE)
      yield Array.from({ length: Math.min(BATCH_SIZE, size - start) }, (_, offset) => {
        const fact = ((start + offset) * STRIDE) % size;
        return {
          subject: entities[Math.floor(fact / FACTS_PER_SUBJECT)],
          predicate: PREDICATES[(fact % FACTS_PER_SUBJECT) * choices + randomBelow(choices, random)],
          object: entities[Math.floor(entities.length * random() ** 3)],
        };
      });
  }
  return { entities, batches };
}

/** As N-Triples if the name says so, or else as TSV. */
export async function saveTriples(path: string, graph: GeneratedGraph): Promise<string> {
  const line = path.endsWith('.nt')
    ? (ids: string[]) => `${ids.map((id) => `<https://example.org/${id}>`).join(' ')} .\n`
    : (ids: string[]) => `${ids.join('\t')}\n`;
  function* text() {
    for (const links of graph.batches())
      yield links.map(({ subject, predicate, object }) => line([subject, predicate, object])).join('');
  }
  await writeText(path, text());
  return path;
}

/** Writes `entities.tsv`, and a file of pairs for each predicate. */
export async function saveByPredicate(folder: string, graph: GeneratedGraph): Promise<void> {
  await writeText(join(folder, 'entities.tsv'), [graph.entities.join('\n')]);
  for (const links of graph.batches())
    for (const { items } of groupBy(links, ({ predicate }) => predicate)) {
      const rows = items.map(({ subject, object }) => `${subject}\t${object}\n`);
      await appendFile(join(folder, `${items[0].predicate}.tsv`), rows.join(''));
    }
}
