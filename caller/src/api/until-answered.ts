import { isUnanswered } from './failures';

const RETRY_MS = 2000;

interface Waiting {
  /** Gives up, and throws the last failure. */
  readonly signal: AbortSignal;
  readonly onUnanswered: () => void;
}

/** Sends a write until the server says yes or no. Only for one that counts once however often it is sent. */
export async function untilAnswered<T>(send: () => Promise<T>, waiting: Waiting): Promise<T> {
  for (;;) {
    try {
      return await send();
    } catch (error) {
      if (!isUnanswered(error)) throw error;
      waiting.onUnanswered();
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      if (waiting.signal.aborted) throw error;
    }
  }
}
