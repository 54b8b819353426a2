/** A picture of a share that is also given as text. */
export function Bar({
  share,
  tone = 'predicted',
}: {
  share: number;
  tone?: 'predicted' | 'doubted' | 'plain';
}) {
  return (
    <span className={`bar ${tone}`} aria-hidden>
      <span style={{ width: `${100 * share}%` }} />
    </span>
  );
}
