import { useEffect } from 'react';
import { Viewer } from '../api/operations.generated.js';
import { useQuery } from '../api/use-query.js';
import { AuditPage } from '../audit/audit-page.js';
import { ExplorePage } from '../explore/explore-page.js';
import { ImportsPage } from '../imports/imports-page.js';
import { ModelPage } from '../model/model-page.js';
import { ReviewPage } from '../review/review-page.js';
import { Empty } from '../ui/empty.js';
import { Icon } from '../ui/icon.js';
import { Notices } from '../ui/notices.js';
import { Account } from './account.js';
import { linkTo, useRoute } from './route.js';
import { SignIn } from './sign-in.js';
import { StewardName } from './steward-name.js';
import { ThemeSwitch } from './theme-switch.js';
import { mayTry, ViewerContext } from './viewer.js';

const PAGES = [
  { name: 'review', title: 'Review', Page: ReviewPage, role: 'STEWARD' },
  { name: 'explore', title: 'Explore', Page: ExplorePage, role: 'READER' },
  { name: 'model', title: 'Model', Page: ModelPage, role: 'READER' },
  { name: 'audit', title: 'Audit trail', Page: AuditPage, role: 'STEWARD' },
  { name: 'imports', title: 'Imports', Page: ImportsPage, role: 'STEWARD' },
] as const;

export function App() {
  const { data, error } = useQuery(Viewer, {});
  const viewer = data?.viewer;
  const mustSignIn = error?.code === 'UNAUTHENTICATED';
  const pages = PAGES.filter(({ role }) => mayTry(viewer, role));
  const { page } = useRoute();
  const current = page ? PAGES.find(({ name }) => name === page) : pages[0];
  const title = mustSignIn ? 'Sign in' : (current?.title ?? 'Not found');
  useEffect(() => void (document.title = `${title} · Surmise`), [title]);

  function content() {
    if (!data && !error) return <div className="skeleton" role="status" aria-label="Loading" />;
    if (mustSignIn) return <SignIn />;
    if (current && pages.includes(current)) return <current.Page />;
    const problem = current
      ? `This page needs the ${current.role.toLowerCase()} role`
      : 'There is no such page';
    return (
      <Empty icon="search" title={problem}>
        Choose one from the bar above.
      </Empty>
    );
  }

  return (
    <ViewerContext.Provider value={viewer}>
      <header className="masthead">
        <a className="brand" href={linkTo(pages[0].name)}>
          <img src="/console/icon.svg" alt="" width={24} height={24} />
          Surmise
        </a>
        {(data ?? error) && !mustSignIn && (
          <>
            <nav aria-label="Pages">
              {pages.map(({ name, title }) => (
                <a key={name} href={linkTo(name)} aria-current={name === current?.name ? 'page' : undefined}>
                  {title}
                </a>
              ))}
              <a href="/graphiql">
                GraphiQL <Icon name="leave" />
              </a>
            </nav>
            {viewer?.name ? <Account {...viewer} /> : <StewardName />}
          </>
        )}
        <ThemeSwitch />
      </header>
      <main>{content()}</main>
      <Notices />
    </ViewerContext.Provider>
  );
}
