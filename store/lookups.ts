import type { Eventually, PageQuery, Reader } from './backend.js';
import { idProblem, tripleProblem } from './limits.js';
import type { Triple } from './records.js';
import type { PageRequest } from './store.js';

export function findEntities(reader: Pick<Reader, 'entities'>, ids: readonly string[]) {
  return askWherePossible(
    ids,
    (id) => !idProblem(id),
    (possible) => reader.entities(possible),
  );
}

export function findStatements(reader: Pick<Reader, 'statements'>, triples: readonly Triple[]) {
  return askWherePossible(
    triples,
    (triple) => !tripleProblem(triple),
    (possible) => reader.statements(possible),
  );
}

export async function findPages(reader: Reader, requests: readonly PageRequest[]) {
  const pages = await askWherePossible(
    requests.map(toPageQuery),
    ({ subject, predicate, object, order, after, limit }) =>
      limit > 0 &&
      !(after && order.length === 0) &&
      ![subject, predicate, object].some((id) => idProblem(id)),
    (possible) => reader.pages(possible),
  );
  return pages.map((page) => page ?? []);
}

function toPageQuery({ entity, direction, predicate, neighbour, ...rest }: PageRequest): PageQuery {
  const [subject, object] = direction === 'out' ? [entity, neighbour] : [neighbour, entity];
  const given = { subject, predicate, object };
  const order: PageQuery['order'] =
    object === undefined ? ['subject', 'predicate', 'object'] : ['predicate', 'subject'];
  return { ...given, order: order.filter((part) => given[part] === undefined), ...rest };
}

/** What could never be stored is simply absent. A driver might refuse it, or mend it into another id. */
async function askWherePossible<Question, Answer>(
  questions: readonly Question[],
  isPossible: (question: Question) => boolean,
  ask: (questions: Question[]) => Eventually<Answer[]>,
): Promise<(Answer | undefined)[]> {
  const possible = questions.map(isPossible);
  const asked = questions.filter((_, index) => possible[index]);
  const answers = asked.length > 0 ? await ask(asked) : [];
  let next = 0;
  return possible.map((wasAsked) => (wasAsked ? answers[next++] : undefined));
}
