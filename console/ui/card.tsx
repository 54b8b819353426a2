import { type ReactNode, useId } from 'react';

interface Props {
  title: string;
  hint?: ReactNode;
  controls?: ReactNode;
  children: ReactNode;
}

export function Card({ title, hint, controls, children }: Props) {
  const id = useId();
  return (
    <section className="card" aria-labelledby={id}>
      <header>
        <div>
          <h2 id={id}>{title}</h2>
          {hint && <p className="muted">{hint}</p>}
        </div>
        {controls}
      </header>
      {children}
    </section>
  );
}
