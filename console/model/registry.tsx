import { useEffect } from 'react';
import { ModelRegistry } from '../api/operations.generated.js';
import { refresh, useQuery } from '../api/use-query.js';
import { Loaded } from '../ui/loaded.js';
import { isUnderWay, TrainingRuns } from './training-runs.js';
import { Versions } from './versions.js';

const FOLLOW_EVERY_MS = 1500;

export function Registry() {
  const query = useQuery(ModelRegistry, {});
  const { data } = query;
  const live = data?.modelVersions.find(({ line, state }) => line === 'facts' && state === 'LIVE');
  const isSwapping = live !== undefined && live.version !== data?.model?.version;
  const isChanging = isSwapping || data?.trainingRuns.some(isUnderWay);

  useEffect(() => {
    const timer = isChanging ? setTimeout(() => void refresh(), FOLLOW_EVERY_MS) : undefined;
    return () => clearTimeout(timer);
  }, [data]);

  return (
    <Loaded query={query}>
      {({ modelVersions, trainingRuns }) => (
        <>
          <TrainingRuns runs={trainingRuns} />
          {modelVersions.length > 0 && <Versions versions={modelVersions} />}
        </>
      )}
    </Loaded>
  );
}
