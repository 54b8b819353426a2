import { requestHeaders } from './credential.js';

/** The text of a GraphQL operation, which carries its types for the compiler alone. */
export type Operation<Data, Variables> = string & { types?: { data: Data; variables: Variables } };

export class ApiError extends Error {
  constructor(
    /** One of the API's error codes, or the console's own `UNREACHABLE` and `UNSIGNED`. */
    readonly code: string,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

interface Reply<Data> {
  data: Data;
  errors?: { message: string; extensions: { code: string } }[];
}

export async function request<Data, Variables>(
  query: Operation<Data, Variables>,
  variables: NoInfer<Variables>,
): Promise<Data> {
  const { data, errors } = await fetch('/graphql', {
    method: 'POST',
    headers: requestHeaders(),
    body: JSON.stringify({ query, variables }),
  })
    .then((response) => response.json() as Promise<Reply<Data>>)
    .catch((cause: unknown) => {
      throw new ApiError('UNREACHABLE', 'The server is not answering. Check that it is running.', { cause });
    });
  if (errors) throw new ApiError(errors[0].extensions.code, errors[0].message);
  return data;
}
