import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import type { Link } from '../../knowledge/inference/predictor.js';
import { type Calls, type Clients, FACT, pick } from './calls.js';
import { type Input, writeTsv } from './inputs.js';

/** The most rows in a file to import. */
const ROWS = 10_000;
const CLAIMED = 300;

/** What stewards and writers do, one item at a time. */
export function edits({ http, graph, cli }: Clients, input: Input, round: number): Calls {
  const triple = pick(input.stored, round);
  const facts = [{ ...triple, subject: randomUUID() }];
  const episodes = [{ ...facts[0], time: pick(input.episodes, round).start }];
  const claims = [{ ...pick(input.missing, round), source: 'caller' }];

  return {
    'Model report': {
      HTTP: () => http('{ model { report { quality { mrr } predicates { mrr rules { summary } } } } }'),
      CLI: () => cli('report'),
    },
    'Flags, with reasons': {
      HTTP: () => http(`{ flags(first: 10) { nodes { fact { ${FACT} } reason suggestions { ${FACT} } } } }`),
    },
    Suggestions: { HTTP: () => http(`{ suggestions(first: 10) { nodes { fact { ${FACT} } } } }`) },
    'A verdict and its undoing': {
      async HTTP() {
        const { decide } = await http<{ decide: { id: string }[] }>(
          'mutation ($verdicts: [VerdictInput!]!) { decide(verdicts: $verdicts, steward: "bench") { id } }',
          { verdicts: [{ triple, verdict: 'WRONG' }] },
        );
        return http('mutation ($id: ID!) { undo(ids: [$id], steward: "bench") { id } }', decide[0]);
      },
    },
    'Audit trail': {
      HTTP: () => http(`{ auditTrail(first: 10) { nodes { action fact { ${FACT} } } } }`),
      CLI: () => cli('audit'),
    },
    Claims: {
      HTTP: () =>
        http(`{ claims(first: 10) { nodes { fact { ${FACT} } probability reports { source weight } } } }`),
      CLI: () => cli('claims', 'list'),
    },
    'Add a claim': {
      HTTP: () =>
        http('mutation ($claims: [ClaimInput!]!) { addClaims(claims: $claims) { probability } }', { claims }),
    },
    'Preview a fill': {
      HTTP: () => http('{ previewFill(threshold: 0.9) { claims predictions } }'),
      CLI: () => cli('fill', '--threshold', '0.9', '--dry-run'),
    },
    'Add a fact': {
      HTTP: () => http('mutation ($facts: [FactInput!]!) { addFacts(facts: $facts) { origin } }', { facts }),
      Library: () => graph.addFacts(facts),
    },
    'Add an episode': {
      HTTP: () =>
        http('mutation ($episodes: [EpisodeInput!]!) { addEpisodes(episodes: $episodes) { start } }', {
          episodes,
        }),
      Library: () => graph.addEpisodes(episodes),
    },
  };
}

/** Work on whole files or the whole graph. Each import is of the graph's own rows under new ids. */
export function chores({ http, graph, cli, folder }: Clients, input: Input): Calls {
  const name = randomUUID().slice(0, 8);
  const renamed = ({ subject, predicate, object }: Link) => [name + subject, predicate, name + object];
  const facts = writeTsv(folder, 'facts', input.stored.slice(0, ROWS).map(renamed));
  const dated = input.episodes.slice(0, ROWS).map((episode) => [...renamed(episode), episode.start]);
  const episodes = writeTsv(folder, 'episodes', dated);
  const [first, second] = [1, 2].map((round) => pick(input.missing, round).subject);

  return {
    'Fuse the claims': { CLI: () => cli('claims', 'fuse') },
    Export: { CLI: () => cli('export', join(folder, 'export.tsv')) },
    Backup: { CLI: () => cli('backup', join(folder, 'again.backup')) },
    'Import facts': { Library: () => graph.import(facts), CLI: () => cli('import', facts) },
    'Import episodes': { Library: () => graph.import(episodes), CLI: () => cli('import', episodes) },
    'Erase an entity': {
      HTTP: () =>
        http('mutation ($first: ID!) { eraseEntities(ids: [$first], steward: "bench") { facts } }', {
          first,
        }),
      CLI: () => cli('erase', second),
    },
  };
}

/** Two sources that are right, and one that is mostly wrong, about stored and missing facts. */
export function claimsFile(folder: string, { stored, missing }: Input): string {
  const rows = Array.from({ length: CLAIMED }, (_, round) => {
    const links = round % 2 ? stored : missing;
    const { subject, predicate, object } = pick(links, round);
    return [object, object, pick(links, round + 1).object].map((said, at) => [
      subject,
      predicate,
      said,
      `source${at}`,
    ]);
  });
  return writeTsv(folder, 'claims', [['subject', 'predicate', 'object', 'source'], ...rows.flat()]);
}
