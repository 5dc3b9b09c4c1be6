import { withTimeLimit } from '../platform/time-limit';

/** `ask` waits longer, because a busy tab that answers too late would have its game taken away. */
const ANSWER_MS = { stop: 200, ask: 1000 };

type Message = 'stop' | 'ask' | 'answer';

const channelOf = (gameId: string): BroadcastChannel =>
  new BroadcastChannel(`bingo-hall game ${gameId}`);

/** Gives true when another tab was calling the game. Told to stop, it answers once it has saved. */
export async function tellOtherTabs(gameId: string, message: 'stop' | 'ask'): Promise<boolean> {
  const channel = channelOf(gameId);
  const answer = new Promise<boolean>((resolve) => {
    channel.onmessage = ({ data }: MessageEvent<Message>) => {
      // A tab that opens the game after the question never hears it, but says `stop`.
      if (data === 'answer' || (message === 'ask' && data === 'stop')) resolve(true);
    };
  });
  channel.postMessage(message);
  const isAnswered = await withTimeLimit(ANSWER_MS[message], answer);
  channel.close();
  return isAnswered ?? false;
}

/** The tab that opened a game last is the one that calls it. Gives a function that stops listening. */
export function yieldToOtherTabs(gameId: string, stop: () => Promise<void>): () => void {
  const channel = channelOf(gameId);
  function answer(): void {
    const reply = channelOf(gameId);
    reply.postMessage('answer');
    reply.close();
  }
  channel.onmessage = ({ data }: MessageEvent<Message>) => {
    if (data === 'ask') answer();
    else if (data !== 'answer') void stop().then(answer);
  };
  // For a tab that was too busy to answer in time, or opened the game in the same moment.
  channel.postMessage('stop');
  return () => channel.close();
}
