import type { Claim } from '@bingo-hall/shared/games';
import { LAST_RESULTS, ROOM_SILENCE_MS, roomGameOf, runsOf } from '@bingo-hall/shared/room';
import type { PublicSale, RoomView } from '@bingo-hall/shared/room';
import type { Db } from '../../db/tables';
import { getDeck } from '../../domain/decks/decks';
import { publicGameOfRecord } from '../../domain/games/public-game';
import { outcomesAfter, type GameOutcome } from '../../domain/games/queries';
import { furthestCall, readRecord, type GameRecord } from '../../domain/games/record';
import { findGame, readJson } from '../../domain/games/stored-game';
import type { Room } from '../../domain/rooms/rooms';

/** How far back the last winners are looked for. */
const RECENT_GAMES = 10;
/** A sale that is reported sooner than this after a game's last news was on its way before that. */
const LEFT_AFTER_MS = 3000;

type Screen = Room['screen'];

function lastHeardOf({ game, events }: GameRecord): string {
  return new Date(events.at(-1)?.receivedAt ?? game.created_at).toISOString();
}

/**
 * It is the game on the cashier's screen, or else the newest. A game that was left open gives way
 * to a sale that has been reported since.
 */
async function gameOnShow(
  db: Db,
  hallId: string,
  screen: Screen,
  newest: GameOutcome | undefined,
): Promise<GameRecord | undefined> {
  const reported = screen && screen.at >= (newest?.created_at ?? '') ? screen.game?.id : undefined;
  const id = reported ?? (newest?.status === 'pending' ? newest.id : undefined);
  const game = id === undefined ? undefined : await findGame(db, id);
  if (game?.hall_id !== hallId || game.status !== 'pending') return undefined;
  const record = await readRecord(db, game);
  const isLeft =
    screen?.sale && Date.parse(screen.at) > Date.parse(lastHeardOf(record)) + LEFT_AFTER_MS;
  return isLeft ? undefined : record;
}

/** A program that reports no screen shows each claim until the next ball. */
function claimOnShow(record: GameRecord, onScreen: NonNullable<Screen>['game']): Claim | undefined {
  const { claims } = record.standing;
  if (onScreen) return claims.findLast(({ card }) => card === onScreen.checkedCard);
  const last = claims.at(-1);
  return last?.calls === furthestCall(record) ? last : undefined;
}

async function describeGame(
  db: Db,
  record: GameRecord,
  screen: Screen,
): Promise<Pick<RoomView, 'game' | 'calledNumbers'>> {
  const { id } = record.game;
  const onScreen = screen?.game?.id === id ? screen.game : undefined;
  const seen = await publicGameOfRecord(db, record, claimOnShow(record, onScreen));
  const { game, calledNumbers } = roomGameOf(id, seen);
  const { callSpeedMs, isShuffling, unsoldCard } = onScreen ?? {};
  return { calledNumbers, game: { ...game, callSpeedMs, isShuffling, unsoldCard } };
}

/** The cards of a sale that has become a game are not sold for the next one. */
function saleOnShow(screen: Screen, newest: GameOutcome | undefined): PublicSale | undefined {
  const isSpent = !screen || screen.at < (newest?.created_at ?? '');
  return isSpent ? undefined : (screen.sale as PublicSale | undefined);
}

/** Everything in it is read from the database, so every process gives the same view. */
export async function readView(db: Db, hallId: string, room: Room, now: Date): Promise<RoomView> {
  const { name, allowsAutoMarking, screen } = room;
  const recent = await outcomesAfter(db, hallId, room.games_started - RECENT_GAMES);
  const [newest] = recent;
  const record = await gameOnShow(db, hallId, screen, newest);
  const deckId = record?.game.deck_id ?? room.deck_id;
  const last = recent.find(({ status }) => status !== 'pending');
  const heardAt = [screen?.at, record && lastHeardOf(record), newest?.ended_at];

  return {
    ...{ name, allowsAutoMarking, deckId, language: screen?.language, voice: screen?.voice },
    deckNumbers: runsOf((await getDeck(db, deckId)).map(({ number }) => number)),
    isHallSilent: !heardAt.some(
      (at) => at && Math.abs(now.getTime() - Date.parse(at)) < ROOM_SILENCE_MS,
    ),
    ...(record
      ? await describeGame(db, record, screen)
      : { calledNumbers: [], sale: saleOnShow(screen, newest) }),
    lastResults: recent
      .filter(({ status, winners }) => status === 'finished' && winners !== '[]')
      .slice(0, LAST_RESULTS)
      .map((game) => ({
        id: game.id,
        number: game.number,
        winners: readJson(game, 'winners').map(({ card, amount }) => ({ card, amount })),
      })),
    lastGame: last && { id: last.id, number: last.number },
  };
}
