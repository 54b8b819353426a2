import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { lanesOf } from './lanes.js';

/** `ab` is a fact from a to b. */
function link([subject, object]: string) {
  const named = (id: string) => ({ id, label: id });
  return { subject: named(subject), predicate: named('p'), object: named(object), value: null };
}

function draw(...facts: string[]): string[] {
  return lanesOf(link('so'), facts.map(link)).map(({ steps, joinsSubject, joinsObject }) => {
    const arrows = steps.map(({ fact: { subject, object }, pointsRight }) =>
      pointsRight ? `${subject.id}>${object.id}` : `${object.id}<${subject.id}`,
    );
    return `${joinsSubject ? '|' : ''}${arrows.join(' ')}${joinsObject ? '|' : ''}`;
  });
}

test.each([
  [['os'], ['|s<o|']],
  [['oa', 'sa'], ['|s>a a<o|']],
  [['sa'], ['|s>a']],
  [['oa'], ['a<o|']],
  [
    ['sa', 'ao', 'sb', 'bo'],
    ['|s>a a>o|', '|s>b b>o|'],
  ],
  [['ab'], ['a>b']],
])('%j is drawn as %j', (facts, lanes) => expect(draw(...facts)).toEqual(lanes));

test('every fact is drawn once', () => {
  const name = fc.constantFrom(...'soabc');
  fc.assert(
    fc.property(fc.array(fc.tuple(name, name)), (pairs) => {
      const facts = pairs.map((pair) => link(pair.join('')));
      const drawn = lanesOf(link('so'), facts).flatMap(({ steps }) =>
        steps.map(({ fact }) => facts.indexOf(fact)),
      );
      expect(drawn.sort((a, b) => a - b)).toEqual([...facts.keys()]);
    }),
    { seed: 1 },
  );
});
