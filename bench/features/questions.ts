import { detections } from '../../examples/outings.js';
import { type Calls, type Clients, FACT, pick } from './calls.js';
import type { Input } from './inputs.js';

const EPISODES = 'nodes { subject { id label } predicate { id } object { id label } start }';

/** What a front-end asks. Each round is about other entities. */
export function questions({ http, graph, mcp, cli }: Clients, input: Input, round: number): Calls {
  const link = pick(input.missing, round);
  const { subject, predicate, object } = link;
  const mentions = [subject, object].map((id) => ({ text: input.labels.get(id) ?? id }));
  const [{ text }, triples] = [mentions[1], [link]];
  const stored = { subject, origins: ['stored' as const] };
  const [x, y] = [{ variable: 'x' }, { variable: 'y' }];
  const where = [
    { subject: { id: subject }, predicate, object: y },
    { subject: x, predicate, object: y },
  ];
  const other = pick(input.stored, round);
  const assume = [{ predicate: other.predicate, object: other.object }];
  const scenario = { entity: subject, assume, predicate };
  const candidates = Array.from({ length: 20 }, (_, at) => pick(input.missing, round + at).object);
  const { subject: entity, start } = pick(input.episodes, round);

  return {
    'Stored facts': {
      HTTP: () =>
        http(
          `query ($subject: ID) { facts(subject: $subject, origin: [STORED]) { nodes { ${FACT} } } }`,
          link,
        ),
      Library: () => graph.facts(stored),
      MCP: () => mcp('facts', stored),
    },
    Predictions: {
      HTTP: () =>
        http(
          `query ($subject: ID, $predicate: ID) { facts(subject: $subject, predicate: $predicate) { nodes { ${FACT} } } }`,
          link,
        ),
      Library: () => graph.facts({ subject, predicate }),
      MCP: () => mcp('facts', { subject, predicate }),
      CLI: () => cli('predict', subject, predicate),
    },
    'Check a triple': {
      HTTP: () =>
        http(`query ($triples: [TripleInput!]!) { check(triples: $triples) { ${FACT} } }`, { triples }),
      Library: () => graph.check(triples),
      MCP: () => mcp('check', { triples }),
    },
    Evidence: {
      HTTP: () =>
        http(
          `query ($triples: [TripleInput!]!) { check(triples: $triples) { evidence { summary facts { ${FACT} } } } }`,
          { triples },
        ),
      Library: () => graph.explain(link),
      MCP: () => mcp('explain', link),
    },
    Search: {
      HTTP: () => http('query ($text: String!) { search(text: $text) { id label types } }', { text }),
      Library: () => graph.search(text),
      MCP: () => mcp('search', { text }),
    },
    'Link two names': {
      HTTP: () =>
        http(
          'query ($mentions: [MentionInput!]!) { linkMentions(mentions: $mentions) { candidates { entity { id label } score } } }',
          { mentions },
        ),
      Library: () => graph.linkMentions(mentions),
      MCP: () => mcp('link_mentions', { mentions }),
    },
    'Ask, two hops': {
      HTTP: () =>
        http(
          `query ($where: [Clause!]!) { ask(target: "x", where: $where) { nodes { score chain { fact { ${FACT} } } } } }`,
          { where },
        ),
      Library: () => graph.ask({ target: 'x', where }),
      MCP: () => mcp('ask', { target: 'x', where }),
    },
    'What-if': {
      HTTP: () =>
        http(
          `query ($entity: ID, $assume: [Assumption!]!, $predicate: ID) {
            whatIf(entity: $entity, assume: $assume, predicate: $predicate) { nodes { entity { label } probability before } }
          }`,
          scenario,
        ),
      Library: () => graph.whatIf(scenario),
      MCP: () => mcp('what_if', scenario),
    },
    'Rerank 20': {
      HTTP: () =>
        http(
          `query ($subject: ID, $predicate: ID!, $candidates: [ID!]!) {
            rerank(subject: $subject, predicate: $predicate, candidates: $candidates) { ${FACT} }
          }`,
          { subject, predicate, candidates },
        ),
      Library: () => graph.rerank({ subject, predicate, candidates }),
    },
    'Similar entities': {
      HTTP: () =>
        http(
          'query ($subject: ID!) { entity(id: $subject) { similar { entity { id label } similarity } } }',
          link,
        ),
      Library: () => graph.similar(subject),
    },
    Timeline: {
      HTTP: () => http(`query ($entity: ID) { episodes(entity: $entity) { ${EPISODES} } }`, { entity }),
      Library: () => graph.episodes({ entity }),
    },
    Trends: {
      HTTP: () =>
        http('query ($entity: ID) { trends(entity: $entity) { periods series { counts } } }', { entity }),
      Library: () => graph.trends({ entity }),
    },
    ...(input.hasEveryLine && {
      'Next episodes': {
        HTTP: () =>
          http(
            `query ($entity: ID, $start: String) {
              nextEpisodes(subject: $entity, since: $start, origin: [PREDICTED]) { ${EPISODES} }
            }`,
            { entity, start },
          ),
      },
      'Recall a day': {
        HTTP: () =>
          http('query ($start: String!) { moment(time: $start) { recall { subject { id } } } }', { start }),
      },
      'Perceive a scene': {
        HTTP: () =>
          http(
            'query ($scene: DetectionsInput!) { perceive(scene: $scene) { nodes { predicate probability } } }',
            {
              scene: detections,
            },
          ),
      },
      Forecast: {
        HTTP: () =>
          http(
            `query ($entity: ID!, $start: String) {
              forecast(task: "admission", entity: $entity, asOf: $start) { prognosis { risk curve { survival } } }
            }`,
            { entity, start },
          ),
      },
    }),
  };
}
