import { describe } from '@jest/globals';
import { describeIf } from '../../testing/requirements.js';
import type { EngineName } from '../compute/engine.js';

export function describeEachEngine(title: string, suite: (engine: EngineName) => void): void {
  describe(`${title} on WebAssembly`, () => suite('wasm'));
  describeIf('tfjs-node', `${title} on tfjs-node`, () => suite('tfjs-node'));
}
