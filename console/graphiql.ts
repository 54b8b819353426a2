import { GraphiQL } from 'graphiql';
import { createElement } from 'react';
import { createRoot } from 'react-dom/client';
import { requestHeaders } from './api/credential.js';
import { exampleQueries } from './example-queries.js';

async function fetcher(request: object, options?: { headers?: Record<string, string> }) {
  const [headers, own] = [requestHeaders(), new Headers(options?.headers)];
  own.forEach((value, name) => headers.set(name, value));
  const response = await fetch('/graphql', { method: 'POST', headers, body: JSON.stringify(request) });
  if (response.status === 401 && !own.has('authorization')) location.replace('/?then=graphiql');
  return (await response.json()) as object;
}

createRoot(document.getElementById('graphiql')!).render(
  createElement(GraphiQL, { fetcher, defaultTabs: exampleQueries.map((query) => ({ query })) }),
);
