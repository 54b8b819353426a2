import { ForecastOf, type ForecastFragment, TasksFor } from '../api/operations.generated.js';
import { useQuery } from '../api/use-query.js';
import { goTo, useRoute } from '../app/route.js';
import { datePart, dateText } from '../timeline/times.js';
import { Bar } from '../ui/bar.js';
import { Card } from '../ui/card.js';
import { chance, count } from '../ui/format.js';
import { Loaded } from '../ui/loaded.js';
import { Grounds } from './grounds.js';
import { decisionText } from './parts.js';
import { SurvivalCurves } from './survival-curves.js';

/** A card for each task of the entity's types, as of its last episode unless another day is chosen. */
export function Forecasts({ entity }: { entity: { id: string; types: string[] } }) {
  const { data } = useQuery(TasksFor, { entity: entity.id });
  const { parameters } = useRoute();
  const today = datePart(new Date().toISOString());
  const latest = datePart(data?.episodes.nodes.at(0)?.start ?? today);
  const asOf = parameters.asOf ?? (latest < today && latest.length === today.length ? latest : today);
  return data?.tasks
    .filter(({ entityType }) => entity.types.includes(entityType))
    .map(({ name, label }) => (
      <Card
        key={name}
        title={label}
        hint="Associations in the records, not causes or medical advice."
        controls={
          <label className="as-of">
            As of
            <input
              type="date"
              max="9999-12-31"
              value={asOf}
              onChange={({ target }) =>
                target.value && goTo('explore', { ...parameters, asOf: target.value })
              }
            />
          </label>
        }
      >
        <TaskForecast task={name} entity={entity.id} asOf={asOf} />
      </Card>
    ));
}

function TaskForecast(question: { task: string; entity: string; asOf: string }) {
  return (
    <Loaded query={useQuery(ForecastOf, question)}>
      {({ forecast }) => {
        const { status, eventAt, task, prognosis, decisions, options } = forecast;
        if (eventAt)
          return <p>It happened on {dateText(eventAt)}. Choose an earlier day to see what was expected.</p>;
        if (status !== 'OK')
          return (
            <p className="muted">
              {task.problem
                ? `There is no model: ${task.problem}.`
                : 'The next training run will give this task a model.'}
            </p>
          );
        return (
          <div className="forecast">
            {prognosis ? (
              <SurvivalCurves prognosis={prognosis} options={options} horizonDays={task.horizonDays!} />
            ) : (
              <Decisions decisions={decisions} />
            )}
            <Grounds forecast={forecast} />
            <p className="muted">
              From a {task.model!.method.toLowerCase()} model of {count(task.model!.entities)} histories.
            </p>
          </div>
        );
      }}
    </Loaded>
  );
}

function Decisions({ decisions }: Pick<ForecastFragment, 'decisions'>) {
  return (
    <ol className="facts" aria-label="Likely decisions">
      {decisions.map(({ parts, probability }, place) => (
        <li key={place} className="fact">
          <bdi className="choice">{decisionText(parts)}</bdi>
          <Bar share={probability} />
          <span className="figure">{chance(probability)}</span>
        </li>
      ))}
    </ol>
  );
}
