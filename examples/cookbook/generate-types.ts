import { readFile, writeFile } from 'node:fs/promises';
import { codegen } from '@graphql-codegen/core';
import * as documentNodes from '@graphql-codegen/typed-document-node';
import * as operations from '@graphql-codegen/typescript-operations';
import {
  buildClientSchema,
  getIntrospectionQuery,
  type IntrospectionQuery,
  parse,
  printSchema,
} from 'graphql';

const response = await fetch(process.env.API!, {
  method: 'POST',
  headers: { 'content-type': 'application/json' },
  body: JSON.stringify({ query: getIntrospectionQuery({ descriptions: false }) }),
});
const { data } = (await response.json()) as { data: IntrospectionQuery };

const filename = 'examples/cookbook/operations.generated.ts';
const types = await codegen({
  filename,
  schema: parse(printSchema(buildClientSchema(data))),
  documents: [{ document: parse(await readFile('examples/cookbook/operations.graphql', 'utf8')) }],
  pluginMap: { operations, documentNodes },
  plugins: [{ operations: {} }, { documentNodes: {} }],
  config: {
    scalars: { ID: 'string', Value: 'string | number | boolean' },
    documentNodeImport: '@apollo/client#TypedDocumentNode',
    useTypeImports: true,
  },
});
await writeFile(filename, types);
