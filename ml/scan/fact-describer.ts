import type { Arena } from '../compute/arena.js';
import type { Address } from '../compute/kernels.js';
import { runsOf } from '../factors/factor-model.js';
import { maskingEditor } from '../graph/edit-graph.js';
import { forwardSlot, fromLighterEnd, type Graph, type Triples } from '../graph/graph.js';
import { FEATURE_COUNT } from '../scorer/feature-layout.js';
import { Reasoner } from '../scorer/reasoner.js';
import type { Learned, GraphView } from '../scorer/view.js';
import type { Edge } from './corrupt.js';

/** Some stored links to look at, and what to look at them with. */
export interface Inspection {
  /** Learned from the graph of `view`, which lacks these links. */
  learned: Learned;
  view: GraphView;
  /** The whole graph. */
  graph: Graph;
  links: Triples;
  /** Places in `links`, by predicate. */
  places: Int32Array;
}

/** Cuts the places into lists of one predicate each. */
export function listsOf({ links, places }: Inspection, maxLength: number): Int32Array[] {
  return [...runsOf(places.map((place) => links.predicates[place]))].flatMap(({ from, to }) =>
    Array.from({ length: Math.ceil((to - from) / maxLength) }, (_, i) =>
      places.subarray(from + i * maxLength, Math.min(to, from + (i + 1) * maxLength)),
    ),
  );
}

/** Describes edges in a copy of the whole graph. */
export function factDescriber(arena: Arena, { learned, view, graph: whole, links }: Inspection) {
  const editor = maskingEditor(whole);
  const { graph } = editor;
  const reasoner = new Reasoner(arena, learned, { ...view, graph });
  return {
    graph,

    describe: (edge: Edge, row: Address): void => {
      const { entity, slot, answer } = fromLighterEnd(graph, edge.entity, edge.slot, edge.answer);
      reasoner.consider(entity, slot, answer);
      arena.kernels.copy(row, reasoner.describe([answer]).at, FEATURE_COUNT);
    },

    /** Runs `work` while a link is out of the graph. */
    without: (place: number, work: (edge: Edge) => void): void => {
      const [entity, answer] = [links.subjects[place], links.objects[place]];
      const slot = forwardSlot(links.predicates[place]);
      editor.remove(entity, slot, answer);
      work({ entity, slot, answer });
      editor.add(entity, slot, answer);
    },
  };
}
