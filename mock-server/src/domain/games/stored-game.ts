import { KINDS } from '@bingo-hall/shared/games';
import type { Santim } from '@bingo-hall/shared/money';
import type { Pattern } from '@bingo-hall/shared/patterns';
import { cashToPay, type BonusAward, type HeldAward, type Winner } from '@bingo-hall/shared/plan';
import { refusal } from '@bingo-hall/shared/refusals';
import type { GameTaxes } from '@bingo-hall/shared/tax';
import { compiledOnce, queuedWrite } from '../../db/compiled';
import { isId } from '../../db/ids';
import type { Db, GameRow, Trx } from '../../db/tables';
import { Refused } from '../../plumbing/http/refused';

interface JsonColumns {
  cards: number[];
  card_bets: Santim[] | null;
  patterns: Pattern[];
  client_seed: string;
  house_cards: number[];
  winners: Winner[];
  bonus_awards: BonusAward[];
  win_bonuses: HeldAward[] | null;
  taxes: GameTaxes | null;
}

export function readJson<Column extends keyof JsonColumns>(
  game: Pick<GameRow, Column>,
  column: Column,
): JsonColumns[Column] {
  return JSON.parse(game[column] ?? 'null') as JsonColumns[Column];
}

const selectGame = compiledOnce((db, { id }: { id: string }) =>
  db.selectFrom('games').selectAll().where('id', '=', id),
);

export const insertGame = queuedWrite((db, game: GameRow) => db.insertInto('games').values(game));

export function refuseUnlessGameId(id: string): void {
  if (!isId(id)) throw new Refused(refusal('gameNotFound'), 404);
}

export async function findGame(db: Db, id: string): Promise<GameRow | undefined> {
  return (await selectGame(db, { id }))[0];
}

/** With `hallId`, another hall's game is as unknown as one that does not exist. */
export async function getGame(db: Db, id: string, hallId?: string): Promise<GameRow> {
  refuseUnlessGameId(id);
  const game = await findGame(db, id);
  if (!game || (hallId !== undefined && game.hall_id !== hallId)) {
    throw new Refused(refusal('gameNotFound'), 404);
  }
  return game;
}

/** Where each card has its own bet, the prize is not known until someone wins. */
export function payoutOf(game: GameRow): Santim {
  return KINDS[game.kind].hasBetPerCard ? game.paid : game.prize;
}

/** What the winners are handed, once their tax is withheld. */
export function cashPaidIn(game: Pick<GameRow, 'paid' | 'tax_withheld'>): Santim {
  return cashToPay({ amount: game.paid, tax: game.tax_withheld });
}

export async function updateGame(trx: Trx, id: string, changes: Partial<GameRow>): Promise<void> {
  await trx.updateTable('games').set(changes).where('id', '=', id).execute();
}
