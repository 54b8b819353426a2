import type { Random } from '../ml/compute/random.js';
import type { Report } from '../ml/fusion/items.js';
import { sigmoid } from '../ml/scorer/probability.js';

/**
 * An extractor sees normal noise round ±separation / 2, and states it with a bias and a boldness of its own. The
 * separations are set so that the best possible use of all three has an AUC of about 0.93.
 */
const EXTRACTORS = [
  { source: 'careful', separation: 1.6, recall: 0.6, boldness: 0.8, bias: 0 },
  { source: 'boastful', separation: 1.3, recall: 0.8, boldness: 2, bias: 2 },
  { source: 'sloppy', separation: 0.9, recall: 0.9, boldness: 1, bias: 1 },
];

/** The reports on one triple: at least one. Nothing but its truth bears on them. */
export function simulateExtractors(isTrue: boolean, random: Random): Required<Report>[] {
  const reports = EXTRACTORS.filter(({ recall }) => random() < recall).map((extractor) => {
    const { source, separation, boldness, bias } = extractor;
    const noise = Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
    return { source, confidence: sigmoid(bias + boldness * ((isTrue ? 0.5 : -0.5) * separation + noise)) };
  });
  return reports.length > 0 ? reports : simulateExtractors(isTrue, random);
}
