import { publicGameOf } from '@bingo-hall/shared/games';
import { effect } from '@preact/signals';
import { hallFacts } from '../display-channel/hall-facts';
import { languagesToSend } from '../display-channel/languages';
import type { FeedChannel, GameMessage } from '../display-channel/messages';
import type { LiveGame } from './live-game';

function gameMessage({ game, journal, checks, shuffle }: LiveGame): GameMessage {
  const seen = publicGameOf(game, journal.standing.value, checks.shown.value[0]);
  return {
    ...seen,
    ...hallFacts(),
    id: game.id,
    unsoldCard: checks.unsoldCard.value,
    type: 'game',
    ...languagesToSend(),
    game: { ...seen.game, commissionRate: 0 },
    isShuffling: shuffle.isOn.value,
  };
}

export function feedGame(channel: FeedChannel, live: LiveGame): () => void {
  const sendGame = (): void => channel.postMessage(gameMessage(live));
  const sendCountdown = (): void =>
    channel.postMessage({ type: 'countdown', seconds: live.calling.secondsToNext.value });
  channel.onmessage = ({ data }) => {
    // A setup screen in another tab must not take the television from a game.
    if (data.type !== 'watching' && data.type !== 'sale') return;
    sendGame();
    sendCountdown();
  };
  const stops = [effect(sendGame), effect(sendCountdown)];
  return () => stops.forEach((stop) => stop());
}
