import { refusal } from '@bingo-hall/shared/refusals';
import type { Db } from '../../db/tables';
import { RUNNING_MINUTES } from '../../domain/clock/running-time';
import { isRunning } from '../../domain/clock/spans';
import type { RequestContext } from '../../domain/context/context';
import { sha256Hex } from '../../plumbing/crypto/secrets';
import { Refused } from '../../plumbing/http/refused';

const TICKET_LIFE_MS = 60_000;

/** A ticket tells the bonus site which hall sent a visitor, and opens nothing here. */
export async function issueBonusTicket({
  db,
  hallId,
  now,
  random,
}: RequestContext): Promise<string> {
  const ticket = random.hex();
  const expiresAt = new Date(now.getTime() + TICKET_LIFE_MS).toISOString();
  await db
    .insertInto('bonus_tickets')
    .values({
      hash: sha256Hex(ticket),
      account_id: hallId,
      expires_at: expiresAt,
      running_minute: RUNNING_MINUTES,
    })
    .execute();
  return ticket;
}

/** Gives the id of the account that the ticket was issued to. */
export async function redeemBonusTicket(db: Db, ticket: string, now: Date): Promise<string> {
  const redeemed = await db
    .deleteFrom('bonus_tickets')
    .where('hash', '=', sha256Hex(ticket))
    .where(isRunning('expires_at', now, TICKET_LIFE_MS))
    .returning('account_id')
    .executeTakeFirst();
  if (!redeemed) throw new Refused(refusal('ticketExpired'), 401);
  return redeemed.account_id;
}
