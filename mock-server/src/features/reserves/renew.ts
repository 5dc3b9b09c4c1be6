import type { AnswerOf } from '@bingo-hall/shared/contract';
import { fromBirr, toBirr, ZERO } from '@bingo-hall/shared/money';
import { fieldRefusal, refusal } from '@bingo-hall/shared/refusals';
import type { ReserveRow } from '../../db/reserve-tables';
import type { HallRow, Trx } from '../../db/tables';
import { audit } from '../../domain/audit/audit';
import type { ContextOf, RequestContext } from '../../domain/context/context';
import { lockHall, updateHall } from '../../domain/halls/halls';
import { getReserve, updateReserve } from '../../domain/reserves/reserves';
import { sha256Hex } from '../../plumbing/crypto/secrets';
import { countOf } from '../../plumbing/http/lists';
import { Refused } from '../../plumbing/http/refused';
import { refill } from './credit';
import { noteContact } from './silences';
import { issueTerms, termsNamed, termsOnWire } from './terms';
import { holdOn, stateOnWire, tillOnWire } from './wire';

export function hasSecret(reserve: ReserveRow, secret: string | undefined): boolean {
  return secret !== undefined && sha256Hex(secret) === reserve.secret_hash;
}

async function answerDevice(
  trx: Trx,
  { actor, now }: RequestContext,
  hall: HallRow,
  reserve: ReserveRow,
  heldTermsId?: string,
): Promise<AnswerOf<'renewReserve'>> {
  const hasTerms = heldTermsId === reserve.terms_id;
  return {
    ...(await stateOnWire(trx, reserve, now)),
    terms: hasTerms ? undefined : await termsOnWire(trx, await termsNamed(trx, hall, reserve)),
    till: await tillOnWire(trx, hall, actor),
  };
}

/** Only a request with the secret comes from the device, and says who is at its till. */
async function noteDevice(
  trx: Trx,
  { actor, now }: RequestContext,
  given: ReserveRow,
): Promise<ReserveRow> {
  const reserve = await noteContact(trx, given, now);
  if (!actor.cashier || reserve.status !== 'active') return reserve;
  return updateReserve(trx, reserve, { cashier_id: actor.cashier.id });
}

async function renew(
  trx: Trx,
  context: RequestContext,
  hall: HallRow,
  reserve: ReserveRow,
): Promise<ReserveRow> {
  if (reserve.status !== 'active') return reserve;
  if (reserve.terms_id && (await holdOn(trx, hall))) return reserve;
  return updateReserve(trx, await refill(trx, context, hall, reserve), {
    terms_id: await issueTerms(trx, context, hall, reserve),
    renewed_at: context.now.toISOString(),
  });
}

export async function renewReserve(
  trx: Trx,
  context: ContextOf<'renewReserve'>,
): Promise<AnswerOf<'renewReserve'>> {
  const { hallId, params, body } = context;
  const hall = await lockHall(trx, hallId);
  const reserve = await getReserve(trx, params.id, hallId);
  if (!hasSecret(reserve, body.secret)) throw new Refused(refusal('wrongReserveSecret'), 403);
  const heard = await noteDevice(trx, context, reserve);
  return answerDevice(trx, context, hall, await renew(trx, context, hall, heard), body.termsId);
}

async function addReserve(
  trx: Trx,
  context: ContextOf<'keepReserve'>,
  secret: string,
): Promise<ReserveRow> {
  const { hallId, random, body } = context;
  const now = context.now.toISOString();
  const earlier = trx.selectFrom('reserves').where('hall_id', '=', hallId);
  // A late copy of the request would lock credit away for a device that has dropped the secret.
  if ((await countOf(earlier.where('secret_hash', '=', sha256Hex(secret)))) > 0)
    throw new Refused(refusal('reserveClosed'), 409);
  const reserve: ReserveRow = {
    ...{ id: random.id(), hall_id: hallId, device_id: body.deviceId, status: 'active' },
    number: (await countOf(earlier)) + 1,
    secret_hash: sha256Hex(secret),
    ...{
      size: ZERO,
      funded: ZERO,
      last_sequence: 0,
      delivered: 0,
      terms_id: null,
      cashier_id: null,
    },
    ...{ created_at: now, renewed_at: now, heard_at: now, closed_at: null, closed_with: null },
  };
  await trx.insertInto('reserves').values(reserve).execute();
  await updateHall(trx, hallId, { reserve_id: reserve.id });
  return reserve;
}

/** Only its hash is stored, so a repeat of the request must come to the same secret by itself. */
function secretFor({ body, bearer, idempotencyKey, random }: ContextOf<'keepReserve'>): string {
  return (
    body.secret ??
    (idempotencyKey ? sha256Hex(`reserve ${bearer} ${idempotencyKey}`) : random.hex())
  );
}

/**
 * Makes the hall's reserve, or changes its size. No second secret is ever given for one: with it, a
 * hall could return credit that its device has spent.
 */
export async function keepReserve(
  trx: Trx,
  context: ContextOf<'keepReserve'>,
): Promise<AnswerOf<'keepReserve'>> {
  const { hallId, body } = context;
  const hall = await lockHall(trx, hallId);
  const size = fromBirr(body.amount);
  if (size > hall.reserve_cap) {
    throw new Refused(fieldRefusal('amount', 'reserveOverCap', toBirr(hall.reserve_cap)));
  }
  const secret = secretFor(context);
  const found = hall.reserve_id
    ? await getReserve(trx, hall.reserve_id)
    : await addReserve(trx, context, secret);
  if (found.device_id !== body.deviceId) throw new Refused(refusal('reserveElsewhere'), 409);
  if (found.size !== size) await audit(trx, context, 'keep-reserve', { amount: body.amount });

  const isDevice = hasSecret(found, secret);
  const heard = isDevice ? await noteDevice(trx, context, found) : found;
  const reserve = await renew(trx, context, hall, await updateReserve(trx, heard, { size }));
  return {
    ...(await answerDevice(trx, context, hall, reserve)),
    secret: isDevice ? secret : undefined,
  };
}
