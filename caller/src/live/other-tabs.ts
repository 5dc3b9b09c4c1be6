/** The tab that opened a game last is the one that calls it. Gives a function that stops listening. */
export function yieldToOtherTabs(gameId: string, onTakenOver: () => void): () => void {
  const channel = new BroadcastChannel(`bingo-hall game ${gameId}`);
  channel.onmessage = onTakenOver;
  channel.postMessage('opened');
  return () => channel.close();
}
