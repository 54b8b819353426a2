import { goTo, useRoute } from '../app/route.js';
import { EntityPicker } from '../facts/entity-picker.js';
import { EntityPage } from './entity-page.js';
import { StartingPoints } from './starting-points.js';

export function ExplorePage() {
  const { entity } = useRoute().parameters;
  const search = (
    <div className="search">
      <EntityPicker
        label="Search by name or id"
        onChange={(choice) => goTo('explore', { entity: choice?.id })}
      />
    </div>
  );
  if (entity) return <EntityPage key={entity} id={entity} search={search} />;
  return (
    <div className="welcome">
      <h1>Explore the graph</h1>
      <p className="muted">See what is stored about anything, and what is probably true of it.</p>
      {search}
      <StartingPoints />
    </div>
  );
}
