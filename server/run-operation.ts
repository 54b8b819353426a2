import { execute, type ExecutionResult, GraphQLError, OperationTypeNode, print } from 'graphql';
import type { OperationDefinitionNode } from 'graphql';
import { type CompiledQuery, compileQuery, isCompiledQuery } from 'graphql-jit';
import type { Context } from '../resolvers/context.js';
import { checkCost, costKey, type Operation } from './check-cost.js';

/** Compiling a query costs as much as running it several times, so one that seldom comes is interpreted. */
export const COMPILED_FROM_RUN = 10;
const MOST_COMPILED = 100;
const MOST_COST_KEYS = 20;
/** With its fragments written out, as they are in the compiled code. */
const MOST_FIELDS_COMPILED = 250;

interface Hot {
  compiled: CompiledQuery;
  /** The `costKey` of variables that were found valid and within the limits. */
  passed: Set<string>;
}

/** Gives what checks an operation's cost and runs it. It knows an operation again by its cached syntax tree. */
export function operationRunner() {
  const runs = new WeakMap<OperationDefinitionNode, number>();
  const hot = new Map<OperationDefinitionNode, Hot>();

  function compileIfFrequent({ schema, document, operation }: Operation): void {
    const run = (runs.get(operation) ?? 0) + 1;
    runs.set(operation, run);
    // The compiled code uses aliases and variables as keys of plain objects.
    if (run !== COMPILED_FROM_RUN || document.loc?.source.body.includes('__proto__')) return;
    const compiled = compileQuery(schema, document, operation.name?.value);
    if (!isCompiledQuery(compiled)) return;
    if (hot.size === MOST_COMPILED) {
      const [oldest] = hot.keys();
      hot.delete(oldest);
      runs.delete(oldest);
    }
    hot.set(operation, { compiled, passed: new Set() });
  }

  return async (request: Operation, contextValue: Context): Promise<ExecutionResult> => {
    const { schema, document, operation, variables } = request;
    const interpret = () =>
      execute({
        schema,
        document,
        operationName: operation.name?.value,
        variableValues: variables,
        contextValue,
      });
    const key = hot.has(operation) ? costKey(request) : undefined;
    if (key === undefined || !hot.get(operation)?.passed.has(key)) {
      const size = checkCost(request);
      // The interpreter reports bad variables, and runs nothing.
      if (!size) return interpret();
      if (operation.operation === OperationTypeNode.QUERY && size.fields <= MOST_FIELDS_COMPILED)
        compileIfFrequent(request);
    }
    const known = hot.get(operation);
    if (!known || hasNullSwitch(request)) return interpret();
    if (key !== undefined && known.passed.size < MOST_COST_KEYS) known.passed.add(key);
    const { data, errors } = await known.compiled.query(undefined, contextValue, variables);
    return { data, errors: errors?.map(standardError) };
  };
}

/** The compiled code would skip a field for a null in `@skip` or `@include`, where the standard has an error. */
function hasNullSwitch({ operation, variables }: Operation): boolean {
  return (operation.variableDefinitions ?? []).some(
    ({ variable, type }) => variables?.[variable.name.value] === null && print(type) === 'Boolean',
  );
}

/** The compiler's errors lack parts that Apollo reads. */
function standardError({ message, path, originalError, locations }: GraphQLError): GraphQLError {
  return Object.assign(new GraphQLError(message, { path, originalError }), { locations });
}
