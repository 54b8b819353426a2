import { Empty } from './empty.js';

export function NoModel() {
  return (
    <Empty icon="chart" title="No model yet">
      Import some facts, then run <code>surmise train</code>. The server picks the model up by itself.
    </Empty>
  );
}
