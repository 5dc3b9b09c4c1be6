import type { Card } from '@bingo-hall/shared/cards';
import { ApiError, NetworkError } from '@bingo-hall/shared/client';
import {
  betsOf,
  isAllowedBet,
  largestPrize,
  priceGame,
  refuseOrder,
} from '@bingo-hall/shared/games';
import type { GameOrder } from '@bingo-hall/shared/games';
import type { Santim } from '@bingo-hall/shared/money';
import type { Refusal } from '@bingo-hall/shared/refusals';
import { computed, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { errorText, refusalText, t } from '../i18n/text';
import { currentGameId, endOnArrival, livePathOf } from '../live/game-store';
import type { StoredGame } from '../live/stored-game';
import { noticeExpiry } from '../session/session';
import { toast } from '../ui/toasts';
import { loadHall, type Hall } from './hall';
import { takeUp, type OpenGameSummary } from './open-games';
import { createSelection, type Selection, type SelectionListener } from './selection';
import { startGame } from './start-game';

export type SetupDialog = 'patterns' | 'print' | 'lastGames' | 'jackpot' | 'gate' | 'keys';

export interface Quote {
  readonly stakes: Santim;
  readonly commission: Santim;
  readonly prize: Santim;
}

/** What differs between the standard setup and multiplier bingo's. */
export interface SetupForm {
  readonly orderFor: (cards: readonly number[]) => GameOrder;
  readonly listener?: SelectionListener;
}

/** The model of every setup layout. */
export interface Setup {
  readonly hall: Hall;
  readonly selection: Selection;
  readonly order: ReadonlySignal<GameOrder>;
  readonly jackpotOrder: ReadonlySignal<GameOrder>;
  readonly dialog: Signal<SetupDialog | undefined>;
  readonly isStarting: ReadonlySignal<boolean>;
  readonly refusalOf: (order: GameOrder) => Refusal | undefined;
  /** Undefined until the bet and the hall's commission rate are both known. */
  readonly quoteOf: (order: GameOrder) => Quote | undefined;
  readonly start: (order: ReadonlySignal<GameOrder>, gateToken?: string) => Promise<void>;
  readonly resume: (game: OpenGameSummary, isToEnd: boolean) => Promise<void>;
}

export function createSetup(form: SetupForm, goTo: (path: string) => void): Setup {
  const hall = loadHall();
  const selection = createSelection(hall.deckNumbers, form.listener);
  const order = computed(() => form.orderFor(selection.cards.value));
  const dialog = signal<SetupDialog>();
  const isStarting = signal(false);
  const refusalOf = (asked: GameOrder): Refusal | undefined => refuseOrder(asked, hall.offer.value);

  function quoteOf(asked: GameOrder): Quote | undefined {
    const rate = hall.account.value.value?.commissionRate;
    const isBetFine = (bet: number): boolean =>
      isAllowedBet(bet) || (asked.kind === 'jackpot' && bet === 0);
    if (rate === undefined || ![asked.betBirr ?? 0].flat().every(isBetFine)) return undefined;
    const bets = betsOf(asked);
    const price = priceGame(asked.kind, bets, rate, hall.offer.value.jackpot);
    return { ...price, prize: largestPrize(price, bets) };
  }

  function reportFailure(error: unknown): void {
    noticeExpiry(error);
    if (error instanceof ApiError && error.refusal?.code === 'jackpotNeedsOwner') {
      dialog.value = 'gate';
    } else if (error instanceof NetworkError) {
      toast('error', `${errorText(error)} ${t().setup.safeToRetry}`);
    } else {
      toast('error', errorText(error));
      // The refusal may come from figures that have changed since they were fetched.
      for (const fact of [hall.account, hall.jackpot]) fact.load();
    }
  }

  /** One at a time, so that a double click does its work once. */
  async function enter(open: () => Promise<Pick<StoredGame, 'id' | 'kind'>>): Promise<void> {
    if (isStarting.value) return;
    isStarting.value = true;
    try {
      const game = await open();
      currentGameId.value = game.id;
      goTo(livePathOf(game));
    } catch (error) {
      reportFailure(error);
      isStarting.value = false;
    }
  }

  const deck = (): Card[] => hall.deck.value.value ?? [];

  return {
    ...{ hall, selection, order, dialog, isStarting, refusalOf, quoteOf },
    jackpotOrder: computed(() => ({ ...order.value, kind: 'jackpot' })),
    async start(asked, gateToken) {
      // A card that was typed, but not yet entered, was sold all the same.
      if (isStarting.value || !selection.addTyped()) return;
      const refusal = refusalOf(asked.value);
      if (refusal) toast('error', refusalText(refusal));
      else await enter(() => startGame(asked.value, deck(), gateToken));
    },
    resume: (game, isToEnd) =>
      enter(async () => {
        await takeUp(game, deck());
        endOnArrival.value = isToEnd;
        return game;
      }),
  };
}

export const SetupContext = createContext<Setup>(undefined as never);

export function useSetup(): Setup {
  return useContext(SetupContext);
}
