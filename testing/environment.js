import { runInContext, runInNewContext } from 'node:vm';
import { TestEnvironment } from 'jest-environment-node';

/** The first two cannot be declared again, and fake timers must be able to replace the third. */
const LEFT_ALONE = ['Infinity', 'NaN', 'Date'];
const builtIns = runInNewContext('Object.getOwnPropertyNames(globalThis)').filter(
  (name) => /^[A-Z]/.test(name) && !LEFT_ALONE.includes(name),
);

/**
 * In Jest's sandbox each use of a global such as `Math` calls out of V8, which makes numerical code several times
 * slower. A constant of the same name is found first, and costs nothing.
 */
export default class QuickGlobals extends TestEnvironment {
  async setup() {
    await super.setup();
    runInContext(`const { Buffer, ${builtIns.join()} } = globalThis;`, this.getVmContext());
  }
}
