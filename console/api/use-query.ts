import { useEffect, useState } from 'react';
import { type ApiError, type Operation, request } from './request.js';

/** Loading while it has neither. */
export interface Query<Data> {
  data?: Data;
  error?: ApiError;
}

const onScreen = new Set<() => Promise<void>>();

/** Runs every query on the screen again. Each keeps its old answer until the new one arrives. */
export async function refresh(): Promise<void> {
  await Promise.all([...onScreen].map((load) => load()));
}

/** Without variables it asks nothing. */
export function useQuery<Data, Variables>(
  operation: Operation<Data, Variables>,
  variables: NoInfer<Variables> | undefined,
): Query<Data> {
  const question = operation + JSON.stringify(variables);
  const [answer, setAnswer] = useState<Query<Data> & { question?: string }>({});

  useEffect(() => {
    if (variables === undefined) return;
    let latest = 0;
    const load = async () => {
      const attempt = ++latest;
      const result = await request(operation, variables).then(
        (data) => ({ data }),
        (error: ApiError) => ({ error }),
      );
      if (attempt === latest && onScreen.has(load)) setAnswer({ ...result, question });
    };
    onScreen.add(load);
    void load();
    return () => void onScreen.delete(load);
  }, [question]);

  return answer.question === question ? answer : {};
}
