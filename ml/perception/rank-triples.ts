import { sceneGeometry } from './geometry.js';
import type { PairJudge, Reading } from './pair-judge.js';
import type { Region, Scored } from './scenes.js';
import { weighDetector } from './weigh-detector.js';

/** What a detector says of two regions. */
export interface DetectedPair {
  subject: number;
  object: number;
  /** The chance that they are related, in place of the model's. */
  score?: number;
  predicates: Scored[];
}

export interface Detections {
  regions: Region[];
  pairs: DetectedPair[];
  onlyListedPairs: boolean;
}

export interface Wanted {
  first: number;
  /** For each ordered pair of regions. */
  perPair: number;
  minProbability: number;
}

/** A region and one of its classes, by their places. */
export interface End extends Reading, Scored {
  choice: number;
}

export interface RankedTriple {
  subject: End;
  predicate: number;
  object: End;
  /** The product of the two classes' scores, and of these. */
  probability: number;
  pairProbability: number;
  predicateProbability: number;
}

/**
 * The likeliest triples of a scene. Each factor of a probability is at most 1, so a pair is dropped as soon as the factors
 * known so far fall below the last triple wanted, and few reach the costly networks. Without a judge, the detector's
 * predicate scores stand alone.
 */
export async function rankTriples(
  judge: PairJudge | undefined,
  { regions, pairs, onlyListedPairs }: Detections,
  { first, perPair, minProbability }: Wanted,
  pause?: () => Promise<void>,
): Promise<RankedTriple[]> {
  const describe = sceneGeometry(regions);
  const listed = new Map(pairs.map((pair) => [pair.subject * regions.length + pair.object, pair]));
  const ends = regions.map(({ classes }, region) =>
    classes.map((scored, choice): End => ({ ...scored, region, choice })),
  );
  const allEnds = ends.flat();
  const room = Math.min(perPair, first);
  let best: RankedTriple[] = [];
  let floor = Math.max(minProbability, Number.MIN_VALUE);

  function triplesFrom(readings: End[]): RankedTriple[] {
    const [{ region }] = readings;
    const pairsOf = judge?.pairsFrom(region, describe);
    const detected = regions.map((_, object) => listed.get(region * regions.length + object));
    const others = allEnds.filter(
      (object) => object.region !== region && (detected[object.region] ?? (judge && !onlyListedPairs)),
    );
    // For each object region: its best triples so far, and what it takes to join them.
    const kept = regions.map((): RankedTriple[] => []);
    const floors = regions.map(() => floor);
    function keep(triple: RankedTriple) {
      const own = kept[triple.object.region];
      own.splice(own.findLastIndex(({ probability }) => probability >= triple.probability) + 1, 0, triple);
      own.splice(room);
      floors[triple.object.region] = own[room - 1]?.probability ?? floor;
    }

    for (const subject of readings) {
      const mayJoin = (object: End, chance = 1) =>
        subject.score * object.score * chance >= floors[object.region];
      const objects = others.filter((object) => mayJoin(object));
      if (objects.length === 0) break;
      const rows = pairsOf?.(subject.id, objects) ?? [];
      const chances = judge?.relate(rows);
      const hopefuls = objects
        .map((object, i) => ({
          object,
          row: rows[i],
          related: detected[object.region]?.score ?? chances?.[i] ?? 1,
        }))
        .filter(({ object, related }) => mayJoin(object, related));
      const names = judge?.name(hopefuls.map(({ row }) => row));
      hopefuls.forEach(({ object, related }, i) => {
        function offer(named: number, predicate: number) {
          const probability = subject.score * object.score * related * named;
          if (probability >= floors[object.region])
            keep({
              subject,
              predicate,
              object,
              probability,
              pairProbability: related,
              predicateProbability: named,
            });
        }
        const scored = detected[object.region]?.predicates ?? [];
        if (names && scored.length === 0) names[i].forEach(offer);
        else for (const { id, score } of names ? weighDetector(names[i], scored) : scored) offer(score, id);
      });
    }
    return kept.flat();
  }

  // The surest regions first, so that the floor rises early.
  for (const readings of ends.toSorted((a, b) => b[0].score - a[0].score)) {
    best = best.concat(triplesFrom(readings)).sort(byProbability).slice(0, first);
    floor = best[first - 1]?.probability ?? floor;
    await pause?.();
  }
  return best;
}

const byProbability = (a: RankedTriple, b: RankedTriple) => b.probability - a.probability;
