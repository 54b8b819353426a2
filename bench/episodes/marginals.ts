import { withRun } from '../../jobs/run.js';
import { importGraph } from '../../knowledge/importing/import-graph.js';
import type { Link } from '../../knowledge/inference/predictor.js';
import { encodeLog, memoryNamesIn, readEpisodeLog } from '../../knowledge/memory/episode-log.js';
import type { Arena } from '../../ml/compute/arena.js';
import { rowOf } from '../../ml/compute/matrix.js';
import { randomBelow, seededRandom } from '../../ml/compute/random.js';
import { mixtureOf } from '../../ml/episodic/marginals.js';
import { timedSettingsFor, timedTrainer } from '../../ml/episodic/timed-factors.js';
import { TimedLogits } from '../../ml/episodic/timed-logits.js';
import { factorSettingsFor } from '../../ml/factors/factor-settings.js';
import { type Factors, queryMaker } from '../../ml/factors/factors.js';
import { buildGraph, forwardSlot, hasEdge, holdersBySlot, inverse } from '../../ml/graph/graph.js';
import { triplesIn } from '../../ml/graph/triples.js';
import { paces } from '../../ml/training/schedule.js';
import { trainBlind } from '../../ml/training/train-factors.js';
import { rowsOf } from '../data.js';
import type { Figure } from '../figure.js';
import { ENGINE, Workspace } from '../workspace.js';

export type Dated = Link & { start: string; end: string | null };

export const datedOf = (set: string, name: string): Dated[] =>
  rowsOf(set, name).map(([subject, predicate, object, start]) => ({
    subject,
    predicate,
    object,
    start,
    end: start,
  }));

/** In complex numbers. */
const RANKS = [16, 64, 128];
const FALSE_PER_END = 5;

/**
 * How well the triples of the training episodes are told from false ones: by the sum of the time vectors, and by ComplEx
 * trained on the triples themselves. A false triple has one end replaced by an entity that is seen in that place.
 */
export async function marginalising(set: string): Promise<Figure[]> {
  const log = await new Workspace().withStore(async (store) => {
    await importGraph(
      store,
      { entities: [], predicates: [], facts: [], episodes: datedOf(set, 'train') },
      'bench',
    );
    return readEpisodeLog(store);
  });
  const chronicle = encodeLog(log, memoryNamesIn(log));
  const { episodes, hashes, predicateHashes, stepCount } = chronicle;
  const graph = buildGraph(episodes, hashes.length, predicateHashes.length);
  const [holders, random] = [holdersBySlot(graph), seededRandom(1)];
  const pick = (slot: number) => holders[slot][randomBelow(holders[slot].length, random)];
  const { subjects, predicates, objects } = triplesIn(graph);
  const cases = Array.from(subjects).flatMap((subject, i) => {
    const [predicate, object, slot] = [predicates[i], objects[i], forwardSlot(predicates[i])];
    const corrupted = Array.from({ length: FALSE_PER_END }, () => [
      { subject: pick(slot), predicate, object, isTrue: false },
      { subject, predicate, object: pick(inverse(slot)), isTrue: false },
    ]).flat();
    const wrong = corrupted.filter((own) => !hasEdge(graph, own.subject, slot, own.object));
    return [{ subject, predicate, object, isTrue: true }, ...wrong];
  });
  const areaOf = (logitOf: (subject: number, predicate: number, object: number) => number) =>
    averagePrecision(
      cases.map(({ subject, predicate, object, isTrue }) => ({
        score: logitOf(subject, predicate, object),
        isTrue,
      })),
    );

  const figures: Figure[] = [];
  for (const rank of RANKS) {
    const [summed, direct] = await withRun({ engine: ENGINE }, async (run) => {
      const { arena } = run.team;
      const settings = timedSettingsFor(chronicle);
      const timed = timedTrainer(run, { ...settings, dimensions: 2 * rank }, stepCount);
      await timed.train('', episodes, paces(settings.epochs));
      const [logits, sum] = [new TimedLogits(arena, timed.factors), mixtureOf('sum', stepCount)];
      const timeless = await trainBlind(
        run,
        '',
        { ...factorSettingsFor(graph, 'complex', 'full'), dimensions: 2 * rank },
        graph,
      );
      return [
        areaOf((subject, predicate, object) =>
          logits.turnTo(forwardSlot(predicate), sum).ask(subject).of(object),
        ),
        areaOf(bothEnds(arena, timeless)),
      ];
    });
    figures.push({
      name: `ICEWS14, rank ${rank}: AUPRC of the marginal, over that of a direct model`,
      value: summed / direct,
      atLeast: rank === RANKS.at(-1) ? 0.9 : undefined,
      note: `${summed.toFixed(3)} and ${direct.toFixed(3)}, by chance ${(subjects.length / cases.length).toFixed(3)}`,
    });
  }
  return figures;
}

function bothEnds(arena: Arena, factors: Factors) {
  const { ask } = queryMaker(arena, factors, 1);
  const vectorOf = (entity: number) => rowOf(factors.entities, entity);
  const logitOf = (entity: number, slot: number, answer: number) =>
    arena.kernels.dot(
      ask(Int32Array.of(slot), () => vectorOf(entity)).queries.at,
      vectorOf(answer),
      factors.entities.columns,
    );
  return (subject: number, predicate: number, object: number) =>
    logitOf(subject, forwardSlot(predicate), object) +
    logitOf(object, inverse(forwardSlot(predicate)), subject);
}

function averagePrecision(cases: { score: number; isTrue: boolean }[]): number {
  let [found, sum] = [0, 0];
  cases
    .sort((a, b) => b.score - a.score)
    .forEach(({ isTrue }, place) => (sum += isTrue ? ++found / (place + 1) : 0));
  return sum / found;
}
