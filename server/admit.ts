import type { RequestHandler } from 'express';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import { overLimit } from '../knowledge/refusal.js';
import type { Identify } from './credentials.js';
import { limits } from './limits.js';

/** Lets in a caller who has a credential and keeps to the rate. It comes before the body is read. */
export function admit(identify: Identify, maximum = limits.rate.maximum): RequestHandler {
  const limiter = new RateLimiterMemory({ points: maximum, duration: 60 });
  return async (request, response, next) => {
    response.setHeader('cache-control', 'no-store');
    const { name } = (response.locals.caller = await identify(request.headers.authorization));
    if (name !== undefined)
      await limiter.consume(name).catch(({ msBeforeNext }: RateLimiterRes) => {
        response.setHeader('retry-after', Math.ceil(msBeforeNext / 1000));
        throw overLimit({ ...limits.rate, maximum });
      });
    next();
  };
}
