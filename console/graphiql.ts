import { GraphiQL } from 'graphiql';
import { createElement } from 'react';
import { createRoot } from 'react-dom/client';
import { exampleQueries } from './example-queries.js';

async function fetcher(request: object, options?: { headers?: Record<string, string> }) {
  const headers = { 'content-type': 'application/json', ...options?.headers };
  const response = await fetch('/graphql', { method: 'POST', headers, body: JSON.stringify(request) });
  return (await response.json()) as object;
}

createRoot(document.getElementById('graphiql')!).render(
  createElement(GraphiQL, { fetcher, defaultTabs: exampleQueries.map((query) => ({ query })) }),
);
