import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { admission, nextPrescription } from '../../examples/clinic-tasks.js';
import { generateVisits } from '../../examples/clinic-visits.js';
import { generateClinic } from '../../examples/clinic.js';
import { outings } from '../../examples/outings.js';
import { declareTasks } from '../../knowledge/decisions/declared-tasks.js';
import { isLink } from '../../knowledge/fact.js';
import { importGraph } from '../../knowledge/importing/import-graph.js';
import type { Link } from '../../knowledge/inference/predictor.js';
import { addScenes } from '../../knowledge/perception/write-scenes.js';
import { fileOf, linksOf, rowsOf } from '../data.js';
import type { Workspace } from '../workspace.js';

/** A graph, and what to ask about it. */
export interface Input {
  /** Stores what is to be trained on. */
  fill(workspace: Workspace): Promise<unknown>;
  /** Files that join the graph after training. */
  later: string[];
  stored: Link[];
  /** True, and not stored. */
  missing: Link[];
  episodes: (Link & { start: string })[];
  labels: Map<string, string>;
  /** It also has models of its episodes, scenes and tasks. */
  hasEveryLine: boolean;
}

export function clinicInput(): Input {
  const clinic = generateClinic();
  const { predicates, episodes } = generateVisits(clinic);
  const graph = { ...clinic, predicates: [...clinic.predicates, ...predicates], episodes };
  return {
    fill: (workspace) =>
      workspace.withStore(async (store) => {
        await importGraph(store, graph, 'clinic');
        await declareTasks({ store }, [nextPrescription, admission]);
        await addScenes({ store }, outings());
      }),
    later: [],
    stored: clinic.facts.filter(isLink),
    missing: clinic.hidden.filter(isLink),
    episodes: episodes.flatMap((episode) => (isLink(episode) ? [episode] : [])),
    labels: new Map(clinic.entities.map(({ id, label }) => [id, label ?? id])),
    hasEveryLine: true,
  };
}

/** The episodes are not trained on, which would take minutes. */
export function publicInput(set: string, episodeSet: string): Input {
  const [train, labels, types] = ['train', 'labels', 'types'].map((name) => fileOf(set, name));
  return {
    fill: (workspace) => workspace.run('import', train, '--labels', labels, '--types', types),
    later: [fileOf(episodeSet, 'train')],
    stored: linksOf(set, 'train'),
    missing: linksOf(set, 'test'),
    episodes: rowsOf(episodeSet, 'train').map(([subject, predicate, object, start]) => ({
      subject,
      predicate,
      object,
      start,
    })),
    labels: new Map(rowsOf(set, 'labels').map(([id, label]) => [id, label])),
    hasEveryLine: false,
  };
}

export function writeTsv(folder: string, name: string, rows: string[][]): string {
  const path = join(folder, `${name}.tsv`);
  writeFileSync(path, rows.map((row) => `${row.join('\t')}\n`).join(''));
  return path;
}
