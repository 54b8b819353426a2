import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { gunzipSync } from 'node:zlib';
import type { Link } from '../knowledge/inference/predictor.js';

export function folderOf(set: string): string {
  const folder = resolve(process.env.SURMISE_DATA ?? '../shared/data', set);
  if (!existsSync(folder))
    throw new Error(`There is no ${folder}. Set SURMISE_DATA to the folder of the data sets`);
  return folder;
}

export function fileOf(set: string, name: string): string {
  const plain = join(folderOf(set), `${name}.tsv`);
  return existsSync(plain) ? plain : `${plain}.gz`;
}

export function rowsOf(set: string, name: string): string[][] {
  const path = fileOf(set, name);
  const bytes = path.endsWith('.gz') ? gunzipSync(readFileSync(path)) : readFileSync(path);
  return bytes
    .toString()
    .trimEnd()
    .split('\n')
    .map((line) => line.split('\t'));
}

export function linksOf(set: string, name: string): Link[] {
  return rowsOf(set, name).map(([subject, predicate, object]) => ({ subject, predicate, object }));
}
