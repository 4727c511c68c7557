import { useEffect, useState } from 'preact/hooks';
import { joinRoom, type Room } from '../../sdk/index.ts';
import { browserStorage } from '../../storage.ts';

/** A join that is refused is tried again after this long, in case the refusal was the server's and passes. */
const RETRY_MS = 1000;

/** A group's room, joined as the person who is in `parent`, for as long as the component is shown. */
export function useGroupRoom(parent: Room, link: string): Room | undefined {
  const [room, setRoom] = useState<Room>();
  const [tries, setTries] = useState(0);
  useEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    const retry = () => setTimeout(() => signal.aborted || setTries(tries + 1), RETRY_MS);
    const options = { token: parent.token, name: parent.me.name, storage: browserStorage, timeout: Infinity, signal };
    joinRoom(link, options).then((joined) => {
      if (signal.aborted) return joined.close();
      signal.addEventListener('abort', () => joined.close());
      joined.on('close', retry);
      setRoom(joined);
    }, retry);
    return () => {
      leaving.abort();
      setRoom(undefined);
    };
  }, [link, tries]);
  return room;
}
