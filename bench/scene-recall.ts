import type { DetectionsInput } from '../knowledge/perception/check-scene.js';
import type { Scene } from '../store/scenes.js';

export interface Found {
  subject: { region: number };
  predicate: string;
  object: { region: number };
}

/** A ranking of a detector's regions, each of which has one class. */
export interface Ranking {
  regions: DetectionsInput['regions'];
  triples: Found[];
}

type Relation = Scene['relations'][number];
type Box = number[];

/** Each says how many of a scene's relations a ranking recalls. */
export type Matcher = (scene: Scene, relations: Relation[], ranking: Ranking) => number;

/** For a ranking of the scene's own regions: the very same two, in the same order, and the same predicate. */
export const exactly: Matcher = (_, relations, { triples }) =>
  relations.filter(({ subject, predicate, object }) =>
    triples.some(
      (found) =>
        found.subject.region === subject && found.predicate === predicate && found.object.region === object,
    ),
  ).length;

/** As in Lu et al. (2016): from the top down, a triple takes the free relation that it overlaps most, by half or more. */
const byOverlap =
  (overlap: (found: Box[], truth: Box[]) => number): Matcher =>
  (scene, relations, { regions, triples }) => {
    const free = new Set(relations);
    for (const { subject, predicate, object } of triples) {
      const found = [regions[subject.region], regions[object.region]];
      const [best] = [...free]
        .map((relation) => ({
          relation,
          ends: [scene.regions[relation.subject], scene.regions[relation.object]],
        }))
        .filter(({ relation }) => relation.predicate === predicate)
        .filter(({ ends }) => ends.every((end, at) => end.class === found[at].classes[0].id))
        .map(({ relation, ends }) => ({ relation, share: overlap(found.map(boxOf), ends.map(boxOf)) }))
        .sort((a, b) => b.share - a.share);
      if (best?.share >= 0.5) free.delete(best.relation);
    }
    return relations.length - free.size;
  };

export const asPhrase = byOverlap((found, truth) => sharedShare(hull(found), hull(truth)));
export const asRelationship = byOverlap((found, truth) =>
  Math.min(sharedShare(found[0], truth[0]), sharedShare(found[1], truth[1])),
);

const boxOf = ({ box }: { box: Box }) => box;
const hull = ([a, b]: Box[]) => a.map((edge, at) => (at < 2 ? Math.min : Math.max)(edge, b[at]));
/** The edges are pixels, and both are included. */
const areaOf = ([left, top, right, bottom]: Box) =>
  Math.max(0, right - left + 1) * Math.max(0, bottom - top + 1);

/** Intersection over union. */
function sharedShare(a: Box, b: Box): number {
  const shared = areaOf(a.map((edge, at) => (at < 2 ? Math.max : Math.min)(edge, b[at])));
  return shared / (areaOf(a) + areaOf(b) - shared);
}
