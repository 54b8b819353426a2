import { setTimeout } from 'node:timers/promises';
import { Router } from 'express';
import type { Knowledge } from '../knowledge/knowledge.js';

/** A driver may retry for longer than a probe or a scrape waits. */
const DEADLINE_MS = 2000;

export function health(knowledge: Knowledge): Router {
  return Router()
    .get('/live', (_, response) => void response.json({ status: 'live' }))
    .get('/ready', async (_, response) => {
      const ready = await isStoreUp(knowledge);
      response.status(ready ? 200 : 503).json({ status: ready ? 'ready' : 'store unavailable' });
    });
}

export async function isStoreUp({ store }: Knowledge): Promise<boolean> {
  return (await promptly(store.logPosition())) !== undefined;
}

/** Undefined if the read fails or is slow. */
export function promptly<Value>(read: Promise<Value>): Promise<Value | undefined> {
  return Promise.race([read.catch(() => undefined), setTimeout(DEADLINE_MS, undefined, { ref: false })]);
}
