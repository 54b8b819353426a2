import type { Triple } from '../../store/records.js';
import type { Knowledge } from '../knowledge.js';

/** The predicate under which `--aliases` and `describeEntities` store aliases. */
const ALIAS = 'alias';
const MAX_LISTED = 1000;

/** These cover RDFS, SKOS, schema.org, FOAF and OBO, in any namespace. */
const NAMES = [
  'alias(es)?',
  'aka',
  'also[_ -]?known[_ -]?as',
  '(has[_ -]?exact[_ -]?)?synonyms?',
  'nick',
  '(alt|pref|hidden)?[_ -]?label',
  '(alt|alternate|alternative|nick)?[_ -]?name',
];
const NAMING = new RegExp(`(^|[/#:])(${NAMES.join('|')})$`, 'i');

export const isNaming = (predicate: string): boolean => NAMING.test(predicate);

/** An alias is an ordinary fact: a value of a predicate that gives names. */
export function aliasIn({ predicate, object }: Triple): string | undefined {
  return typeof object !== 'string' && isNaming(predicate) ? object.text : undefined;
}

export function aliasFact(subject: string, text: string): Triple {
  return { subject, predicate: ALIAS, object: { text, datatype: 'string' } };
}

export async function aliasesOf({ store }: Knowledge, entity: string): Promise<string[]> {
  const naming = (await store.predicates()).filter(({ id }) => isNaming(id));
  const pages = await store.pages(
    naming.map(({ id }) => ({ entity, direction: 'out', predicate: id, limit: MAX_LISTED })),
  );
  return [...new Set(pages.flat().flatMap((fact) => aliasIn(fact) ?? []))].slice(0, MAX_LISTED);
}
