import { ApiError } from '../api/request.js';
import { useRemembered } from './use-remembered.js';

/** Gives the name to record with a write. Without one it refuses the write, and moves to the field for it. */
export function useSignature(): () => string {
  const name = useRemembered('steward')[0].trim();
  return () => {
    if (name) return name;
    document.getElementById('steward')?.focus();
    throw new ApiError('UNSIGNED', 'The audit trail records who decides. This browser will remember it.');
  };
}
