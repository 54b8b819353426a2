import { fill, previewFill, tallyFills } from '../knowledge/claims/fill.js';
import { fuseClaims } from '../knowledge/claims/fuse-claims.js';
import { previewRevert, revertImport } from '../knowledge/review/imports.js';
import { FILL } from '../store/fills.js';
import { tripleCells } from './manage-claims.js';
import { withKnowledge } from './open-knowledge.js';
import { count, percent, table } from './print.js';

export interface FillCommandOptions {
  threshold?: number;
  dryRun?: boolean;
  again?: boolean;
  undo?: string;
}

const SAMPLE_SIZE = 10;

/** Gives what to print. */
export function fillGraph({ dryRun, again, undo, ...options }: FillCommandOptions): Promise<string> {
  return withKnowledge(async (knowledge, settings) => {
    if (undo !== undefined) {
      if (!undo.startsWith(FILL.idPrefix))
        throw new Error(
          `${JSON.stringify(undo)} is not a batch of fills. Their ids begin with ${FILL.idPrefix}`,
        );
      const { removed, kept } = await previewRevert(knowledge, undo);
      if (!dryRun) await revertImport(knowledge, undo, {});
      return `${dryRun ? 'Would remove' : 'Removed'} ${count(removed, 'fact')}. Confirmed, and kept: ${kept}`;
    }

    const threshold = options.threshold ?? settings.fillThreshold;
    if (threshold === undefined)
      throw new Error('Filling is off. Give --threshold, or set SURMISE_FILL_THRESHOLD');
    await fuseClaims(knowledge);
    const report = await (dryRun ? previewFill : fill)(knowledge, { threshold, again });
    const { claims, predictions, expectedErrors } = tallyFills(report);
    const sample = report.fills
      .slice(0, SAMPLE_SIZE)
      .map(({ triple, probability }) => [percent(probability), ...tripleCells(triple)]);
    return [
      `${dryRun ? 'Would fill' : 'Filled'} in ${count(claims, 'claim')} and ${count(predictions, 'prediction')}. Expected errors: ${expectedErrors.toFixed(1)}`,
      report.heldBack > 0 &&
        `Left to the stewards, as taken back before or rivals of a stored value: ${report.heldBack}`,
      sample.length > 0 && `The least sure:\n${table(sample)}`,
      report.batch && `To take them back: surmise fill --undo ${report.batch}`,
    ]
      .filter(Boolean)
      .join('\n');
  });
}
