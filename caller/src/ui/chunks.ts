import { withWords } from '../i18n/loading';
import { signInText } from '../i18n/sections/sign-in';
import { fetchInTime } from '../session/session';
import { isOnLiveScreen } from './toasts';

const CHUNK_TIMEOUT_MS = 120_000;

/** A part of the app was wanted while the server was out of reach. */
export class OfflineError extends Error {}

let hasBeenOffline = false;

async function explain(name: string, type: string): Promise<Error> {
  const { failures } = signInText();
  const reply = await fetchInTime('/', { method: 'HEAD' }).catch(() => undefined);
  if (!reply?.ok) {
    hasBeenOffline = true;
    return new OfflineError(failures.offline);
  }
  // Some browsers never fetch a script again once it has failed. A reload fixes that, but would stop a game.
  if (hasBeenOffline && !isOnLiveScreen.peek()) location.reload();
  return new Error(failures.chunk(name, type));
}

/** Loads part of the app with its words, and fails in words that say why. */
export function loadChunk<Module>(name: string, load: () => Promise<Module>): Promise<Module> {
  return new Promise((resolve, reject) => {
    const fail = (type: string): void => void explain(name, type).then(reject);
    const timer = setTimeout(() => fail('timeout'), CHUNK_TIMEOUT_MS);
    void withWords(load())
      .then(resolve, () => fail('error'))
      .finally(() => clearTimeout(timer));
  });
}
