import { rowOf, sliceRows } from '../compute/matrix.js';
import type { Member } from '../compute/member.js';
import { randomBelow, seededRandom } from '../compute/random.js';
import { copyGraph, GraphEditor } from '../graph/edit-graph.js';
import { forwardSlot, fromLighterEnd, type Graph, holdersBySlot, type Triples } from '../graph/graph.js';
import { FEATURE_COUNT } from '../scorer/feature-layout.js';
import { type Lessons, lessonWriter } from '../scorer/lessons.js';
import { Reasoner } from '../scorer/reasoner.js';
import { type Learned, trainedScene } from '../scorer/scene.js';
import { corrupter, type Edge } from './corrupt.js';

const FACTS_PER_LIST = 16;
/** Of the mistakes, those that take the true fact's place. The others stand beside it. */
const IN_PLACE_SHARE = 0.35;

interface Job {
  /** Learned from `foldGraph`, which lacks the fold's facts. */
  learned: Learned;
  foldGraph: Graph;
  graph: Graph;
  hashes: Int32Array;
  links: Triples;
  /** [link] → its fold. */
  folds: Uint8Array;
  fold: number;
  mistakesPerFact: number;
  seed: number;
}

export interface FoldDescription {
  /** Stored facts are the positives, and made-up mistakes the negatives. */
  lessons: Lessons;
  /** [row] → its place in `links`, or −1 for a mistake. */
  places: number[];
}

/** Describes a fold's facts, each with its own edge taken out of the graph, and made-up mistakes beside them. */
export function describeFold(member: Member, job: Job): FoldDescription {
  const { arena } = member;
  const { learned, links, mistakesPerFact } = job;
  const graph = copyGraph(job.graph);
  const editor = new GraphEditor(graph);
  const reasoner = new Reasoner(arena, learned, {
    ...trainedScene(arena, job.foldGraph, learned.factors, job.hashes),
    graph,
  });
  const holders = holdersBySlot(graph);
  const random = seededRandom(job.seed, member.index);
  const linked = [...new Set(holders.slice(0, 2 * learned.signature.linkCount).flat())];
  const corrupt = corrupter(graph, holders, linked, links, random);

  const byPredicate = Array.from({ length: learned.signature.linkCount }, (): number[] => []);
  links.predicates.forEach((predicate, place) => byPredicate[predicate].push(place));
  const lists = member.shareOf(
    byPredicate.flatMap((all) => {
      const own = all.filter((place) => job.folds[place] === job.fold);
      const count = Math.ceil(own.length / FACTS_PER_LIST);
      return Array.from({ length: count }, (_, i) => own.slice(i * FACTS_PER_LIST, (i + 1) * FACTS_PER_LIST));
    }),
  );
  const rowsPerList = FACTS_PER_LIST * (2 + Math.ceil(mistakesPerFact));
  const writer = lessonWriter(arena, lists.length * rowsPerList, FEATURE_COUNT);
  const rows = arena.allocate(rowsPerList, FEATURE_COUNT);
  const places: number[] = [];

  for (const facts of lists) {
    const predicate = links.predicates[facts[0]];
    const labels: number[] = [];
    const describe = (edge: Edge, place: number) => {
      const { entity, slot, answer } = fromLighterEnd(graph, edge.entity, edge.slot, edge.answer);
      reasoner.consider(entity, slot, answer);
      arena.kernels.copy(rowOf(rows, labels.length), reasoner.describe([answer]).at, FEATURE_COUNT);
      labels.push(Number(place >= 0));
      places.push(place);
    };
    const peers = byPredicate[predicate];
    const describeMistakes = (share: number, sourceOf: () => number) => {
      for (let made = Math.floor(share * mistakesPerFact + random()); made > 0; made--) {
        const mistake = corrupt(sourceOf(), peers);
        if (mistake) describe(mistake, -1);
      }
    };
    for (const place of facts) {
      const [entity, slot, answer] = [links.subjects[place], forwardSlot(predicate), links.objects[place]];
      editor.remove(entity, slot, answer);
      describe({ entity, slot, answer }, place);
      describeMistakes(IN_PLACE_SHARE, () => place);
      editor.add(entity, slot, answer);
      describeMistakes(1 - IN_PLACE_SHARE, () => peers[randomBelow(peers.length, random)]);
    }
    const weights = labels.map((label) => (label ? 1 : 1 / mistakesPerFact));
    writer.add({ predicate, weight: 1, offset: 0, labels, weights }, sliceRows(rows, 0, labels.length));
  }
  return { lessons: writer.finish(), places };
}
