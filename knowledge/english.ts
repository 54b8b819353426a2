/** A predicate as something that one can say of a subject: "has" + "symptom", "is" + "born in", "takes" + "". */
export interface Verb {
  singular: string;
  plural: string;
  infinitive: string;
  /** What follows the verb: empty, or with a leading space. */
  complement: string;
}

const IRREGULAR = new Map([
  ['has', ['have', 'have']],
  ['is', ['are', 'be']],
  ['was', ['were', 'have been']],
  ['does', ['do', 'do']],
]);
const THIRD_PERSON = /^(?!series$|species$|news$)[a-z]+[^sui]s$/;
const ENDS_IN_PREPOSITION = /\b(of|in|to|by|with|at|from|on|for|as|into|after|against)$/;

/** `hasSymptom`, `has_symptom` and `Has symptom` all give "has symptom". Paths and IRIs stay as they are. */
export function words(name: string): string {
  if (/[/:]/.test(name)) return name;
  return name
    .replace(/(?<=\p{Ll})(?=\p{Lu}\p{Ll})|_/gu, ' ')
    .trim()
    .replace(/(?<=^| )\p{Lu}(?=\p{Ll})/gu, (capital) => capital.toLowerCase());
}

/** Predicates are named with verbs ("treats"), phrases ("born in") or nouns ("age"). The last two get a verb. */
export function verbOf(name: string): Verb {
  const phrase = /^[A-Z_]{4,}$/.test(name) ? words(name).toLowerCase() : words(name);
  const [opening] = phrase.split(' ');
  const isVerb = IRREGULAR.has(opening) || THIRD_PERSON.test(opening);
  const singular = isVerb ? opening : ENDS_IN_PREPOSITION.test(phrase) ? 'is' : 'has';
  const stem = singular.replace(/(?<=..)ies$/, 'y').replace(/(?<=ss|sh|ch|x|o)es$|s$/, '');
  const [plural, infinitive] = IRREGULAR.get(singular) ?? [stem, stem];
  return { singular, plural, infinitive, complement: isVerb ? phrase.slice(opening.length) : ` ${phrase}` };
}

export function pluralOf(noun: string): string {
  if (noun === 'person') return 'people';
  if (/sis$/.test(noun)) return noun.replace(/is$/, 'es');
  if (/(ss|us|sh|ch|x)$/.test(noun)) return `${noun}es`;
  return noun.endsWith('s') ? noun : `${noun.replace(/(?<![aeiou])y$/, 'ie')}s`;
}
