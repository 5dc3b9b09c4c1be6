import { addisDay, type Day } from '@bingo-hall/shared/calendar';
import type { DeliveredItem } from '@bingo-hall/shared/contract';
import type { GameOrder } from '@bingo-hall/shared/games';
import { toBirr } from '@bingo-hall/shared/money';
import { refusal } from '@bingo-hall/shared/refusals';
import { planOfflineGame, RESERVE_LIFE_MS } from '@bingo-hall/shared/reserve';
import { taxesOn } from '@bingo-hall/shared/tax';
import { sql } from 'kysely';
import type { AlertRow } from '../../db/network-tables';
import { flag, type GameRow, type Trx } from '../../db/tables';
import { raiseAlert } from '../../domain/audit/alerts';
import { audit } from '../../domain/audit/audit';
import { retireKey } from '../../domain/context/idempotency';
import { getDeck } from '../../domain/decks/decks';
import { countGame } from '../../domain/games/count-game';
import { isRedraw, lineupHashOf } from '../../domain/games/redraws';
import { findGame, getGame, insertGame } from '../../domain/games/stored-game';
import { columnsOfPlan, UNPLAYED_COLUMNS } from '../../domain/games/stored-plan';
import { orderFromWire } from '../../domain/games/wire';
import { updateHall } from '../../domain/halls/halls';
import { patternsAmong } from '../../domain/patterns/hall-patterns';
import { markTaxRulesUsed } from '../../domain/tax/tax-rules';
import { noteLaterChange } from '../../domain/till/later-changes';
import { sha256Hex } from '../../plumbing/crypto/secrets';
import { Refused } from '../../plumbing/http/refused';
import { charge } from './credit';
import { contextOfItem, timeWithin, type Delivery, type ItemContext } from './delivery';
import { undoLostStart } from './lost-start';
import { receiveEvents } from './receive-events';
import { moveOnToSequence } from './sequence';
import { noteContact, silentMsAt } from './silences';
import { termsNamed, type IssuedTerms } from './terms';
import { expiryOf } from './wire';

export type OfflineGame = Omit<Extract<DeliveredItem, { type: 'game' }>, 'type'>;

/** A clock that is off by less than this has not been moved. */
const UNMOVED_WITHIN_MS = 60_000;

/** A time may have any number of decimals. */
const toMilliseconds = (instant: string): string => instant.replace(/(\.\d{3})\d+/, '$1');

function fingerprintOf(sent: OfflineGame): string {
  const { gameId, serverSeed, clientSeed, gameType, cardPaletteNumbers, bettingAmount } = sent;
  const parts = [gameId, serverSeed, clientSeed, gameType, cardPaletteNumbers, bettingAmount];
  return sha256Hex(JSON.stringify([...parts, sent.winningPatterns]));
}

/** Gives the game if it has arrived before, and refuses one that is out of its place. */
async function findArrived(
  trx: Trx,
  { reserve }: ItemContext,
  sent: OfflineGame,
  maySkip: boolean,
): Promise<GameRow | undefined> {
  const { sequence, gameId } = sent;
  const arrived = await trx
    .selectFrom('offline_games')
    .select('fingerprint')
    .where('reserve_id', '=', reserve.id)
    .where('sequence', '=', sequence)
    .executeTakeFirst();
  if (arrived?.fingerprint === fingerprintOf(sent)) return getGame(trx, gameId);
  if (arrived) throw new Refused(refusal('placeTaken', sequence), 409);
  if (sequence > reserve.last_sequence + 1 && !maySkip) {
    throw new Refused(refusal('gamesMissing', reserve.last_sequence), 409);
  }
  if (await findGame(trx, gameId)) throw new Refused(refusal('idTaken'), 409);
  return undefined;
}

/** The device withheld tax by its own date. That counts even if the game is moved, unless it is before the terms. */
function taxDayOf({ startedAt }: OfflineGame, { issuedAt }: IssuedTerms): Day {
  return addisDay(new Date(Math.max(Date.parse(startedAt), Date.parse(issuedAt))));
}

/** Draws and prices the game again. No amount comes from the device. */
async function rowOf(
  trx: Trx,
  context: ItemContext,
  sent: OfflineGame,
  terms: IssuedTerms,
): Promise<GameRow> {
  const { actor, hall } = context;
  const order: GameOrder = orderFromWire(sent, patternsAmong(terms.patterns, sent.winningPatterns));
  const seeds = { serverSeed: sent.serverSeed, clientSeed: sent.clientSeed };
  const deck = await getDeck(trx, terms.deckId);
  const taxes = taxesOn(taxDayOf(sent, terms), terms.taxRules);
  const { plan, refusal: refused } = planOfflineGame(order, { ...terms, deck, taxes }, seeds);
  if (refused) throw new Refused(refused);
  const startedAt = timeWithin(sent.startedAt, terms.issuedAt, context);
  return {
    ...{ id: sent.gameId, hall_id: hall.account_id, number: hall.games_started + 1 },
    ...{ day: addisDay(startedAt), created_at: startedAt.toISOString() },
    ...{ cashier_id: actor.cashier?.id ?? null, answerable_id: context.answerableId },
    ...{ shift_id: context.shiftId, deck_id: terms.deckId, call_speed_ms: sent.callSpeed },
    ...{ lineup_hash: lineupHashOf(order), is_redraw: 0, is_offline: 1 },
    ...columnsOfPlan(plan, seeds),
    ...UNPLAYED_COLUMNS,
  };
}

/** One of a kind at a time, or an outage of 200 games would fill the reseller's list. */
async function alertOnce(
  trx: Trx,
  context: ItemContext,
  kind: AlertRow['kind'],
  game: GameRow,
): Promise<void> {
  const waiting = await trx
    .selectFrom('alerts')
    .select('id')
    .where(sql<boolean>`dismissed_by <> 'super'`)
    .where((eb) => eb.and({ hall_id: game.hall_id, kind, dismissed_by: 'nobody' }))
    .executeTakeFirst();
  if (!waiting) await raiseAlert(trx, context, kind, game);
}

async function storeGame(
  trx: Trx,
  context: ItemContext,
  sent: OfflineGame,
  game: GameRow,
): Promise<void> {
  const { reserve, now } = context;
  // A renewal that came before the game has moved the expiry, but left the silence on record.
  const isOverrun =
    new Date(game.created_at) > expiryOf(reserve) ||
    (await silentMsAt(trx, reserve, game.created_at)) > RESERVE_LIFE_MS;
  const isMoved =
    Math.abs(Date.parse(game.created_at) - Date.parse(sent.startedAt)) > UNMOVED_WITHIN_MS;
  const fromWallet = await charge(trx, context, reserve, game);
  await insertGame(trx, game);
  await trx
    .insertInto('offline_games')
    .values({
      ...{ reserve_id: reserve.id, sequence: sent.sequence, fingerprint: fingerprintOf(sent) },
      ...{ game_id: game.id, hall_id: game.hall_id, played_on: game.day },
      ...{ commission: game.commission, from_wallet: fromWallet, is_overrun: flag(isOverrun) },
      ...{
        arrived_at: now.toISOString(),
        moved_from: isMoved ? toMilliseconds(sent.startedAt) : null,
      },
    })
    .execute();
  await moveOnToSequence(trx, context, reserve, sent.sequence);
  await noteContact(trx, reserve, now, game);
  await updateHall(trx, game.hall_id, { games_started: game.number });
  await countGame(trx, game);
  await noteLaterChange(trx, game.hall_id, game.shift_id);

  if (game.is_redraw) await raiseAlert(trx, context, 'redraw', game);
  if (fromWallet > 0 || reserve.status !== 'active')
    await alertOnce(trx, context, 'reserveShort', game);
  if (isOverrun) await alertOnce(trx, context, 'reserveOverrun', game);
  await audit(trx, context, 'start-game', { gameId: game.id, commission: toBirr(game.commission) });
}

/** Cash has changed hands, so a well-formed game is recorded whatever the hall's rules, credit or block. */
export async function receiveGame(
  trx: Trx,
  delivery: Delivery,
  sent: OfflineGame,
  maySkip = false,
): Promise<GameRow> {
  // A start takes its key before the hall's lock, so this must too.
  const lostAnswer = sent.replacesKey && (await retireKey(trx, delivery, sent.replacesKey));
  const context = await contextOfItem(trx, delivery, sent);
  let game = await findArrived(trx, context, sent, maySkip);
  if (!game) {
    const terms = await termsNamed(trx, context.hall, context.reserve, sent.termsId);
    const row = await rowOf(trx, context, sent, terms);
    const isInstead = await undoLostStart(trx, context, lostAnswer, row);
    game = {
      ...row,
      is_redraw: flag(!isInstead && (await isRedraw(trx, context.hall, row.lineup_hash))),
    };
    await storeGame(trx, context, sent, game);
    await markTaxRulesUsed(trx, terms.taxRules ?? [], taxDayOf(sent, terms));
  }
  if (sent.events.length > 0 || sent.isEnded) {
    await receiveEvents(trx, context, { ...sent, at: sent.events.at(-1)?.at ?? game.created_at });
  }
  return game;
}
