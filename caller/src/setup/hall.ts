import type { Card } from '@bingo-hall/shared/cards';
import { NetworkError } from '@bingo-hall/shared/client';
import type { AnswerOf } from '@bingo-hall/shared/contract';
import type { HallOffer, Jackpot } from '@bingo-hall/shared/games';
import { fromBirr, rateFromFraction, ZERO } from '@bingo-hall/shared/money';
import { computed, type ReadonlySignal } from '@preact/signals';
import { cachedDeck, loadDeck } from '../hall/deck';
import { remote, type Remote } from '../session/remote';
import { api, hallKey } from '../session/session';
import { hasRoomForGame } from '../storage/notes';
import { deckCardNumbers } from '../sale/sold-cards';
import { afterPaint } from '../platform/after-paint';
import { loadCommitment } from '../sale/client-seed';
import { fetchNextGame, type NextGame } from '../sale/quote';
import { openGamesHere, openGamesOnServer, type OpenGameSummary } from './open-games';
import { setDeckCardNumbers } from '../sale/selection';
import { reconcileStoredGames } from './resume-game';
import { fetchVoidRequests, type VoidRequest } from '../api/void-requests';

/** What setup needs to know from the server. */
export interface Hall {
  readonly deck: Remote<Card[]>;
  readonly nextGame: Remote<NextGame>;
  readonly gamesHere: Remote<OpenGameSummary[]>;
  readonly gamesOnServer: Remote<OpenGameSummary[]>;
  readonly jackpot: Remote<Jackpot>;
  readonly commitment: Remote<string | undefined>;
  readonly voidRequests: Remote<VoidRequest[]>;
  /** Whether this browser could store a game. */
  readonly hasRoom: Remote<boolean>;
  /** The status bar says so, once for all the figures that are missing. */
  readonly isOffline: ReadonlySignal<boolean>;
  readonly deckNumbers: ReadonlySignal<ReadonlySet<number>>;
  readonly offer: ReadonlySignal<HallOffer>;
}

const NO_JACKPOT: Jackpot = { isEnabled: false, rate: 0, pool: ZERO };

function jackpotFromWire(info: AnswerOf<'jackpotInfo'>): Jackpot {
  return {
    isEnabled: info.jackpotEnabled,
    rate: rateFromFraction(info.jackpotContributionRate),
    pool: fromBirr(info.jackpotPool),
  };
}

function followDeck(): Remote<Card[]> {
  const hall = hallKey.peek();
  const deck = remote(loadDeck);
  // A slow network may take long to say that the stored deck is still the hall's.
  void afterPaint()
    .then(cachedDeck)
    .then((cached) => (deck.value.value ??= cached));
  deck.value.subscribe((cards) => {
    if (cards && hall === hallKey.peek()) setDeckCardNumbers(cards.map(({ number }) => number));
  });
  return deck;
}

export function loadHall(): Hall {
  const deck = followDeck();

  const nextGame = remote(fetchNextGame);
  const gamesHere = remote(openGamesHere);
  const gamesOnServer = remote(async () => {
    const games = await openGamesOnServer();
    void reconcileStoredGames(games).then(gamesHere.refresh);
    return games;
  });
  const jackpot = remote(async () => jackpotFromWire(await api().call('jackpotInfo')));

  const deckNumbers = computed(() => new Set(deckCardNumbers.value));
  const offer = computed(() => ({
    deckNumbers: deckNumbers.value,
    jackpot: jackpot.value.value ?? NO_JACKPOT,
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
  if (commitment.error.peek() !== undefined) commitment.refresh();
}
