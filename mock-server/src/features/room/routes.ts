import { cardsNumbered } from '@bingo-hall/shared/cards';
import type { AnswerOf, ScreenReport } from '@bingo-hall/shared/contract';
import { refusal } from '@bingo-hall/shared/refusals';
import { newRoomCode, ROOM_SILENCE_MS } from '@bingo-hall/shared/room';
import { flag, type Db, type Trx } from '../../db/tables';
import { audit } from '../../domain/audit/audit';
import type { ContextOf, RequestContext, Routes } from '../../domain/context/context';
import { writeOnce } from '../../domain/context/idempotency';
import { getDeck } from '../../domain/decks/decks';
import { lockHall, updateHall } from '../../domain/halls/halls';
import { findHallByCode, getRoom, type Room } from '../../domain/rooms/rooms';
import { Refused } from '../../plumbing/http/refused';
import { readView } from './read-view';

type Changes = ContextOf<'updateRoom'>['body'] & { readonly isOn?: boolean };

async function roomOnWire(db: Db, hallId: string): Promise<AnswerOf<'room'>> {
  const { code, name, allowsAutoMarking } = await getRoom(db, hallId);
  return { code, name, allowsAutoMarking };
}

async function unusedCode(trx: Trx, context: RequestContext): Promise<string> {
  const code = newRoomCode(context.rooms.deployment, context.random.below);
  return (await findHallByCode(trx, code)) ? unusedCode(trx, context) : code;
}

/** `isOn` gives the room a new code, or takes its code away. */
function changeRoom(context: RequestContext, changes: Changes): Promise<AnswerOf<'room'>> {
  const { hallId } = context;
  const { name, allowsAutoMarking, isOn } = changes;
  return writeOnce(context, { changeRoom: changes }, async (trx) => {
    await lockHall(trx, hallId);
    const columns = {
      hall_id: hallId,
      ...(name !== undefined && { name }),
      ...(allowsAutoMarking !== undefined && { allows_auto_marking: flag(allowsAutoMarking) }),
      ...(isOn === false && { screen: null, shown_at: null }),
    };
    await trx
      .insertInto('rooms')
      .values({ name: '', allows_auto_marking: 0, ...columns })
      .onConflict((conflict) => conflict.column('hall_id').doUpdateSet(columns))
      .execute();
    if (isOn !== undefined) {
      await updateHall(trx, hallId, { room_code: isOn ? await unusedCode(trx, context) : null });
    }
    await audit(trx, context, 'change-room', changes);
    return roomOnWire(trx, hallId);
  });
}

/** A setup screen that somebody has merely left open must not take the room from the cashier's. */
function takesOver(report: ScreenReport, held: Room['screen'], now: Date): boolean {
  if (!held || held.source === report.source || report.game) return true;
  const isSilent = Math.abs(now.getTime() - Date.parse(held.at)) >= ROOM_SILENCE_MS;
  return isSilent || (report.isChange && !held.game);
}

export const roomRoutes = {
  room: ({ db, hallId }) => roomOnWire(db, hallId),
  openRoom: (context) => changeRoom(context, { ...context.body, isOn: true }),
  updateRoom: (context) => changeRoom(context, context.body),
  closeRoom: (context) => changeRoom(context, { isOn: false }),

  reportScreen: ({ db, hallId, now, body }) =>
    db.transaction().execute(async (trx) => {
      await lockHall(trx, hallId);
      const { code, screen } = await getRoom(trx, hallId);
      if (code && takesOver(body, screen, now)) {
        await trx
          .updateTable('rooms')
          .set({ screen: JSON.stringify(body), shown_at: now.toISOString() })
          .where('hall_id', '=', hallId)
          .execute();
      }
      return { isOn: code !== null };
    }),

  roomStream: (context) => context.rooms.watch(context),

  async roomCards(context) {
    const { db, now, query } = context;
    const hallId = await context.rooms.findHall(context);
    // An open game keeps its deck, though the owner may have saved another since.
    const { deckId } = await readView(db, hallId, await getRoom(db, hallId), now);
    const cards = cardsNumbered(await getDeck(db, deckId), query.numbers);
    return { deckId, cards: cards.map(({ number, face }) => ({ number, face: [...face] })) };
  },

  async roomClip(context) {
    const { db, params } = context;
    const hallId = await context.rooms.findHall(context);
    // Only the voice that the room hears anyway.
    const isInUse = (await getRoom(db, hallId)).screen?.voice.ownId === params.id;
    const clip = await db
      .selectFrom('voice_clips')
      .innerJoin('voices', 'voices.id', 'voice_id')
      .select('audio')
      .where('hall_id', '=', hallId)
      .where('voice_id', '=', params.id)
      .where('voice_clips.name', '=', params.clip)
      .executeTakeFirst();
    if (!clip || !isInUse) throw new Refused(refusal('clipNotFound'), 404);
    return clip;
  },
} satisfies Partial<Routes>;
