import { setTimeout } from 'node:timers/promises';
import { Router } from 'express';
import type { Knowledge } from '../knowledge/knowledge.js';

/** A driver may retry for longer than a probe waits. */
const READY_DEADLINE_MS = 2000;

export function health({ store }: Knowledge): Router {
  return Router()
    .get('/live', (_, response) => void response.json({ status: 'live' }))
    .get('/ready', async (_, response) => {
      const ready = await Promise.race([
        store.logPosition().then(
          () => true,
          () => false,
        ),
        setTimeout(READY_DEADLINE_MS, false, { ref: false }),
      ]);
      response.status(ready ? 200 : 503).json({ status: ready ? 'ready' : 'store unavailable' });
    });
}
