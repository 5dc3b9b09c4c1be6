import { addisDay } from '@bingo-hall/shared/calendar';
import { cardToWire } from '@bingo-hall/shared/cards';
import type { OfflineTermsOnWire } from '@bingo-hall/shared/contract';
import { rateToFraction, type BasisPoints } from '@bingo-hall/shared/money';
import type { Pattern } from '@bingo-hall/shared/patterns';
import { levyToWire } from '@bingo-hall/shared/tax';
import type { ReserveRow } from '../../db/reserve-tables';
import type { Db, HallRow, Trx } from '../../db/tables';
import type { Cashier } from '../../domain/context/actor';
import type { RequestContext } from '../../domain/context/context';
import { getDeck } from '../../domain/decks/decks';
import { rulesOf } from '../../domain/halls/halls';
import { countStorage } from '../../domain/halls/storage';
import { patternOf, patternRowsOf } from '../../domain/patterns/hall-patterns';
import { cashiersOf } from '../../domain/staff/cashiers';
import { taxRulesFrom, type NamedTaxRule } from '../../domain/tax/tax-rules';

interface Terms {
  readonly commissionRate: BasisPoints;
  readonly rules: ReturnType<typeof rulesOf>;
  readonly deckId: string;
  readonly patterns: readonly Pattern[];
  readonly cashiers: readonly Cashier[];
  readonly taxRules?: readonly NamedTaxRule[];
}

/** A set that has been handed out. It is never changed, since games are priced by it. */
export interface IssuedTerms extends Terms {
  readonly id: string;
  readonly issuedAt: string;
}

async function findTerms(
  db: Db,
  reserve: ReserveRow,
  id: string | null,
): Promise<IssuedTerms | undefined> {
  const row = await db
    .selectFrom('reserve_terms')
    .selectAll()
    .where('id', '=', id)
    .where('reserve_id', '=', reserve.id)
    .executeTakeFirst();
  return row && { ...(JSON.parse(row.terms) as Terms), id: row.id, issuedAt: row.created_at };
}

async function presentTerms(db: Db, hall: HallRow, at: Date): Promise<Terms> {
  const taxRules = await taxRulesFrom(db, hall.account_id, addisDay(at));
  const cashiers = await cashiersOf(db, hall.account_id);
  return {
    commissionRate: hall.commission_rate,
    rules: rulesOf(hall),
    deckId: hall.deck_id,
    patterns: (await patternRowsOf(db, hall.account_id)).map(patternOf),
    cashiers: cashiers.filter((each) => each.is_active).map(({ id, name }) => ({ id, name })),
    taxRules: taxRules.length > 0 ? taxRules : undefined,
  };
}

/**
 * Without `id`, the last set. One that is unknown was issued after the backup from which the server
 * was restored, so the hall's present terms are the nearest to it.
 */
export async function termsNamed(
  db: Db,
  hall: HallRow,
  reserve: ReserveRow,
  id = reserve.terms_id,
): Promise<IssuedTerms> {
  const known = await findTerms(db, reserve, id);
  const issuedAt = reserve.created_at;
  return known ?? { ...(await presentTerms(db, hall, new Date(issuedAt))), id: '', issuedAt };
}

/** Gives the id of the hall's present terms, which are stored if they differ from the last set. */
export async function issueTerms(
  trx: Trx,
  { now, random }: RequestContext,
  hall: HallRow,
  reserve: ReserveRow,
): Promise<string> {
  const terms = JSON.stringify(await presentTerms(trx, hall, now));
  const same = await trx
    .selectFrom('reserve_terms')
    .select('id')
    .where('id', '=', reserve.terms_id)
    .where('terms', '=', terms)
    .executeTakeFirst();
  if (same) return same.id;

  const row = { id: random.id(), reserve_id: reserve.id, terms, created_at: now.toISOString() };
  await trx.insertInto('reserve_terms').values(row).execute();
  await countStorage(trx, hall.account_id, terms.length);
  return row.id;
}

export async function termsOnWire(db: Db, terms: IssuedTerms): Promise<OfflineTermsOnWire> {
  return {
    ...terms,
    commissionRate: rateToFraction(terms.commissionRate),
    cards: (await getDeck(db, terms.deckId)).map(cardToWire),
    patterns: terms.patterns.map((pattern) => ({ ...pattern, boards: [...pattern.boards] })),
    cashiers: [...terms.cashiers],
    taxRules: terms.taxRules?.map((rule) => ({
      base: rule.base,
      from: rule.from,
      ...levyToWire(rule),
    })),
  };
}
