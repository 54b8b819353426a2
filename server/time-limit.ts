import type { RequestHandler } from 'express';
import { overLimit, Refusal } from '../knowledge/refusal.js';
import { Turns } from '../resolvers/turns.js';
import { limits } from './limits.js';
import { sendError } from './public-errors.js';

/** Stops the work on a request that runs out of time, or whose caller has left. */
export function timeLimit(maximum = limits.time.maximum): RequestHandler {
  return (_, response, next) => {
    const turns = (response.locals.turns = new Turns());
    const timer = setTimeout(() => {
      // The answer is ready, and the caller is slow to read it.
      if (response.headersSent) return;
      const refusal = overLimit({ ...limits.time, maximum });
      turns.stop(refusal);
      sendError(response, refusal);
    }, 1000 * maximum);

    function onClose() {
      clearTimeout(timer);
      if (!response.writableEnded) turns.stop(new Refusal('bad-input', 'The caller has left.'));
    }
    response.on('close', onClose);
    response.locals.liftTimeLimit = () => {
      clearTimeout(timer);
      response.off('close', onClose);
    };
    next();
  };
}
