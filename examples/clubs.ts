import type { Triple } from '../store/records.js';

const CLUB_SIZE = 5;

/** People in clubs whose members all know one another. It is about the smallest graph that a model learns well. */
export function clubs(people = 90): Triple[] {
  return Array.from({ length: people }, (_, person) => {
    const club = Math.floor(person / CLUB_SIZE);
    const others = Array.from({ length: CLUB_SIZE }, (_, place) => club * CLUB_SIZE + place);
    return [
      { subject: `p${person}`, predicate: 'memberOf', object: `club${club}` },
      ...others
        .filter((other) => other !== person)
        .map((other) => ({ subject: `p${person}`, predicate: 'knows', object: `p${other}` })),
    ];
  }).flat();
}

/** A bad import: the same facts with their objects mixed up, as if one column had been sorted alone. */
export function misaligned(facts: Triple[], random: () => number): Triple[] {
  return facts.map((fact) => {
    const alike = facts.filter(({ predicate }) => predicate === fact.predicate);
    return { ...fact, object: alike[Math.floor(random() * alike.length)].object };
  });
}
