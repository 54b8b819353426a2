interface Props {
  label: string;
  /** Each tab's name, with its address. */
  links: Record<string, string>;
  current: string;
}

export function Tabs({ label, links, current }: Props) {
  return (
    <nav className="tabs" aria-label={label}>
      {Object.entries(links).map(([name, href]) => (
        <a key={name} href={href} aria-current={name === current}>
          {name}
        </a>
      ))}
    </nav>
  );
}
