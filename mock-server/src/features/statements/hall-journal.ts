import type { Day } from '@bingo-hall/shared/calendar';
import type { JournalEntryOnWire } from '@bingo-hall/shared/contract';
import type { JournalAccount } from '@bingo-hall/shared/statements';
import { LINE_OF_MOVEMENT, TILL_LINES, type TillMovementKind } from '@bingo-hall/shared/till';
import { measuresFrom, type Measures } from '../../db/measure-columns';
import type { GameRow } from '../../db/tables';
import type { ShiftCloseRow } from '../../db/till-tables';
import { voidsOfDays } from '../../domain/games/period-queries';
import { cashPaidIn } from '../../domain/games/stored-game';
import { finalDifferenceOf } from '../../domain/till/closes';
import type { TillMovement } from '../../domain/till/movements';
import { hallShareOf, tillCashOf, unpaidPrizesOf } from '../../domain/totals/profit-table';
import { instantBounds } from '../../plumbing/http/lists';
import type { Books } from './credit-book';
import type { Crossing } from './crossings';
import type { EarningRecords } from './earnings';
import { dayAt, dealEntry, journalOnWire, keyOfId, posting } from './journal-entries';
import type { Entry, Postings } from './journal-entries';
import { totalOf } from './on-wire';

export interface JournalRecords extends EarningRecords {
  readonly days: readonly (Measures & { readonly day: Day })[];
}

const ACCOUNT_OF_MOVEMENT: Record<TillMovementKind, JournalAccount> = {
  expense: 'expenses',
  refund: 'voidsAndRefunds',
  collected: 'owner',
  added: 'owner',
};

const ENTRY_OF_CROSSING: Record<Crossing['kind'], Entry['kind']> = {
  void: 'laterVoid',
  offline: 'laterGames',
  end: 'laterEnd',
};

function gamePostings(games: Measures): Postings {
  const { stakes, bonus, sponsor, pool_in, tax_withheld, tax_owed } = games;
  return {
    till: tillCashOf(games) + tax_withheld,
    stakes: -stakes,
    prizes: stakes - hallShareOf(games) - bonus - sponsor - pool_in,
    bonuses: bonus,
    freeGames: sponsor,
    jackpotCost: pool_in,
    jackpot: games.pool_out - pool_in,
    unpaidPrizes: -unpaidPrizesOf(games),
    taxWithheld: -tax_withheld,
    ...posting('taxCost', 'taxOwed', tax_owed),
  };
}

/** A void game is in no total, but its cash passed through a shift's till, and its refund is set against that. */
function voidCashPostings(game: GameRow): Postings {
  const taken = game.shift_id ? game.stakes : 0;
  const paid = game.settled_shift_id ? cashPaidIn(game) : 0;
  return posting('till', 'voidsAndRefunds', taken - paid);
}

function laterEntry({ kind, games, arrivedOn, change, cost }: Crossing): Entry {
  const numbers = new Set([games[0]?.number, games.at(-1)?.number]);
  return {
    kind: ENTRY_OF_CROSSING[kind],
    key: [...numbers].join('-'),
    date: arrivedOn,
    postings: [
      gamePostings(change),
      posting('creditCost', 'credit', cost.cost),
      ...(kind === 'void' ? games.map(voidCashPostings) : []),
    ],
  };
}

/** Each later change is an entry of its own, so that the entries from the period's end stay as they were. */
async function gameEntries(books: Books, records: JournalRecords): Promise<Entry[]> {
  const { db, accountId, range } = books;
  const later = records.crossings.filter(({ isLater }) => isLater);
  const days = records.days.map(({ day, ...totals }): Entry => {
    const changes = later.filter(({ playedOn }) => playedOn === day);
    const inTime = measuresFrom(
      (name) => totals[name] - totalOf(changes, ({ change }) => change[name]),
    );
    return { kind: 'games', key: day, date: day, postings: [gamePostings(inTime)] };
  });
  const voids = (await voidsOfDays(db, accountId, range))
    .filter(({ reached_at }) => reached_at <= instantBounds(range)[1])
    .map((game): Entry => {
      return { kind: 'void', key: game.number, date: game.day, postings: [voidCashPostings(game)] };
    });
  const cost = records.cost.cost - totalOf(later, (each) => each.cost.cost);
  const creditUsed: Entry = {
    ...{ kind: 'creditUsed', key: range.startDate, date: range.endDate },
    postings: [posting('creditCost', 'credit', cost)],
  };
  return [...days, ...voids, creditUsed, ...later.map(laterEntry)];
}

function movementEntry(movement: TillMovement): Entry {
  const { id, kind, amount, note, created_at } = movement;
  const change = TILL_LINES[LINE_OF_MOVEMENT[kind]] * amount;
  const postings = [posting('till', ACCOUNT_OF_MOVEMENT[kind], change)];
  return { kind, key: keyOfId(id), date: dayAt(created_at), note, postings };
}

function countEntry(close: ShiftCloseRow): Entry {
  const difference = finalDifferenceOf(close) ?? 0;
  return {
    ...{ kind: 'count', key: close.number, date: dayAt(close.closed_at), note: close.cashier },
    postings: [posting('till', difference < 0 ? 'shortages' : 'surpluses', difference)],
  };
}

/** Cash that was put in or taken out between two shifts is taken to be the owner's doing. */
async function openingEntries({ db, accountId, range }: Books): Promise<Entry[]> {
  const shifts = await db
    .selectFrom('shifts')
    .select(['number', 'created_at', 'opening_cash', 'due_opening'])
    .where('hall_id', '=', accountId)
    .where((eb) => eb.between('created_at', ...instantBounds(range)))
    .whereRef('opening_cash', '<>', 'due_opening')
    .execute();
  return shifts.map(({ number, created_at, opening_cash, due_opening }) => ({
    ...{ kind: 'opening', key: number, date: dayAt(created_at) },
    postings: [posting('till', 'owner', opening_cash - (due_opening ?? 0))],
  }));
}

export async function hallJournal(
  books: Books,
  records: JournalRecords,
): Promise<JournalEntryOnWire[]> {
  return journalOnWire([
    ...records.credit.deals.map(dealEntry),
    ...(await openingEntries(books)),
    ...(await gameEntries(books, records)),
    ...records.movements.map(movementEntry),
    ...records.closes.map(countEntry),
  ]);
}
