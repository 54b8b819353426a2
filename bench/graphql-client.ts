import { once } from 'node:events';
import { Agent, type IncomingMessage, request } from 'node:http';

const agent = new Agent({ keepAlive: true });

/** On plain `node:http`, which adds less to a timing than `fetch` does. */
export async function ask<Data>(url: string, query: string, variables: object): Promise<Data> {
  const sent = request(url, { method: 'POST', agent, headers: { 'content-type': 'application/json' } });
  const [response] = (await once(sent.end(JSON.stringify({ query, variables })), 'response')) as [
    IncomingMessage,
  ];
  let body = '';
  await once(
    response.setEncoding('utf8').on('data', (chunk: string) => (body += chunk)),
    'end',
  );
  const { data, errors } = JSON.parse(body) as { data: Data; errors?: { message: string }[] };
  if (errors) throw new Error(errors[0].message);
  return data;
}

const TOP_TEN = `query ($subject: ID, $predicate: ID, $object: ID) {
  facts(subject: $subject, predicate: $predicate, object: $object, origin: [PREDICTED], first: 10) {
    nodes { subject { id } object { id } probability }
  }
}`;

export async function topTen(url: string, pattern: { subject?: string; predicate: string; object?: string }) {
  type End = { id: string };
  const { facts } = await ask<{ facts: { nodes: { subject: End; object: End; probability: number }[] } }>(
    url,
    TOP_TEN,
    pattern,
  );
  return facts.nodes;
}
