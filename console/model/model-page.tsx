import { Report } from '../api/operations.generated.js';
import { useQuery } from '../api/use-query.js';
import { Needs } from '../app/needs.js';
import { goTo, useRoute } from '../app/route.js';
import { PredicateSelect } from '../facts/predicate-select.js';
import { count, instant } from '../ui/format.js';
import { Loaded } from '../ui/loaded.js';
import { NoModel } from '../ui/no-model.js';
import { PageHeading } from '../ui/page-heading.js';
import { BestRules } from './best-rules.js';
import { FlagPrecision } from './flag-precision.js';
import { Headlines } from './headlines.js';
import { LearningCurve } from './learning-curve.js';
import { PredicateTable } from './predicate-table.js';
import { Registry } from './registry.js';
import { ReliabilityPlot } from './reliability-plot.js';

export function ModelPage() {
  const { predicate } = useRoute().parameters;
  const query = useQuery(Report, {});
  const model = query.data?.model;
  const hint =
    model &&
    `Trained ${instant(model.report.trainedAt)} on ${count(model.report.facts)} facts about ` +
      `${count(model.report.entities)} entities · ${model.report.factorModel}, ` +
      `${model.report.dimensions} dimensions · version ${model.version}`;

  return (
    <>
      <PageHeading title="Model" hint={hint} />
      <Loaded query={query}>
        {({ model }) => {
          if (!model) return <NoModel />;
          const { predicates, learningCurve } = model.report;
          return (
            <>
              <Headlines {...model.report} />
              <div className="halves">
                <ReliabilityPlot
                  reports={predicates.filter((report) => !predicate || report.predicate.id === predicate)}
                  controls={
                    <PredicateSelect
                      value={predicate}
                      onChange={(predicate) => goTo('model', { predicate })}
                    />
                  }
                />
                <LearningCurve points={learningCurve} />
              </div>
              <PredicateTable reports={predicates} />
              <div className="halves">
                <BestRules predicate={predicate} />
                <Needs role="STEWARD">
                  <FlagPrecision />
                </Needs>
              </div>
            </>
          );
        }}
      </Loaded>
      <Needs role="ADMIN">
        <Registry />
      </Needs>
    </>
  );
}
