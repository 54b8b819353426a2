import type { RequestHandler } from 'express';
import { Counter, Gauge, Histogram, Registry } from 'prom-client';
import { lastFinishedRun } from '../jobs/runs.js';
import type { Knowledge } from '../knowledge/knowledge.js';
import { queueSizes } from '../knowledge/review/queue-sizes.js';
import { cached } from './cached.js';
import { isStoreUp, promptly } from './health.js';

export type Metrics = ReturnType<typeof createMetrics>;

type Sample = [labels: Record<string, string>, value: number];

const BUCKETS = [0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30];
const QUEUES_COUNTED_EVERY_MS = 60_000;

export function createMetrics(knowledge: Knowledge) {
  const registry = new Registry();
  const durations = new Histogram({
    name: 'surmise_request_duration_seconds',
    help: 'Time from the arrival of a request to its answer.',
    labelNames: ['route', 'status'],
    buckets: BUCKETS,
    registers: [registry],
  });
  const failures = new Counter({
    name: 'surmise_request_errors_total',
    help: 'Answers that held an error, by the code of the first.',
    labelNames: ['code'],
    registers: [registry],
  });

  /** Read at each scrape. One that fails is left out, so that the rest still arrive. */
  function gauge(name: string, help: string, labelNames: string[], read: () => Promise<Sample[]>): void {
    new Gauge({
      name,
      help,
      labelNames,
      registers: [registry],
      async collect() {
        const samples = (await promptly(read())) ?? [];
        this.reset();
        for (const [labels, value] of samples) this.set(labels, value);
      },
    });
  }

  gauge('surmise_store_up', 'Whether the store answers.', [], async () => [
    [{}, Number(await isStoreUp(knowledge))],
  ]);
  gauge('surmise_model_age_seconds', 'Time since the served model was trained.', ['version'], async () => {
    const model = await knowledge.inference.current();
    return model
      ? [[{ version: model.version }, (Date.now() - Date.parse(model.report.trainedAt)) / 1000]]
      : [];
  });
  gauge('surmise_last_run_timestamp_seconds', 'When the last training run ended.', ['outcome'], async () => {
    const run = await lastFinishedRun(knowledge.store);
    return run ? [[{ outcome: run.status }, Date.parse(run.finishedAt!) / 1000]] : [];
  });
  const sizes = cached(QUEUES_COUNTED_EVERY_MS, () => queueSizes(knowledge));
  gauge('surmise_review_queue_size', 'Items that wait for a steward.', ['queue'], async () =>
    Object.entries(await sizes()).map(([queue, size]) => [{ queue }, size]),
  );
  gauge('process_resident_memory_bytes', 'Resident memory.', [], () =>
    Promise.resolve([[{}, process.memoryUsage.rss()]]),
  );

  const serve: RequestHandler = async (_, response) =>
    void response.type(registry.contentType).send(await registry.metrics());

  return {
    serve,
    countRequest(route: string, status: number, seconds: number, code?: string): void {
      durations.observe({ route, status }, seconds);
      if (code) failures.inc({ code });
    },
  };
}
