// What the tools take and give. The descriptions are read by a language model.
import { z } from 'zod';
import type * as Plain from '../knowledge/plain/records.js';
import type { TripleInput } from '../knowledge/triple-input.js';

export const entityId = z.string().describe("An entity's id, as search gives it. Not its label.");
export const predicateId = z.string().describe("A predicate's id, as predicates gives it.");

/** `knowledge/` enforces the limit, so that the refusal is the API's. */
export const first = (usual: number, what: string) =>
  z.number().optional().describe(`How many ${what} to give: ${usual} if left out, at most 1,000.`);

export const triple = z.strictObject({
  subject: entityId,
  predicate: predicateId,
  object: entityId.optional(),
  value: z
    .union([z.string(), z.number(), z.boolean()])
    .optional()
    .describe('Instead of object, where the triple ends in a value such as an age or a date.'),
  datatype: z.string().optional().describe('Reads value as this datatype, instead of going by its looks.'),
  language: z.string().optional().describe('The language tag of a string value.'),
}) satisfies z.ZodType<TripleInput>;

export const named = z.object({ id: z.string(), label: z.string() }) satisfies z.ZodType<Plain.Named>;

export const entity = named.extend({ types: z.array(z.string()) }) satisfies z.ZodType<Plain.Entity>;

export const outcome = z.enum([
  'ok',
  'unknown-entity',
  'unknown-predicate',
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
  next: z.string().optional().describe('There if more facts follow. Pass it as after.'),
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
