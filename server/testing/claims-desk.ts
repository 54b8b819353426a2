import { fuseClaims } from '../../knowledge/claims/fuse-claims.js';
import type { ClaimInput } from '../../knowledge/claims/write-claims.js';
import { triple } from '../../knowledge/testing/table-predictor.js';
import type { Claim, Mutation, Query } from '../../schema/types.generated.js';
import type { Triple } from '../../store/records.js';
import { tripleInput } from './review-desk.js';
import type { TestApi } from './test-api.js';

export const ADD_CLAIMS = 'mutation ($claims: [ClaimInput!]!) { addClaims(claims: $claims) { probability } }';
const CLAIM = `probability prior fact { subject { id } object { id } origin } parts { base sources prior rivals }
  reports { source confidence weight record { claims agreed contradicted } } rivals { fact { object { id } } }`;

export const born = (subject: string, city: string) => triple(subject, 'bornIn', city);

export const claimsBy = (about: Triple, ...sources: string[]): ClaimInput[] =>
  sources.map((source) => ({ ...tripleInput(about), source }));

export type ClaimsDesk = Awaited<ReturnType<typeof openClaimsDesk>>;

/** Forty birthplaces are stored. The registry has them all right, and gossip one in four. */
export async function openClaimsDesk(api: TestApi) {
  const desk = {
    add: async (...claims: ClaimInput[][]) =>
      (await api.ask<Mutation>(ADD_CLAIMS, { claims: claims.flat() })).addClaims,
    fuse: () =>
      fuseClaims({ store: api.store, inference: { current: () => Promise.resolve(api.predictor) } }),
    async check(about: Triple): Promise<Claim> {
      const query = `query ($triple: TripleInput!) { checkClaims(triples: [$triple]) { ${CLAIM} } }`;
      return (await api.ask<Query>(query, { triple: tripleInput(about) })).checkClaims[0]!;
    },
    /** The subjects and objects of a queue's facts. */
    async queue(field: 'claims' | 'fills', args = '') {
      const data = await api.ask<Query>(
        `{ ${field}(first: 100 ${args}) { nodes { fact { subject { id } object { id } } } } }`,
      );
      return data[field].nodes.map(({ fact }) => `${fact.subject.id} ${fact.object?.id}`);
    },
    async records() {
      const query =
        '{ sourceRecords(predicate: "bornIn") { nodes { source claims agreed contradicted reliability } } }';
      return (await api.ask<Query>(query)).sourceRecords.nodes.sort((a, b) =>
        a.source.localeCompare(b.source),
      );
    },
  };
  const facts = Array.from({ length: 40 }, (_, person) => born(`person ${person}`, `city ${person % 7}`));
  await api.state(facts);
  await desk.add(
    ...facts.map((fact) => claimsBy(fact, 'registry')),
    ...facts.map((fact, at) => claimsBy(at % 4 === 0 ? fact : { ...fact, object: 'nowhere' }, 'gossip')),
  );
  await desk.fuse();
  return desk;
}
