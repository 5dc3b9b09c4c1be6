import { isAllowedBet, type GameOrder } from '@bingo-hall/shared/games';
import { quoteWinBonuses } from '@bingo-hall/shared/plan';
import { LAST_RESULTS, runsOf, type GameResult, type PublicSale } from '@bingo-hall/shared/room';
import { PATHS } from '@bingo-hall/shared/sites';
import { computed, type ReadonlySignal } from '@preact/signals';
import { hallFacts } from '../display-channel/hall-facts';
import { languagesToSend } from '../display-channel/languages';
import type { FeedChannel, SaleMessage } from '../display-channel/messages';
import { reserve } from '../hall/reserve';
import { provableGame } from '../proof-link/provable-game';
import { clientSeed } from '../sale/client-seed';
import { storedPerHall } from '../session/per-hall';
import { hallKey, token } from '../session/session';
import { lastEndedGame } from '../storage/last-ended-game';
import { listOf } from '../storage/stored';
import type { Setup } from './setup';

/** Kept here, so that the second window has them with no network. */
const lastResults = storedPerHall<readonly GameResult[]>(
  'lastResults',
  listOf((item): item is GameResult => Array.isArray((item as GameResult).winners)),
  [],
);

function noteLastResult(): void {
  const game = lastEndedGame.peek();
  if (game?.hallKey !== hallKey.peek() || !game.payouts) return;
  const { id, number, payouts: winners } = game;
  const others = lastResults.peek().filter((result) => result.id !== id);
  const latest = winners.length > 0 ? [{ id, number, winners }] : [];
  lastResults.value = [...latest, ...others].slice(0, LAST_RESULTS);
}

function publicSaleOf({ hall, terms, quoteOf }: Setup, order: GameOrder): PublicSale {
  const { kind, cards, patterns, betBirr } = order;
  const betsBirr = [betBirr ?? []].flat().filter(isAllowedBet);
  const quote = quoteOf(order);
  const { jackpot } = hall.offer.value;
  return {
    ...{ kind, cards, patterns },
    betsBirr:
      betsBirr.length > 0 ? [...new Set([Math.min(...betsBirr), Math.max(...betsBirr)])] : [],
    prize: quote?.prize,
    bonus: quote?.bonus.least,
    winBonuses: terms.value && quoteWinBonuses(order, terms.value),
    isFree: quote?.isFree,
    jackpot: jackpot.isEnabled ? jackpot.pool : undefined,
    isLastCall: location.pathname === PATHS.caller.lateCards,
    seedHash: hall.commitment.value.value,
    clientSeed: clientSeed.value,
    note: reserve.value?.notOnOffer(),
  };
}

export function feedSale(
  channel: FeedChannel,
  setup: Setup,
  order: ReadonlySignal<GameOrder> = setup.order,
): () => void {
  const lastGame = provableGame();
  const deckNumbers = computed(() => runsOf([...setup.hall.deckNumbers.value]));
  const message = computed((): SaleMessage => ({
    type: 'sale',
    ...languagesToSend(),
    ...publicSaleOf(setup, order.value),
    ...hallFacts(),
    deckNumbers: deckNumbers.value,
    lastResults: lastResults.value,
    lastGame: lastGame.value,
  }));
  // Signing out changes the sale too, and that must not bring it back to the television.
  const send = (): void => {
    if (token.peek()) channel.postMessage(message.peek());
  };
  channel.onmessage = ({ data }) => {
    if (data.type === 'watching') send();
  };
  const stops = [
    lastEndedGame.subscribe(noteLastResult),
    // Only real changes, so that a forgotten tab's regular refresh does not replace the sale.
    computed(() => JSON.stringify(message.value)).subscribe(send),
  ];
  return () => stops.forEach((stop) => stop());
}
