import { signInText } from '../i18n/sign-in/text';

const CHUNK_TIMEOUT_MS = 120_000;

/** Loads part of the app, and fails in words that say which part and why. */
export function loadChunk<Module>(name: string, load: () => Promise<Module>): Promise<Module> {
  return new Promise((resolve, reject) => {
    const fail = (type: string, cause?: unknown): void =>
      reject(new Error(signInText().failures.chunk(name, type), { cause }));
    const timer = setTimeout(() => fail('timeout'), CHUNK_TIMEOUT_MS);
    void load()
      .then(resolve, (cause: unknown) => fail('error', cause))
      .finally(() => clearTimeout(timer));
  });
}
