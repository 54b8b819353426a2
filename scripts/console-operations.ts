import { readdirSync, readFileSync } from 'node:fs';
import { codegen } from '@graphql-codegen/core';
import * as operations from '@graphql-codegen/typescript-operations';
import {
  getOperationAST,
  OperationTypeNode,
  parse,
  print,
  separateOperations,
  stripIgnoredCharacters,
} from 'graphql';

/** Each operation in console/ as a constant that carries its types. One that does not fit the schema throws. */
export async function consoleOperations(sdl: string): Promise<string> {
  const files = readdirSync('console', { recursive: true, encoding: 'utf8' }).filter((name) =>
    name.endsWith('.graphql'),
  );
  const document = parse(
    files
      .sort()
      .map((name) => readFileSync(`console/${name}`, 'utf8'))
      .join('\n'),
  );
  const types = await codegen({
    filename: 'operations.ts',
    schema: parse(sdl),
    documents: [{ document }],
    pluginMap: { operations },
    plugins: [{ operations: {} }],
    config: { scalars: { ID: 'string', Value: 'string | number | boolean' } },
  });
  const constants = Object.entries(separateOperations(document)).map(([name, own]) => {
    const type = name + (getOperationAST(own)?.operation === OperationTypeNode.QUERY ? 'Query' : 'Mutation');
    const text = JSON.stringify(stripIgnoredCharacters(print(own)));
    return `export const ${name}: Operation<${type}, ${type}Variables> = ${text};\n`;
  });
  return `import type { Operation } from './request.js';\n${types}\n${constants.join('')}`;
}
