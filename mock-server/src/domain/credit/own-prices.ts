import type { AnswerOf, TransactionOnWire } from '@bingo-hall/shared/contract';
import { fromBirr, sum, toBirr } from '@bingo-hall/shared/money';
import type { Actor } from '../context/actor';

// A reseller sees all the credit that its halls got, but only the terms of its own deals.

type Statement = AnswerOf<'walletStatement'>;

export function transactionSeenBy(actor: Actor, transaction: TransactionOnWire): TransactionOnWire {
  const isParty = [transaction.fromAdmin.id, transaction.toAdmin.id].includes(actor.person.id);
  if (isParty || actor.role !== 'reseller') return transaction;
  return { ...transaction, pricePaid: null, note: '' };
}

export function statementSeenBy(actor: Actor, ownerId: string, statement: Statement): Statement {
  if (ownerId === actor.person.id || actor.role !== 'reseller') return statement;
  const lines = statement.lines.map((line) =>
    line.counterparty === actor.person.username ? line : { ...line, pricePaid: undefined },
  );
  const paid = sum(lines.map(({ pricePaid = 0 }) => fromBirr(pricePaid)));
  return { ...statement, lines, pricePaid: toBirr(paid) };
}
