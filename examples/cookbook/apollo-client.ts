import { ApolloClient, CombinedGraphQLErrors, HttpLink, InMemoryCache } from '@apollo/client';
import { AddFactsDocument, AilmentsDocument } from './operations.generated.js';

const client = new ApolloClient({
  link: new HttpLink({ uri: process.env.API }),
  cache: new InMemoryCache(),
});

async function diagnose(plant: string) {
  const { data } = await client.query({ query: AilmentsDocument, variables: { plant } });
  for (const { object, origin, probability } of data?.facts.nodes ?? [])
    console.log(object?.label, origin, probability?.toFixed(2) ?? 'on record');
}

function add(subject: string, predicate: string, ...objects: string[]) {
  return client.mutate({
    mutation: AddFactsDocument,
    variables: { facts: objects.map((object) => ({ subject, predicate, object })) },
    // One write can move any prediction, so every cached list is stale.
    update: (cache) => cache.evict({ fieldName: 'facts' }),
  });
}

await add('ivy', 'shows', 'softStem', 'sourSoil');
await diagnose('ivy');
await add('ivy', 'suffersFrom', 'rootRot');
await diagnose('ivy');

await add('ivy', 'shows', '').catch((error: unknown) => {
  if (!CombinedGraphQLErrors.is(error)) throw error;
  console.log(error.errors[0].extensions?.code, error.message);
});
