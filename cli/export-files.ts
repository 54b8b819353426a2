import { resolve } from 'node:path';
import { type Format, formatOfName } from '../formats/choose-format.js';
import { writeEpisodes } from '../formats/episode-files.js';
import { writeFacts, writeLabels, writeTypes } from '../formats/graph-files.js';
import { writeJsonLines } from '../formats/json-lines.js';
import { isBlank, isIri, RDFS_LABEL } from '../formats/rdf/iris.js';
import type { GraphRecord } from '../formats/records.js';
import { STANDARD_STREAM } from '../formats/text-file.js';
import { writeProjector, writeSafetensors } from '../formats/vectors.js';
import { hasEpisodes } from '../knowledge/episodes/timeline.js';
import {
  exportLabels,
  exportStatements,
  exportTypes,
  exportVectors,
  withSources,
  withoutStated,
} from '../knowledge/exporting.js';
import type { Statement } from '../store/records.js';
import type { Store } from '../store/store.js';
import { withProgress } from './progress.js';
import { withStore } from './settings.js';

export interface ExportOptions {
  format?: Format;
  labels?: string;
  types?: string;
  episodes?: string;
  refuted?: string;
  vectors?: string;
}

export async function exportFiles(file: string | undefined, options: ExportOptions): Promise<void> {
  const { labels, types, episodes, refuted, vectors } = options;
  if (vectors !== undefined && !/\.(safetensors|tsv)$/i.test(vectors))
    throw new Error('Name the file of vectors *.safetensors, or *.tsv for the embedding projector');
  const metadata = vectors?.match(/\.tsv$/i) ? vectors.replace(/\.tsv$/i, '.metadata$&') : undefined;
  const paths = [file, labels, types, episodes, refuted, vectors, metadata].filter(
    (path) => path !== undefined,
  );
  if (new Set(paths.map((path) => resolve(path))).size < paths.length)
    throw new Error(
      'Facts, episodes, labels, types, refuted triples and vectors each need a file of their own',
    );
  if ([labels, types].some((path) => path && formatOfName(path) !== 'table'))
    throw new Error('--labels and --types write TSV or CSV. A file of RDF or JSON Lines holds them already');
  if (episodes && !['table', 'jsonl'].includes(formatOfName(episodes)))
    throw new Error('--episodes writes TSV, CSV or JSON Lines. RDF has no place for their times');

  await withStore(async (store, { modelsFolder }) => {
    if (vectors) {
      const { loadCurrentVersion } = await import('../jobs/model-registry.js');
      const learned = await exportVectors(store, await loadCurrentVersion(modelsFolder));
      await (metadata ? writeProjector(vectors, metadata, learned) : writeSafetensors(vectors, learned));
      console.error(
        `${[vectors, metadata].filter(Boolean).join(' and ')}: ${learned.entities.length} vectors written`,
      );
    }
    if (labels) await save(labels, writeLabels, exportLabels(store));
    if (types) await save(types, writeTypes, exportTypes(store));
    if (refuted) await saveStatements(store, 'refuted', refuted, options.format);
    if (episodes)
      await save(
        episodes,
        formatOfName(episodes) === 'table' ? writeEpisodes : writeJsonLines,
        store.allEpisodes(),
      );
    if (!file) return;
    const format = options.format ?? formatOfName(file);
    await saveStatements(store, 'stored', file, format, !episodes && format === 'jsonl');
    if (!episodes && format !== 'jsonl' && (await hasEpisodes(store)))
      console.error('The episodes are not in this file. Add --episodes FILE to write them too');
  });
}

async function saveStatements(
  store: Store,
  status: Statement['status'],
  path: string,
  format = formatOfName(path),
  withEpisodes = false,
) {
  const statements = exportStatements(store, status);
  if (format === 'table') return save(path, writeFacts, statements);

  async function* records(): AsyncGenerator<GraphRecord[]> {
    if (status === 'stored') {
      yield* exportTypes(store);
      yield* format === 'jsonl' ? exportLabels(store) : withoutStated(store, exportLabels(store), RDFS_LABEL);
    }
    yield* format === 'nquads'
      ? withSources(store, statements, (name) => isIri(name) || isBlank(name))
      : statements;
    if (withEpisodes) yield* store.allEpisodes();
  }
  if (format === 'jsonl') return save(path, writeJsonLines, records());
  const { writeRdf } = await import('../formats/rdf/write-rdf.js');
  return save(path, (to, batches) => writeRdf(to, format, batches), records());
}

async function save<Item>(
  path: string,
  write: (path: string, batches: AsyncIterable<Item[]>) => Promise<void>,
  batches: AsyncIterable<Item[]>,
): Promise<void> {
  // A bar would be drawn among the rows.
  if (path === STANDARD_STREAM) return write(path, batches);
  let done = 0;
  await withProgress(({ report }) => {
    async function* counted() {
      for await (const batch of batches) {
        yield batch;
        report({ stage: `Writing ${path}`, done: (done += batch.length) });
      }
    }
    return write(path, counted());
  });
  console.error(`${path}: ${done} rows written`);
}
