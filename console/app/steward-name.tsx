import { Icon } from '../ui/icon.js';
import { useRemembered } from './use-remembered.js';

export function StewardName() {
  const [name, setName] = useRemembered('steward');
  return (
    <label className="steward with-icon" title="Recorded with your verdicts">
      <Icon name="person" />
      <input
        id="steward"
        aria-label="Your name"
        placeholder="Your name"
        autoComplete="name"
        value={name}
        onChange={(event) => setName(event.target.value)}
        onKeyDown={(event) => event.key === 'Enter' && event.currentTarget.blur()}
      />
    </label>
  );
}
