import { readdirSync, readFileSync } from 'node:fs';
import { codegen } from '@graphql-codegen/core';
import * as typescript from '@graphql-codegen/typescript';
import * as typescriptResolvers from '@graphql-codegen/typescript-resolvers';
import { buildSchema, parse, printSchema } from 'graphql';
import { format } from 'prettier';
import { environmentSchema } from '../cli/settings.js';
import { apiReference } from './api-reference.js';
import { consoleOperations } from './console-operations.js';
import { settingsReference } from './settings-reference.js';

const noticeOf = (source: string) => `Generated from ${source} by \`npm run generate\`. Do not edit.`;
const notice = noticeOf('schema/*.graphql');
const markdown = (notice: string, text: string) =>
  format(`<!-- ${notice} -->\n\n${text}`, { parser: 'markdown' });

/** The types whose resolvers get a record of `resolvers/parents.ts`, not their own shape. */
const parents = [
  'Entity',
  'Predicate',
  'Mention',
  'Fact',
  'Literal',
  'Source',
  'FactConnection',
  'Episode',
  'EpisodeConnection',
  'EpisodeEvidence',
  'Memory',
  'Moment',
  'TimelessFact',
  'Trends',
  'TrendSeries',
  'FlagConnection',
  'PageInfo',
  'AnswerConnection',
  'WhatIf',
  'WhatIfAnswer',
  'Task',
  'Forecast',
  'Prognosis',
  'OptionOutcome',
  'Influence',
  'SimilarCase',
  'DecisionPart',
  'Evidence',
  'Rule',
  'Flag',
  'FlagPrecision',
  'Suggestion',
  'SuggestionConnection',
  'AuditEntry',
  'AuditConnection',
  'Import',
  'ImportConnection',
  'RevertPreview',
  'Claim',
  'ClaimConnection',
  'ClaimReport',
  'SourceRecord',
  'SourceRecordConnection',
  'Fill',
  'FillConnection',
  'FillReport',
  'Percept',
  'SceneConnection',
  'Model',
  'ModelVersion',
  'TrainingRun',
  'ModelReport',
  'PredicateReport',
  'Twin',
];

/** Everything derived from the SDL and the settings, by path. Paths are relative to the repository root. */
export async function generatedFiles(): Promise<Record<string, string>> {
  const topics = readdirSync('schema').filter((name) => name.endsWith('.graphql'));
  // The server gets the source, because printing a schema drops the `@needs` on its fields.
  const source = topics
    .sort()
    .map((name) => readFileSync(`schema/${name}`, 'utf8'))
    .join('\n');
  const schema = buildSchema(source);
  const sdl = printSchema(schema);
  const generate = async (plugins: Parameters<typeof codegen>[0]['pluginMap'], config: object) =>
    `// ${notice}\n` +
    (await codegen({
      filename: 'types.ts',
      documents: [],
      schema: parse(sdl),
      pluginMap: plugins,
      plugins: Object.keys(plugins).map((name) => ({ [name]: {} })),
      config: { useTypeImports: true, enumsAsTypes: true, skipTypename: true, ...config },
    }));

  return {
    // As code, the SDL reaches dist/ with no step that copies it.
    'schema/sdl.generated.ts': `// ${notice}\nexport const sdl = \`\n${source.replace(/[`\\$]/g, '\\$&')}\`;\n`,
    'schema/types.generated.ts': await generate(
      { typescript },
      // Resolvers never see a null input: see resolvers/executable-schema.ts.
      { scalars: { Value: 'string | number | boolean' }, inputMaybeValue: 'T' },
    ),
    'resolvers/resolvers.generated.ts': await generate(
      {
        schemaTypes: { plugin: () => ({ prepend: [importSchemaTypes], content: '' }) },
        typescriptResolvers,
      },
      {
        namespacedImportName: 'Schema',
        contextType: './context.js#Context',
        mappers: Object.fromEntries(parents.map((name) => [name, `./parents.js#${name}`])),
      },
    ),
    'console/api/operations.generated.ts': `// ${notice}\n${await consoleOperations(sdl)}`,
    'docs/reference/schema.md': await markdown(notice, apiReference(schema)),
    'docs/reference/settings.md': await markdown(
      noticeOf('cli/settings.ts'),
      settingsReference(environmentSchema),
    ),
  };
}

const importSchemaTypes = "import type * as Schema from '../schema/types.generated.js';";
