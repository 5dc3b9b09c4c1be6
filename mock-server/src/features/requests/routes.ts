import type { RequestOnWire } from '@bingo-hall/shared/contract';
import { fromBirr, toBirr } from '@bingo-hall/shared/money';
import { refusal } from '@bingo-hall/shared/refusals';
import type { RequestRow } from '../../db/network-tables';
import type { Trx } from '../../db/tables';
import { audit } from '../../domain/audit/audit';
import { confirmPassword } from '../../domain/auth/confirm';
import type { RequestContext, Routes } from '../../domain/context/context';
import { writeOnce } from '../../domain/context/idempotency';
import { giveCredit, refuseTopUp } from '../../domain/credit/credit';
import { getGame } from '../../domain/games/stored-game';
import { matchesName } from '../../domain/halls/hall-access';
import { lockHall } from '../../domain/halls/halls';
import { ledgerAccount } from '../../domain/ledger/ledger';
import { askForVoid, standingVoidRequest } from '../../domain/requests/ask-for-void';
import {
  addRequest,
  getRequest,
  refuseIfTooManyWait,
  requestOnWire,
  visibleRequests,
} from '../../domain/requests/stored-requests';
import { voidGame } from '../../domain/requests/void-game';
import { pageByTime } from '../../plumbing/http/lists';
import { Refused, refuseIf } from '../../plumbing/http/refused';
import { mapSlowly } from '../../plumbing/http/sliced';
import { attentionRoutes } from './attention';

/** Answers a request once. `decide` does what the answer takes, and gives the columns that record it. */
async function answerRequest(
  trx: Trx,
  { actor, now, params }: RequestContext & { params: { id: string } },
  decide: (request: RequestRow) => Promise<Partial<RequestRow>>,
): Promise<RequestOnWire> {
  await lockHall(trx, (await getRequest(trx, actor, params.id)).hall_id);
  const request = await getRequest(trx, actor, params.id);
  if (request.status !== 'open') throw new Refused(refusal('requestAnswered'), 409);

  const changes = {
    ...(await decide(request)),
    answered_by: actor.person.id,
    answered_at: now.toISOString(),
  };
  await trx.updateTable('requests').set(changes).where('id', '=', request.id).execute();
  return requestOnWire(trx, actor, { ...request, ...changes });
}

export const requestRoutes = {
  ...attentionRoutes,

  requestCredit: (context) =>
    writeOnce(context, { requestCredit: context.body }, async (trx) => {
      const { actor, hallId, body } = context;
      refuseIf(refuseTopUp(body.amount));
      await lockHall(trx, hallId);
      await refuseIfTooManyWait(trx, hallId, 'credit');
      const request = await addRequest(trx, context, {
        kind: 'credit',
        amount: fromBirr(body.amount),
        payment_method: body.paymentMethod,
        reference: body.reference,
      });
      await audit(trx, context, 'request-credit', body);
      return requestOnWire(trx, actor, request);
    }),

  requestVoid: (context) =>
    writeOnce(
      context,
      { requestVoid: context.params.gameId, ...context.body },
      async (trx, dropKey) => {
        const hall = await lockHall(trx, context.hallId);
        const game = await getGame(trx, context.params.gameId, context.hallId);
        const earlier = await standingVoidRequest(trx, context.actor, game);
        if (earlier) dropKey();
        else await refuseIfTooManyWait(trx, context.hallId, 'void');
        const request =
          earlier ?? (await askForVoid(trx, context, hall.open_shift_id, game, context.body));
        return requestOnWire(trx, context.actor, request);
      },
    ),

  async requests(context) {
    const { db, actor } = context;
    const { filter = {}, range = [0, 999] } = context.query;
    let rows = visibleRequests(db, actor).where(await matchesName(db, filter));
    if (filter.kind) rows = rows.where('kind', '=', filter.kind);
    if (filter.status) rows = rows.where('status', '=', filter.status);
    const page = await pageByTime(context, 'requests', rows, { ...context.query, range });
    // A request to void reads its game's whole record.
    return mapSlowly(page, (row) => requestOnWire(db, actor, row));
  },

  async grantRequest(context) {
    const { password, pricePaid, answer } = context.body;
    await getRequest(context.db, context.actor, context.params.id);
    await confirmPassword(context, password);
    return writeOnce(context, { grant: context.params.id, pricePaid, answer }, (trx) =>
      answerRequest(trx, context, async ({ id, kind, hall_id, game_id, amount, reference }) => {
        await audit(trx, context, 'grant-request', { id, kind, answer }, hall_id);
        if (game_id) {
          await voidGame(
            trx,
            context,
            await getGame(trx, game_id),
            ledgerAccount(context.actor.person.id, 'wallet'),
          );
          return { status: 'granted', answer };
        }
        const gift = { to: hall_id, amount: toBirr(amount), pricePaid, note: reference };
        return { status: 'granted', answer, transaction_id: await giveCredit(trx, context, gift) };
      }),
    );
  },

  refuseRequest: (context) =>
    writeOnce(context, { refuse: context.params.id, ...context.body }, (trx) =>
      answerRequest(trx, context, async ({ id, kind, hall_id }) => {
        await audit(trx, context, 'refuse-request', { id, kind, ...context.body }, hall_id);
        return { status: 'refused', ...context.body };
      }),
    ),
} satisfies Partial<Routes>;
