import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import express, { Router } from 'express';

/** Nothing inline and nothing from elsewhere. Trusted types make the browser refuse to parse any string as HTML. */
const POLICY = [
  "default-src 'none'",
  ...['script', 'style', 'font', 'img', 'connect'].map((kind) => `${kind}-src 'self'`),
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
  "require-trusted-types-for 'script'",
].join('; ');

/** The console's page at `/`, and what it loads under `/console`. */
export function consoleFiles(): Router {
  const folder = dirname(createRequire(import.meta.url).resolve('#dist/console/index.html'));
  const files = express.static(folder, {
    setHeaders: (response) => response.set('content-security-policy', POLICY),
  });
  return Router().get('/', files).use('/console', files);
}
