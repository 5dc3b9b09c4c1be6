import type { GameEvent } from '@bingo-hall/shared/games';
import { refusal } from '@bingo-hall/shared/refusals';
import type { GameRow, Trx } from '../../db/tables';
import type { RequestContext } from '../../domain/context/context';
import { getRecord, type GameRecord } from '../../domain/games/record';
import { updateGame } from '../../domain/games/stored-game';
import { append, appendEnd, appendFromCaller } from '../../domain/play/append-events';
import { Refused } from '../../plumbing/http/refused';
import { timeWithin, type ItemContext } from './delivery';

interface Played {
  readonly gameId: string;
  readonly at: string;
  readonly events: readonly GameEvent[];
  readonly isEnded: boolean;
  readonly deviceId?: string;
}

/** A secret delivers what its own device has played, and reaches no game that the server started. */
export async function offlineRecord(
  trx: Trx,
  { hallId }: ItemContext,
  gameId: string,
): Promise<GameRecord> {
  const record = await getRecord(trx, gameId, hallId);
  if (!record.game.is_offline) throw new Refused(refusal('gameNotFound'), 404);
  return record;
}

/** Says which till pays the prize of an open game, before its winner is known. */
export async function settleIn(trx: Trx, game: GameRow, shiftId: string | null): Promise<GameRow> {
  if (game.status !== 'pending' || game.paid > 0 || !shiftId) return game;
  await updateGame(trx, game.id, { settled_shift_id: shiftId });
  return { ...game, settled_shift_id: shiftId };
}

/** Another device has played on in the game. Winners were paid here all the same, so their claims count. */
function appendClaims(
  trx: Trx,
  context: RequestContext,
  record: GameRecord,
  events: readonly GameEvent[],
): Promise<GameRecord> {
  const { claims, lockedCards } = record.standing;
  const unknown = events
    .slice(events.findLastIndex(({ type }) => type === 'withdrawn') + 1)
    .filter(
      (event) =>
        event.type === 'checked' &&
        !lockedCards.includes(event.card) &&
        !claims.some(({ card, calls }) => card === event.card && calls === event.calls),
    );
  return append(trx, context, record, unknown);
}

export async function receiveEvents(trx: Trx, item: ItemContext, played: Played): Promise<void> {
  const { events, deviceId } = played;
  const record = await offlineRecord(trx, item, played.gameId);
  const isSettled = played.isEnded || events.some(({ type }) => type !== 'called');
  const before = {
    ...record,
    game: await settleIn(trx, record.game, isSettled ? item.shiftId : null),
  };
  const { device_id: holder, created_at: startedAt } = before.game;
  const context = { ...item, now: timeWithin(played.at, startedAt, item) };
  if (deviceId && holder && holder !== deviceId) {
    await appendClaims(trx, context, before, events);
    return;
  }
  const after = await appendFromCaller(trx, context, before, { from: 0, events });
  const { game } = played.isEnded ? await appendEnd(trx, context, after) : after;
  // With no winner yet, a later shift may pay. With no shift, the one that is open now did not.
  const isUnwon = game.status === 'pending' && game.paid === 0;
  if (
    isSettled &&
    record.game.status === 'pending' &&
    record.game.paid === 0 &&
    (isUnwon || !item.shiftId)
  )
    await updateGame(trx, game.id, { settled_shift_id: null });
}
