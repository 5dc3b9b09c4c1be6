import { fromBirr, toBirr } from '@bingo-hall/shared/money';
import { fieldRefusal, refusal } from '@bingo-hall/shared/refusals';
import type { CollectionState } from '@bingo-hall/shared/till';
import type { Trx } from '../../db/tables';
import { Refused } from '../../plumbing/http/refused';
import { audit } from '../audit/audit';
import { actsAsOwner } from '../context/actor';
import type { ContextOf } from '../context/context';
import { getGame } from '../games/stored-game';
import { lockHall } from '../halls/halls';
import {
  addMovement,
  countMovements,
  findMovement,
  refundsOfGame,
  reversalOf,
  stakesLeft,
} from './movements';
import type { TillMovement, NewTillMovement } from './movements';
import { lockOpenShift } from './open-and-close';

type Context = ContextOf<'moveCash'>;

const MAX_MOVEMENTS = 500;

async function setCollection(
  trx: Trx,
  id: string,
  collection: CollectionState | null,
): Promise<void> {
  await trx.updateTable('till_movements').set({ collection }).where('id', '=', id).execute();
}

async function reverse(trx: Trx, context: Context, id: string): Promise<TillMovement> {
  const { actor, hallId, params, body } = context;
  const mistake = await findMovement(trx, hallId, id);
  if (mistake?.shift_id !== params.id) throw new Refused(refusal('movementNotFound'), 404);
  const { kind, amount, collection } = mistake;
  if (mistake.reversal_id ?? mistake.reverses_id)
    throw new Refused(refusal('movementNotReversible'));
  if ((body.kind ?? kind) !== kind || fromBirr(body.amount ?? toBirr(amount)) !== amount) {
    throw new Refused(fieldRefusal('reverses', 'reversalDiffers'));
  }
  if (collection && collection !== 'asked' && !actsAsOwner(actor)) {
    throw new Refused(refusal('collectionConfirmed'), 403);
  }
  if (collection) await setCollection(trx, id, null);
  return addMovement(trx, context, { ...reversalOf(mistake, body.note), id: body.id });
}

async function refund(
  trx: Trx,
  context: Context,
  asked: NewTillMovement,
  gameId: string,
): Promise<TillMovement> {
  if (asked.kind !== 'refund') throw new Refused(fieldRefusal('gameId', 'onlyForRefunds'));
  const game = await getGame(trx, gameId, context.hallId);
  const earlier = await refundsOfGame(trx, game.id);
  // A cashier may well record by hand what Wrong setup has recorded already.
  const same = earlier.find(
    ({ shift_id, amount, is_automatic, reversal_id }) =>
      is_automatic && !reversal_id && shift_id === asked.shift_id && amount === asked.amount,
  );
  if (same) return same;
  const left = stakesLeft(game, earlier);
  if (asked.amount > left) throw new Refused(refusal('refundTooLarge', game.number, toBirr(left)));
  return addMovement(trx, context, { ...asked, game_id: game.id });
}

export async function moveCash(trx: Trx, context: Context): Promise<TillMovement> {
  await lockOpenShift(trx, context);
  return recordMovement(trx, context);
}

/** The hall must be locked, and the shift that the path names be its own. */
export async function recordMovement(trx: Trx, context: Context): Promise<TillMovement> {
  const { id, kind, amount, note, gameId, reverses } = context.body;
  const shift = context.params;
  if (reverses) return reverse(trx, context, reverses);
  if (!kind || !amount) throw new Refused(fieldRefusal(kind ? 'amount' : 'kind', 'required'));
  if ((await countMovements(trx, shift.id)) >= MAX_MOVEMENTS) {
    throw new Refused(refusal('tooManyMovements', MAX_MOVEMENTS));
  }

  const asked = { id, shift_id: shift.id, kind, amount: fromBirr(amount), note };
  if (gameId) return refund(trx, context, asked, gameId);
  if (kind !== 'collected') return addMovement(trx, context, asked);
  const collection = actsAsOwner(context.actor) ? 'confirmed' : 'asked';
  return addMovement(trx, context, { ...asked, collection });
}

/** It moves no cash, so it can come after the shift has closed. */
export async function answerCollection(
  trx: Trx,
  context: ContextOf<'answerCollection'>,
): Promise<TillMovement> {
  const { hallId, params, body } = context;
  await lockHall(trx, hallId);
  const movement = await findMovement(trx, hallId, params.id);
  if (!movement) throw new Refused(refusal('movementNotFound'), 404);
  if (!movement.collection || movement.reversal_id) throw new Refused(refusal('notACollection'));
  const collection = body.isReceived ? 'confirmed' : 'disputed';
  await setCollection(trx, movement.id, collection);
  await audit(trx, context, 'answer-collection', { amount: toBirr(movement.amount), ...body });
  return { ...movement, collection };
}
