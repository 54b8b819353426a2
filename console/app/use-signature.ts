import { useContext } from 'react';
import { ApiError } from '../api/request.js';
import { useRemembered } from './use-remembered.js';
import { ViewerContext } from './viewer.js';

/** Gives the name to record with a write. Without one it refuses the write, and moves to the field for it. */
export function useSignature(): () => string {
  const [typed] = useRemembered('steward');
  const name = useContext(ViewerContext)?.name ?? typed.trim();
  return () => {
    if (name) return name;
    document.getElementById('steward')?.focus();
    throw new ApiError('UNSIGNED', 'The audit trail records who decides. This browser will remember it.');
  };
}
