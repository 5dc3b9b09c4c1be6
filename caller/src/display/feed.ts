import { computed, effect } from '@preact/signals';
import { language } from '../i18n/text';
import type { LiveGame } from '../live/live-game';
import type { ShownGame } from '../live/scene';
import type { StoredGame } from '../live/stored-game';
import { provableGame } from '../proof/provable-game';
import { token } from '../session/session';
import { clientSeed } from '../setup/commitment';
import type { Setup } from '../setup/setup';
import type { DisplayChannel, GameNews, SaleNews } from './messages';

export type Source = Setup | LiveGame;

function withoutOutcome(game: StoredGame): ShownGame {
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- named only to be left out
  const { balls, houseWin, winningCalls, winningCard, ...shown } = game;
  return shown;
}

function gameNews({ game, journal, checks, shuffle }: LiveGame): GameNews {
  return {
    type: 'game',
    language: language.value,
    game: withoutOutcome(game),
    calledBalls: journal.calledBalls.value,
    standing: journal.standing.value,
    checked: checks.shown.value[0],
    winningHouseCard: journal.hasHouseWon.value ? game.winningCard : undefined,
    isShuffling: shuffle.isOn.value,
  };
}

function saleNews({ order, hall, quoteOf }: Setup): Omit<SaleNews, 'lastGame'> {
  const { kind, cards, patterns, betBirr } = order.value;
  const bets = [betBirr ?? []].flat().filter((bet) => bet > 0);
  return {
    type: 'sale',
    language: language.value,
    ...{ kind, cards, patterns },
    betsBirr: bets.length > 0 ? [...new Set([Math.min(...bets), Math.max(...bets)])] : [],
    prize: quoteOf(order.value)?.prize,
    seedHash: hall.commitment.value.value,
    clientSeed: clientSeed.value,
  };
}

function feedGame(channel: DisplayChannel, live: LiveGame): () => void {
  const sendGame = (): void => channel.postMessage(gameNews(live));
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

function feedSale(channel: DisplayChannel, setup: Setup): () => void {
  const lastGame = provableGame();
  const news = computed(() => ({ ...saleNews(setup), lastGame: lastGame.value }));
  // Signing out changes the sale too, and that must not bring it back to the television.
  const send = (): void => {
    if (token.peek()) channel.postMessage(news.peek());
  };
  channel.onmessage = ({ data }) => {
    if (data.type === 'watching') send();
  };
  // Only real changes, so that a forgotten tab's regular refresh does not replace the sale.
  return computed(() => JSON.stringify(news.value)).subscribe(send);
}

/** Keeps every hall display up to date. Gives a function that stops doing so. */
export function feed(channel: DisplayChannel, source: Source): () => void {
  return 'journal' in source ? feedGame(channel, source) : feedSale(channel, source);
}
