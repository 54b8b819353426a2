// What the tools take and give. The descriptions are read by a language model.
import { z } from 'zod';
import type * as Plain from '../knowledge/plain/records.js';
import type { Clause } from '../knowledge/questions/parse-question.js';
import type { TripleInput } from '../knowledge/triple-input.js';

export const entityId = z.string().describe("An entity's id, as search gives it. Not its label.");
export const entityType = z
  .string()
  .optional()
  .describe('Only entities of this type, spelled as in the types of a result.');
export const predicateId = z.string().describe("A predicate's id, as predicates gives it.");

/** `knowledge/` enforces the limit, so that the refusal is the API's. */
export const first = (usual: number, what: string) =>
  z.number().optional().describe(`How many ${what} to give: ${usual} if left out, at most 1,000.`);

export const after = z
  .string()
  .optional()
  .describe('The next of the page before. Keep the other arguments the same.');
export const minProbability = z
  .number()
  .optional()
  .describe('Leaves out predictions below this, from 0 to 1.');
const next = z.string().optional().describe('There if more results follow. Pass it as after.');

export const triple = z.strictObject({
  subject: entityId,
  predicate: predicateId,
  object: entityId.optional(),
  value: z
    .union([z.string(), z.number(), z.boolean()])
    .optional()
    .describe('A value such as an age or a date, where the triple does not end in an entity.'),
  datatype: z.string().optional().describe('Reads value as this datatype, instead of going by its looks.'),
  language: z.string().optional().describe('The language tag of a string value.'),
}) satisfies z.ZodType<TripleInput>;

const term = triple
  .pick({ value: true, datatype: true, language: true })
  .extend({
    id: entityId.optional(),
    variable: z.string().optional().describe('Any name. It stands for the same entity wherever it occurs.'),
    type: z.string().optional().describe('The variable stands only for entities of this type.'),
  })
  .meta({ id: 'Term', description: 'One end of a triple: exactly one of id, variable and value.' });

const clause: z.ZodType<Clause> = z
  .strictObject({
    subject: term.optional(),
    predicate: predicateId.optional(),
    object: term.optional(),
    and: z.array(z.lazy(() => clause)).optional(),
    or: z.array(z.lazy(() => clause)).optional(),
    not: z.lazy(() => clause).optional(),
  })
  .meta({
    id: 'Clause',
    description: 'A subject, a predicate and an object, or else one of and, or and not.',
  });

/** Far past what a question may nest, and short of what would overflow the stack as it is validated. */
const MAX_JSON_DEPTH = 100;

const isDeeper = (value: unknown, levels: number): boolean =>
  value instanceof Object &&
  (levels === 0 || Object.values(value).some((part) => isDeeper(part, levels - 1)));

export const clauses = z.preprocess((value, context) => {
  if (isDeeper(value, MAX_JSON_DEPTH))
    context.addIssue('The clauses are nested too deeply. Split the question.');
  return value;
}, z.array(clause));

export const direction = z.enum(['out', 'in']).optional();

export const assumption = triple.omit({ subject: true }).extend({
  direction: direction.describe('With in, the fact runs from object to the entity.'),
  truth: z
    .enum(['true', 'false', 'unknown'])
    .optional()
    .describe('true if left out. unknown sets aside what is on record of this triple.'),
}) satisfies z.ZodType<Plain.Assumption>;

export const named = z.object({ id: z.string(), label: z.string() }) satisfies z.ZodType<Plain.Named>;

export const entity = named.extend({ types: z.array(z.string()) }) satisfies z.ZodType<Plain.Entity>;

export const mention = z.object({
  text: z.string(),
  candidates: z
    .array(
      z.object({
        entity,
        score: z.number().describe('The chance that it is the one meant, if any candidate is.'),
      }),
    )
    .describe('Best first. None if no name matches.'),
}) satisfies z.ZodType<Plain.Mention>;

export const outcome = z.enum([
  'ok',
  'unknown-entity',
  'unknown-predicate',
  'unknown-type',
  'no-model',
  'no-facts',
  'unlearned-predicate',
  'unsupported-question',
]);

export const fact = z.object({
  subject: named,
  predicate: named,
  object: named.optional(),
  value: z.object({ text: z.string(), datatype: z.string(), language: z.string().optional() }).optional(),
  origin: z
    .enum(['stored', 'refuted', 'predicted', 'unknown'])
    .describe('stored: on record. refuted: on record as FALSE. predicted: a guess. unknown: nobody can say.'),
  probability: z.number().optional().describe('Of a predicted fact being true, from 0 to 1.'),
  provisional: z.literal(true).optional().describe('The entity is new to the model, so this is less sure.'),
  unconfirmed: z.literal(true).optional().describe('A guess that was stored automatically. Not confirmed.'),
  sources: z.array(z.string()).optional().describe('Who stored or refuted it.'),
  outcome: outcome.optional().describe('Why the origin is unknown.'),
}) satisfies z.ZodType<Plain.Fact>;

export const factPage = z.object({
  facts: z.array(fact),
  outcome: outcome.describe('Why there are no predictions, unless it is ok.'),
  next,
}) satisfies z.ZodType<Plain.FactPage>;

export const explanation = z.object({
  fact,
  evidence: z.array(
    z.object({
      summary: z.string().describe('A pattern counted in the graph, as a sentence.'),
      hits: z.number().describe('How often its conclusion held.'),
      cases: z.number().describe('How often its condition was met.'),
      facts: z.array(fact).describe('The facts on record that meet its condition here.'),
    }),
  ),
}) satisfies z.ZodType<Plain.Explanation>;

export const answerPage = z.object({
  answers: z.array(
    z.object({
      entity,
      score: z.number().describe('The product of the chances along its chain, from 0 to 1.'),
      certain: z.boolean().describe('It follows from the record alone. Otherwise it is a guess.'),
      chain: z.array(
        fact.extend({
          negated: z.literal(true).optional().describe('The answer needs this triple to be false.'),
        }),
      ),
    }),
  ),
  cutOff: z.boolean().describe('The search stopped early, so an answer may be missing or scored too low.'),
  certainCutOff: z.boolean().describe('Even a certain answer may be missing.'),
  outcome: outcome.describe('Why a part of the pattern had no predictions, unless it is ok.'),
  next,
}) satisfies z.ZodType<Plain.AnswerPage>;

export const scenarioResult = z.object({
  predictions: z.array(
    z.object({
      predicate: named,
      entity,
      probability: z.number().describe('Under the assumptions, from 0 to 1.'),
      before: z.number().optional().describe('Without them.'),
    }),
  ),
  ignored: z.array(z.number()).describe('The indexes in assume that the model has no use for.'),
  outcome: outcome.describe('Why there are no predictions, unless it is ok.'),
}) satisfies z.ZodType<Plain.ScenarioResult>;
