import type { ModelReport, PredicateReport } from '../knowledge/inference/model-report.js';
import type { Knowledge } from '../knowledge/knowledge.js';
import { wordRule } from '../knowledge/word-rule.js';
import { count, percent, printable, qualityTable, table } from './print.js';

const ABSTENTIONS_NAMED = 8;

export function summariseReport({ version, report }: { version: string; report: ModelReport }): string {
  const abstentions = report.predicates
    .filter(({ abstains }) => abstains)
    .map(({ predicate }) => printable(predicate));
  const others =
    abstentions.length > ABSTENTIONS_NAMED ? ` and ${abstentions.length - ABSTENTIONS_NAMED} more` : '';
  return [
    `Model ${version}: ${report.factorModel}, ${report.dimensions} dimensions, trained on the ${report.engine} engine`,
    `${count(report.facts, 'fact')} between ${count(report.entities, 'entity', 'entities')}; measured on ${count(report.quality.count, 'held-out fact')}`,
    '',
    qualityTable({
      Surmise: report.quality,
      '  without twins': report.qualityWithoutTwins,
      Popularity: report.popularity,
    }),
    ...(abstentions.length > 0
      ? [
          '',
          `Too rare or too random to predict: ${abstentions.slice(0, ABSTENTIONS_NAMED).join(', ')}${others}`,
        ]
      : []),
  ].join('\n');
}

export function predicateTable(predicates: PredicateReport[]): string {
  const rows = predicates.map(
    ({ predicate, facts, heldOut, mrr, popularityMrr, coverage, abstains, twins }) => [
      predicate,
      String(facts),
      String(heldOut),
      ...[mrr, popularityMrr].map((figure) => (heldOut > 0 ? figure.toFixed(3) : '-')),
      percent(coverage),
      [
        ...(abstains ? ['abstains'] : []),
        ...twins.map((twin) => (twin.kind === 'symmetric' ? twin.kind : `${twin.kind} of ${twin.predicate}`)),
      ].join(', '),
    ],
  );
  return table([['Predicate', 'Facts', 'Held out', 'MRR', 'Popularity', 'Coverage', 'Notes'], ...rows]);
}

export async function predicateDetails(
  knowledge: Knowledge,
  { reliability, rules }: PredicateReport,
): Promise<string> {
  const bins = reliability.map((bin) => [
    `${percent(bin.from)} to ${percent(bin.to)}`,
    String(bin.count),
    percent(bin.expected),
    percent(bin.observed),
  ]);
  const sentences = await Promise.all(rules.map((rule) => wordRule(knowledge, rule)));
  return [
    table([['Fitted chance', 'Answers', 'Expected', 'Observed'], ...bins]),
    '',
    ...sentences.map(printable),
  ].join('\n');
}
