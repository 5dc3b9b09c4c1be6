import type { Card } from '@bingo-hall/shared/cards';
import { NetworkError } from '@bingo-hall/shared/client';
import type { HallOffer, Jackpot } from '@bingo-hall/shared/games';
import { ZERO } from '@bingo-hall/shared/money';
import { computed, type ReadonlySignal } from '@preact/signals';
import type { OpenGameSummary } from '../api/games';
import { fetchCommitment, fetchJackpot, fetchNextGame, type NextGame } from '../api/hall';
import { fetchVoidRequests, type VoidRequest } from '../api/void-requests';
import { cachedDeck, loadDeck } from '../hall/deck';
import { menu, sellsLateCards } from '../hall/menu';
import { refreshPatternsAndVoices } from '../hall/refresh-patterns-and-voices';
import { isOnReserve, withReserve } from '../hall/reserve';
import { t } from '../i18n/text';
import { afterPaint } from '../platform/after-paint';
import { setDeckCardNumbers } from '../sale/selection';
import { deckCardNumbers } from '../sale/sold-cards';
import { remote, type Remote } from '../session/remote';
import { hallKey } from '../session/session';
import { hasRoomForGame } from '../storage/notes';
import { warn } from '../ui/toasts';
import { openGamesHere, openGamesOnServer } from './open-games';
import { reconcileStoredGames } from './resume-game';

/** What setup needs to know from the server. */
export interface Hall {
  readonly deck: Remote<Card[]>;
  readonly nextGame: Remote<NextGame>;
  readonly gamesHere: Remote<OpenGameSummary[]>;
  readonly gamesOnServer: Remote<OpenGameSummary[]>;
  readonly jackpot: Remote<Jackpot | undefined>;
  readonly commitment: Remote<string | undefined>;
  readonly voidRequests: Remote<VoidRequest[]>;
  /** Whether this browser could store a game. */
  readonly hasRoom: Remote<boolean>;
  /** The status bar says this once, so each missing figure need not. */
  readonly isOffline: ReadonlySignal<boolean>;
  readonly deckNumbers: ReadonlySignal<ReadonlySet<number>>;
  readonly offer: ReadonlySignal<HallOffer>;
}

const NO_JACKPOT: Jackpot = { isEnabled: false, rate: 0, pool: ZERO };

/** Players may have noted the one on screen, so the cashier is warned when it changes. */
function loadCommitment(): Remote<string | undefined> {
  let shown: string | undefined;
  let wasOnReserve: boolean | undefined;
  return remote(async () => {
    const fetched = await withReserve(fetchCommitment, (held, ask) => held.commitment(ask));
    // A reserve says by itself why its commitment has come or gone.
    if (shown && fetched !== shown && isOnReserve.peek() === wasOnReserve)
      warn(t().commitment.changed);
    wasOnReserve = isOnReserve.peek();
    return (shown = fetched);
  });
}

function followDeck(): Remote<Card[]> {
  const hall = hallKey.peek();
  const deck = remote(() => withReserve(loadDeck, (held, ask) => held.deck(ask)));
  // A slow network may take long to say that the stored deck is still the hall's.
  void afterPaint()
    .then(cachedDeck)
    .then((cached) => (deck.value.value ??= cached));
  deck.value.subscribe((cards) => {
    if (cards && hall === hallKey.peek()) setDeckCardNumbers(cards.map(({ number }) => number));
  });
  return deck;
}

async function fetchNextGameAndMenu(): Promise<NextGame> {
  const hall = hallKey.peek();
  const next = await fetchNextGame();
  if (hall === hallKey.peek()) {
    menu.value = next.menu ?? {};
    sellsLateCards.value = next.rules.lateCards === true;
  }
  return next;
}

export function loadHall(): Hall {
  const deck = followDeck();
  void afterPaint().then(refreshPatternsAndVoices);

  const nextGame = remote(() =>
    withReserve(fetchNextGameAndMenu, (held, ask) => held.nextGame(ask)),
  );
  const gamesHere = remote(openGamesHere);
  const gamesOnServer = remote(async () => {
    const games = await openGamesOnServer();
    void reconcileStoredGames(games).then(gamesHere.refresh);
    return games;
  });
  const jackpot = remote(() =>
    withReserve<Jackpot | undefined>(fetchJackpot, (held, ask) => held.unlessInUse(ask, undefined)),
  );

  const deckNumbers = computed(() => new Set(deckCardNumbers.value));
  const offer = computed(() => ({
    deckNumbers: deckNumbers.value,
    jackpot: jackpot.value.value ?? NO_JACKPOT,
    allowedKinds: nextGame.value.value?.rules.allowedKinds,
  }));
  return {
    ...{ deck, nextGame, gamesHere, gamesOnServer, jackpot, deckNumbers, offer },
    commitment: loadCommitment(),
    voidRequests: remote(fetchVoidRequests),
    hasRoom: remote(hasRoomForGame),
    isOffline: computed(() => nextGame.error.value instanceof NetworkError),
  };
}

/** Asks again for what changes while cards are sold, and for a commitment that never came. */
export function refreshHall(hall: Hall): void {
  const { nextGame, jackpot, gamesOnServer, voidRequests, deck, commitment } = hall;
  for (const fact of [nextGame, jackpot, gamesOnServer, voidRequests, deck]) fact.refresh();
  void refreshPatternsAndVoices();
  if (commitment.error.peek() !== undefined) commitment.refresh();
}
