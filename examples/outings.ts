import { randomBelow, seededRandom } from '../ml/compute/random.js';
import type { Scene } from '../store/scenes.js';

const PEOPLE = ['man', 'woman', 'child'];
const MOUNTS = ['horse', 'camel', 'elephant', 'bike'];

/**
 * Made-up pictures of one or two people, each with something on their head, and on or beside a mount. No child is ever
 * seen with a camel.
 */
export function outings(count = 200, seed = 1): Scene[] {
  const random = seededRandom(seed);
  const pick = (names: string[]) => names[randomBelow(names.length, random)];
  const box = (left: number, top: number, width: number, height: number) =>
    [left, top, left + width, top + height].map((edge) => Math.round(edge + 16 * (random() - 0.5)));

  return Array.from({ length: count }, (_, number) => {
    const scene: Scene = { id: `outing-${number}`, regions: [], relations: [] };
    for (const left of random() < 0.5 ? [100] : [100, 600]) {
      const person = pick(PEOPLE);
      const mount = pick(MOUNTS.filter((name) => person !== 'child' || name !== 'camel'));
      const isRiding = random() < 0.5;
      const [x, y] = isRiding ? [left + 70, 150] : [left + (random() < 0.5 ? -80 : 220), 280];
      const at = scene.regions.length;
      scene.regions.push(
        { class: person, box: box(x, y, 70, 200) },
        { class: mount, box: box(left, 280, 210, 200) },
        { class: mount === 'bike' ? 'helmet' : 'hat', box: box(x + 10, y - 10, 50, 40) },
      );
      scene.relations.push(
        {
          subject: at,
          predicate: isRiding ? 'rides' : mount === 'bike' ? 'pushes' : 'leads',
          object: at + 1,
        },
        { subject: at, predicate: 'wears', object: at + 2 },
      );
    }
    return scene;
  });
}

/** What a detector might make of a new picture, in shares of its width and height: Mia on a camel, and a man with a bike. */
export const detections = {
  regions: [
    { box: [0.17, 0.25, 0.24, 0.58], classes: [{ id: 'child', score: 0.95 }], entity: 'mia' },
    {
      box: [0.1, 0.47, 0.31, 0.8],
      classes: [
        { id: 'camel', score: 0.8 },
        { id: 'horse', score: 0.2 },
      ],
    },
    { box: [0.18, 0.23, 0.23, 0.3], classes: [{ id: 'hat', score: 0.9 }] },
    { box: [0.82, 0.47, 0.89, 0.8], classes: [{ id: 'man', score: 0.99 }] },
    { box: [0.6, 0.47, 0.81, 0.8], classes: [{ id: 'bike', score: 0.9 }] },
  ],
};
