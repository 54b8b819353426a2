import { useEffect } from 'react';
import { AuditPage } from '../audit/audit-page.js';
import { ExplorePage } from '../explore/explore-page.js';
import { ImportsPage } from '../imports/imports-page.js';
import { ModelPage } from '../model/model-page.js';
import { ReviewPage } from '../review/review-page.js';
import { Empty } from '../ui/empty.js';
import { Icon } from '../ui/icon.js';
import { Notices } from '../ui/notices.js';
import { linkTo, useRoute } from './route.js';
import { StewardName } from './steward-name.js';
import { ThemeSwitch } from './theme-switch.js';

const PAGES = [
  { name: 'review', title: 'Review', Page: ReviewPage },
  { name: 'explore', title: 'Explore', Page: ExplorePage },
  { name: 'model', title: 'Model', Page: ModelPage },
  { name: 'audit', title: 'Audit trail', Page: AuditPage },
  { name: 'imports', title: 'Imports', Page: ImportsPage },
] as const;

export function App() {
  const { page } = useRoute();
  const current = PAGES.find(({ name }) => name === page);
  useEffect(() => void (document.title = `${current?.title ?? 'Not found'} · Surmise`), [current]);

  return (
    <>
      <header className="masthead">
        <a className="brand" href={linkTo('review')}>
          <img src="/console/icon.svg" alt="" width={24} height={24} />
          Surmise
        </a>
        <nav aria-label="Pages">
          {PAGES.map(({ name, title }) => (
            <a key={name} href={linkTo(name)} aria-current={name === page ? 'page' : undefined}>
              {title}
            </a>
          ))}
          <a href="/graphiql">
            GraphiQL <Icon name="leave" />
          </a>
        </nav>
        <StewardName />
        <ThemeSwitch />
      </header>
      <main>
        {current ? (
          <current.Page />
        ) : (
          <Empty icon="search" title="There is no such page">
            Choose one from the bar above.
          </Empty>
        )}
      </main>
      <Notices />
    </>
  );
}
