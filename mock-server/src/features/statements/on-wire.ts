import type { StatementCheckOnWire } from '@bingo-hall/shared/contract';
import { birr } from '@bingo-hall/shared/money';
import type { Amount, StatementCheck } from '@bingo-hall/shared/statements';

export function birrIfKnown(amount: Amount): Amount {
  return amount === null ? null : birr(amount);
}

/** Every figure of a record, from santim to Birr. */
export function inBirr<Figures extends Record<string, Amount>>(figures: Figures): Figures {
  const entries = Object.entries(figures).map(([name, amount]) => [name, birrIfKnown(amount)]);
  return Object.fromEntries(entries) as Figures;
}

export function checkOnWire(
  name: StatementCheck,
  stated: Amount,
  expected: Amount,
): StatementCheckOnWire {
  if (stated === null || expected === null) throw new Error(`The ${name} check needs no price`);
  return { name, stated: birr(stated), expected: birr(expected) };
}

export function totalOf<Item>(items: readonly Item[], amountOf: (item: Item) => number): number {
  return items.reduce((total, item) => total + amountOf(item), 0);
}
