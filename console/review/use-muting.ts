import { Mute } from '../api/operations.generated.js';
import { request } from '../api/request.js';
import { useWrite } from '../api/use-write.js';
import { useSignature } from '../app/use-signature.js';

export function useMuting() {
  const sign = useSignature();
  const { write } = useWrite();
  return (predicate: string, muted: boolean) =>
    write(async () => {
      const { mutePredicate } = await request(Mute, { predicate, muted, steward: sign() });
      return { title: muted ? 'Muted' : 'Unmuted', detail: mutePredicate.label };
    });
}
