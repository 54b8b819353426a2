import { compareOptions } from '../knowledge/decisions/compare-options.js';
import { findTask, listTasks } from '../knowledge/decisions/declared-tasks.js';
import {
  forecast,
  forecastsOf,
  isExtrapolated,
  prognosisOf,
  rankedDecisions,
  riskWithin,
  survivalCurve,
} from '../knowledge/decisions/forecast.js';
import { influencesOn } from '../knowledge/decisions/influences.js';
import { liveTaskVersion } from '../knowledge/decisions/served-task.js';
import { similarCases } from '../knowledge/decisions/similar-cases.js';
import { endpointOf } from '../knowledge/decisions/task.js';
import { lastRecordedDay, timeOfDay } from '../knowledge/decisions/timeline.js';
import { toEnum } from './enums.js';
import { objectOrValue } from './facts.js';
import type { Resolvers } from './resolvers.generated.js';

const timeOf = (day?: number) => (day === undefined ? null : timeOfDay(day));

export const decisions: Resolvers = {
  Query: {
    tasks: (_, __, { store }) => listTasks(store),
    forecast: async (_, { task, entity, asOf }, context) =>
      forecast(context, await findTask(context.store, task), entity, asOf),
  },
  Entity: { forecasts: (id, { asOf }, context) => forecastsOf(context, id, asOf) },
  Task: {
    name: ({ task }) => task.name,
    label: ({ task }) => task.label ?? task.name,
    entityType: ({ task }) => task.entityType,
    kind: ({ task }) => (endpointOf(task) ? 'ENDPOINT' : 'DECISION'),
    horizonDays: ({ task }) => endpointOf(task)?.horizonDays ?? null,
    async model({ task }, _, context) {
      const live = await liveTaskVersion(context, task);
      if (!live) return null;
      const { report, model } = live.contents;
      const scores = report.scores.map((score) => ({ ...score, method: toEnum(score.method) }));
      return {
        ...report,
        version: live.version,
        trainedAt: live.trainedAt,
        method: toEnum(model.method),
        scores,
      };
    },
  },
  Forecast: {
    task: (declared) => declared,
    asOf: ({ asOf }) => timeOfDay(asOf),
    status: ({ status }) => toEnum(status),
    eventAt: ({ eventDay }) => timeOf(eventDay),
    lastRecordedAt: ({ basis }) => timeOf(basis && lastRecordedDay(basis.timeline)),
    decisions: (own, { first }) => rankedDecisions(own).slice(0, first),
    prognosis: (own) => prognosisOf(own) ?? null,
    options: (own, { first }, context) => compareOptions(context, own, first),
    influences: (own, { first }, context) => influencesOn(context, own, first),
    similar: (own, { first }) => similarCases(own, first),
  },
  DecisionPart: objectOrValue,
  Prognosis: {
    risk: (prognosis, { days }) => riskWithin(prognosis, days),
    isExtrapolated: (prognosis, { days }) => isExtrapolated(prognosis, days),
    curve: (prognosis, { days, first }) => survivalCurve(prognosis, first, days),
  },
  Influence: { ...objectOrValue, recordedAt: ({ day }) => timeOf(day) },
  SimilarCase: { at: ({ day }) => timeOfDay(day), eventAt: ({ eventDay }) => timeOf(eventDay) },
};
