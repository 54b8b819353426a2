import type { Viewer } from '../../schema/types.generated.js';
import { setCredential } from '../api/credential.js';

export function Account({ name, role }: Viewer) {
  function signOut() {
    setCredential();
    location.reload();
  }
  return (
    <div className="account">
      <bdi>{name}</bdi>
      <span className="badge">{role.toLowerCase()}</span>
      <button className="quiet" onClick={signOut}>
        Sign out
      </button>
    </div>
  );
}
