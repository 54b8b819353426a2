import { type FormEvent, useState } from 'react';
import { setCredential } from '../api/credential.js';
import { Viewer } from '../api/operations.generated.js';
import { type ApiError, request } from '../api/request.js';
import { refresh } from '../api/use-query.js';

export function SignIn() {
  const [text, setText] = useState('');
  const [problem, setProblem] = useState<string>();

  async function signIn(event: FormEvent) {
    event.preventDefault();
    const credential = text.trim().replace(/^Bearer +/i, '');
    if (!/^[!-~]+$/.test(credential)) return setProblem('A key has no spaces or accents. Paste it again.');
    setCredential(credential);
    try {
      await request(Viewer, {});
      if (location.search === '?then=graphiql') location.replace('/graphiql');
      else await refresh();
    } catch (error) {
      setCredential();
      setProblem((error as ApiError).message);
    }
  }

  return (
    <form className="card sign-in" onSubmit={(event) => void signIn(event)}>
      <h1>Sign in</h1>
      <p className="muted">
        An operator makes a key with <code>surmise keys create</code>. This tab keeps it until you close it.
      </p>
      <label>
        API key or token
        <input
          type="password"
          required
          autoFocus
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
      </label>
      {problem && <p role="alert">{problem}</p>}
      <button className="primary">Sign in</button>
    </form>
  );
}
