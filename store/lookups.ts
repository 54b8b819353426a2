import type { Eventually, PageQuery, Reader } from './backend.js';
import { idProblem, tripleProblem } from './limits.js';
import type { ListedStatement, Triple } from './records.js';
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

function toPageQuery(request: PageRequest): PageQuery {
  const { entity, direction, predicate, neighbour, status, after, limit } = request;
  const [subject, object] = direction === 'out' ? [entity, neighbour] : [neighbour, entity];
  const given = { subject, predicate, object };
  const parts: PageQuery['order'] =
    object === undefined ? ['subject', 'predicate', 'object'] : ['predicate', 'subject'];
  const order = parts.filter((part) => given[part] === undefined);
  return {
    subject,
    predicate,
    object,
    order,
    status,
    after,
    limit,
    brief: request.brief && status !== 'refuted',
  };
}

/** A fact of a brief page, given the label of its neighbour. */
export function briefStatement(
  query: PageQuery,
  { subject, predicate, object }: Triple,
  label: string | null,
): ListedStatement {
  const id = query.object === undefined ? object : subject;
  const neighbour = typeof id === 'string' ? { id, label: label ?? id } : undefined;
  return { subject, predicate, object, status: 'stored', provenance: [], neighbour };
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
