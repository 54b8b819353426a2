import { goTo, linkTo, useRoute } from '../app/route.js';
import { EntityPicker } from '../facts/entity-picker.js';
import { Tabs } from '../ui/tabs.js';
import { EntityPage } from './entity-page.js';
import { AskPage } from './questions/ask-page.js';
import { WhatIfPage } from './questions/what-if-page.js';
import { StartingPoints } from './starting-points.js';

export function ExplorePage() {
  const { entity, view } = useRoute().parameters;
  const views = (
    <Tabs
      label="Ways to explore"
      current={view === 'ask' ? 'Ask' : view === 'what-if' ? 'What if' : 'Browse'}
      links={{
        Browse: linkTo('explore', { entity }),
        Ask: linkTo('explore', { view: 'ask', entity }),
        'What if': linkTo('explore', { view: 'what-if', entity }),
      }}
    />
  );
  if (view === 'ask') return <AskPage views={views} />;
  if (view === 'what-if') return <WhatIfPage views={views} />;

  const search = (
    <div className="search">
      <EntityPicker
        label="Search by name or id"
        onChange={(choice) => goTo('explore', { entity: choice?.id })}
      />
    </div>
  );
  if (entity)
    return (
      <EntityPage
        key={entity}
        id={entity}
        search={
          <div className="row views">
            {search}
            {views}
          </div>
        }
      />
    );
  return (
    <>
      <div className="row views">{views}</div>
      <div className="welcome">
        <h1>Explore the graph</h1>
        <p className="muted">See what is stored about anything, and what is probably true of it.</p>
        {search}
        <StartingPoints />
      </div>
    </>
  );
}
