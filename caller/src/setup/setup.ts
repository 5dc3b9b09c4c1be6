import type { Card } from '@bingo-hall/shared/cards';
import { ApiError } from '@bingo-hall/shared/client';
import { refuseOrder, type GameOrder } from '@bingo-hall/shared/games';
import { quoteGame, type Quote, type QuoteTerms } from '@bingo-hall/shared/plan';
import type { Refusal } from '@bingo-hall/shared/refusals';
import { PATHS, RESERVE_HASH, TILL_HASH } from '@bingo-hall/shared/sites';
import { computed, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { isUnanswered } from '../api/failures';
import type { OpenGameSummary } from '../api/games';
import type { NextGame } from '../api/hall';
import { finishGame, type End } from '../games/finish-game';
import { currentGameId, isFromSetup, livePathOf, setupPathOf } from '../games/game-store';
import { cachedDeck } from '../hall/deck';
import { sellsLateCards } from '../hall/menu';
import { findReserve } from '../hall/reserve';
import { errorText, refusalText, t } from '../i18n/text';
import { deliverAll } from '../outbox/delivery';
import type { SetupForm } from '../sale/form';
import { JACKPOT_KIND } from '../sale/kinds';
import { createSelection, type Selection } from '../sale/selection';
import { noticeExpiry } from '../session/session';
import { hasRoomForGame } from '../storage/notes';
import type { StoredGame } from '../storage/records';
import { delayByFrame } from '../ui/delay-by-frame';
import { toast, warn } from '../ui/toasts';
import { loadHall, refreshHall, type Hall } from './hall';
import { resumeGame } from './resume-game';
import { startGame, startOnReserve, UnansweredStart } from './start-game';

const REMINDER_MS = 4000;
/** The till asks for whatever these say is missing. */
const TILL_REFUSALS: readonly unknown[] = ['cashierNeeded', 'cashierSignedOut', 'shiftNeeded'];

export type SetupDialog =
  | 'patterns'
  | 'print'
  | 'lastGames'
  | 'jackpot'
  | 'gate'
  | 'keys'
  | 'commitment'
  | 'outbox'
  | 'till'
  | 'reserve'
  | 'logout';

const DIALOG_AT: Partial<Record<string, SetupDialog>> = {
  [TILL_HASH]: 'till',
  [RESERVE_HASH]: 'reserve',
};

/** The model of every setup layout. */
export interface Setup {
  readonly hall: Hall;
  readonly selection: Selection;
  readonly order: ReadonlySignal<GameOrder>;
  /** Parts of the order, for whatever need not be drawn again when a card is sold. */
  readonly kind: ReadonlySignal<GameOrder['kind']>;
  readonly patterns: ReadonlySignal<GameOrder['patterns']>;
  /** The order a frame late. Totals and lists follow it, so that a clicked card lights up first. */
  readonly shownOrder: ReadonlySignal<GameOrder>;
  readonly jackpotOrder: ReadonlySignal<GameOrder>;
  readonly dialog: Signal<SetupDialog | undefined>;
  readonly isStarting: ReadonlySignal<boolean>;
  /** Undefined until the server or the reserve has given them. */
  readonly terms: ReadonlySignal<(NextGame & QuoteTerms) | undefined>;
  readonly refusalOf: (order: GameOrder) => Refusal | undefined;
  /** Undefined until the bet and the hall's terms are both known. */
  readonly quoteOf: (order: GameOrder) => Quote | undefined;
  readonly start: (order: ReadonlySignal<GameOrder>, gateToken?: string) => Promise<void>;
  readonly resume: (game: OpenGameSummary) => Promise<void>;
  /** The open game that the cashier is being asked about. */
  readonly gameToEnd: Signal<OpenGameSummary | undefined>;
  readonly end: (game: OpenGameSummary, end: End) => Promise<void>;
}

/** For the late-cards screen, which would otherwise open with no prize, jackpot or commitment. */
export const handOver: { hall?: Hall } = {};

export function createSetup(
  form: SetupForm,
  goTo: (path: string) => void,
  hall = loadHall(),
): Setup {
  const selection = createSelection(hall.deckNumbers, form.listener);
  const order = computed(() => form.orderFor(selection.cards.value));
  const dialog = signal<SetupDialog | undefined>(DIALOG_AT[location.hash]);
  const gameToEnd = signal<OpenGameSummary>();
  const isStarting = signal(false);
  let isWarnedOfStore = false;
  const refusalOf = (asked: GameOrder): Refusal | undefined => refuseOrder(asked, hall.offer.value);

  const terms = computed(() => {
    const next = hall.nextGame.value.value;
    const { jackpot } = hall.offer.value;
    return next && { ...next, jackpot, isFreeGameDue: next.freeGameDeadline !== null };
  });
  const quoteOf = (asked: GameOrder): Quote | undefined =>
    terms.value && quoteGame(asked, terms.value);

  function reportFailure(error: unknown): void {
    noticeExpiry(error);
    const code = error instanceof ApiError && error.refusal?.code;
    if (code === 'jackpotNeedsOwner') {
      dialog.value = 'gate';
    } else if (TILL_REFUSALS.includes(code)) {
      dialog.value = 'till';
    } else if (code === 'staleSeed') {
      warn(t().commitment.changed);
      hall.commitment.value.value = undefined;
    } else if (isUnanswered(error)) {
      toast('error', t().setup.needsServer);
    } else {
      toast('error', errorText(error));
    }
    // A refusal may come from figures that have changed, and a lost answer may have changed them.
    refreshHall(hall);
    // An unanswered start is repeated under the commitment that is shown, so that one stays.
    if (!(error instanceof UnansweredStart || isUnanswered(error))) hall.commitment.refresh();
  }

  /** One at a time, so that a double click does its work once. */
  async function whileBusy(work: () => Promise<void>): Promise<void> {
    if (isStarting.value) return;
    isStarting.value = true;
    // Where packets are dropped, each request waits for its time-out.
    const reminder = setInterval(() => toast('error', t().setup.stillTrying), REMINDER_MS);
    try {
      await work();
    } catch (error) {
      reportFailure(error);
      isStarting.value = false;
    } finally {
      clearInterval(reminder);
    }
  }

  function enter(game: StoredGame): void {
    currentGameId.value = game.id;
    isFromSetup.value = true;
    goTo(livePathOf(game));
  }

  /** The grid is drawn from the numbers alone, so the faces may not have been read yet. */
  const deck = async (): Promise<Card[]> => hall.deck.value.value ?? (await cachedDeck()) ?? [];

  async function pay(asked: GameOrder, gateToken?: string): Promise<StoredGame> {
    const seedHash = hall.commitment.value.value;
    const held = await findReserve();
    const hasRoom = (hall.hasRoom.value.value = await hasRoomForGame());
    if (!hasRoom && !isWarnedOfStore && !held?.isInUse.peek()) {
      isWarnedOfStore = true;
      throw new Error(`${t().setup.noStore} ${t().setup.startAnyway}`);
    }
    // The last game's End bears on this one: on its jackpot, and on whether it is a redraw.
    if (!held?.isInUse.peek()) await deliverAll();
    if (held?.isInUse.peek()) return startOnReserve(held, asked, seedHash);
    return startGame(asked, { deck: await deck(), seedHash, gateToken }).catch(
      async (error: unknown) => {
        await held?.takeOver(error, quoteOf(asked)?.commission);
        throw error;
      },
    );
  }

  return {
    ...{ hall, selection, order, dialog, gameToEnd, isStarting, terms, refusalOf, quoteOf },
    shownOrder: delayByFrame(order),
    kind: computed(() => order.value.kind),
    patterns: computed(() => order.value.patterns),
    jackpotOrder: computed(() => ({ ...order.value, kind: JACKPOT_KIND })),
    async start(asked, gateToken) {
      // A card that was typed, but not yet entered, was sold all the same.
      if (isStarting.value || !selection.addTyped()) return;
      const refusal = refusalOf(asked.value);
      const { lateCards } = PATHS.caller;
      const sellsLate = terms.value ? terms.value.rules.lateCards : sellsLateCards.value;
      const waits = sellsLate && location.pathname !== lateCards;
      if (refusal) {
        toast('error', refusalText(refusal));
      } else if (waits) {
        handOver.hall = hall;
        goTo(`${lateCards}#${asked.value.kind}`);
      } else {
        await whileBusy(async () => enter(await pay(asked.value, gateToken)));
      }
    },
    resume: (game) => whileBusy(async () => enter((await resumeGame(game, await deck())).game)),
    end: (game, end) =>
      whileBusy(async () => {
        gameToEnd.value = undefined;
        await finishGame(await resumeGame(game, await deck()), 0, end);
        // The list cannot be fetched again without a network.
        const listed = hall.gamesOnServer.value;
        listed.value = listed.value?.filter(({ id }) => id !== game.id);
        hall.gamesHere.refresh();
        isStarting.value = false;
        if (end.voidReason) goTo(setupPathOf(game));
      }),
  };
}

export const SetupContext = createContext<Setup>(undefined as never);

export function useSetup(): Setup {
  return useContext(SetupContext);
}
