import { randomInt } from 'node:crypto';
import { addisInstant, weekdayOf, type Day } from '@bingo-hall/shared/calendar';
import { builtInDeck } from '@bingo-hall/shared/cards';
import type { AnswerOf } from '@bingo-hall/shared/contract';
import type { GameKind } from '@bingo-hall/shared/games';
import { oneIn, pick, sample } from './chance';
import type { Api, DemoServer } from './demo-server';
import { eventsOf, type Ending } from './game-events';
import { makeOrder, type DemoOrder } from './orders';
import { FREE_GAME_DAYS, FREE_GAME_HOUR } from './promotions';
import { closeShift, ensureShift, type DemoCrew } from './till';

const DAY_MS = 24 * 3_600_000;
const SLOT_MS = 15 * 60_000;
/** Long enough for all 75 balls, and short enough for a redraw to fit in the same slot. */
export const GAME_MS = 7 * 60_000;
const OPENING = '10:00';
const CLOSING = '22:30';
const SLOTS = Array.from({ length: 48 }, (_, slot) => slot);
const JACKPOT_WEEKDAY = 6;

export interface DemoSession extends DemoCrew {
  readonly demoServer: DemoServer;
}

/** The server records it, and refuses it. */
async function claimUnsoldCard(api: Api, game: AnswerOf<'startGame'>): Promise<void> {
  const card = builtInDeck().find(({ number }) => !game.playingCards.includes(number));
  if (!card) return;
  const params = { gameId: game.gameId, cardNumber: String(card.number) };
  const body = { calledNumbers: game.calledNumbers.slice(0, game.winningCalls) };
  await api.call('isWinner', { params, body }).catch(() => undefined);
}

export async function playGame(
  { demoServer: { clock }, cashier: api }: DemoSession,
  startedAt: Date,
  order: DemoOrder,
  ending: Ending,
): Promise<void> {
  clock.now = startedAt;
  const game = await api.call('startGame', { body: order });
  const events = eventsOf(order, game, startedAt, ending);
  clock.now = new Date(events.at(-1)?.at ?? startedAt);
  if (ending === 'late') await claimUnsoldCard(api, game);
  await api.call(ending === 'open' ? 'postEvents' : 'endGame', {
    params: { gameId: game.gameId },
    body: { events },
  });
}

function startTimes(day: Day, games: number): Date[] {
  const opening = addisInstant(day, OPENING).getTime();
  const count = Math.round((games * randomInt(70, 131)) / 100);
  const times = new Set(sample(SLOTS, count).map((slot) => opening + slot * SLOT_MS));
  if (FREE_GAME_DAYS.includes(weekdayOf(day)) && !oneIn(6)) {
    times.add(addisInstant(day, FREE_GAME_HOUR).getTime());
  }
  return [...times].sort((a, b) => a - b).map((time) => new Date(time));
}

function usualEnding(): Ending {
  return oneIn(25) ? pick(['late', 'late', 'withdrawn', 'unclaimed']) : 'won';
}

/** Plays the games that fit before `until`, and closes the shift if the day does. `onOpening` may take some hours. */
export async function playDay(
  session: DemoSession,
  day: Day,
  games: number,
  until: Date,
  onOpening?: () => Promise<unknown>,
): Promise<void> {
  const { demoServer, cashier: api } = session;
  const opening = addisInstant(day, OPENING);
  if (opening > until) return;
  demoServer.clock.now = opening;
  await ensureShift(session);
  await onOpening?.();
  const times = startTimes(day, games).filter(
    (time) => time >= demoServer.clock.now && time.getTime() + SLOT_MS <= until.getTime(),
  );
  for (const time of times) {
    const isJackpotTime = weekdayOf(day) === JACKPOT_WEEKDAY && time === times.at(-1);
    const kind: GameKind | undefined =
      isJackpotTime && (await api.call('jackpotInfo')).jackpotPool >= 1 ? 'jackpot' : undefined;
    // An unclaimed jackpot would make the next one wait for the owner.
    const order = makeOrder(kind);
    const ending = kind ? 'won' : usualEnding();
    await playGame(session, time, order, ending);
    if (ending === 'unclaimed' && oneIn(2)) {
      await playGame(session, new Date(time.getTime() + GAME_MS), order, 'won');
    }
  }

  const closing = addisInstant(day, CLOSING);
  if (closing > until) return;
  demoServer.clock.now = closing;
  await closeShift(session, until.getTime() - closing.getTime() < DAY_MS);
}
