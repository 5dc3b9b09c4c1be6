import type { AnswerOf } from '@bingo-hall/shared/contract';
import { fromBirr, santim } from '@bingo-hall/shared/money';
import { refusal } from '@bingo-hall/shared/refusals';
import { priceAtRateOf } from '@bingo-hall/shared/statements';
import { audit } from '../../domain/audit/audit';
import type { ContextOf } from '../../domain/context/context';
import { writeOnce } from '../../domain/context/idempotency';
import { dealsOf } from '../../domain/credit/deals';
import { Refused } from '../../plumbing/http/refused';

/** Gives a price to a deal that came with none, in this account's books alone. */
export function enterPrice(context: ContextOf<'enterTradePrice'>): Promise<AnswerOf<'enterPrice'>> {
  const { hallId: accountId, params, body } = context;
  return writeOnce(context, { enterPrice: params.id, ...body }, async (trx) => {
    const deals = await dealsOf(trx, accountId);
    const deal = deals.find(({ id }) => id === params.id);
    if (!deal) throw new Refused(refusal('transactionNotFound'), 404);
    if (!deal.takesPrice) throw new Refused(refusal('priceIsFixed'));

    const others = deals.filter(
      (each) => each !== deal && each.isSale === deal.isSale && each.price === null,
    );
    const rate = { amount: deal.amount, price: fromBirr(body.pricePaid) };
    for (const { id, amount } of body.isForAll ? [deal, ...others] : [deal]) {
      const price = santim(priceAtRateOf(rate, amount));
      await trx
        .insertInto('entered_prices')
        .values({ account_id: accountId, transaction_id: id, price })
        .onConflict((conflict) =>
          conflict.columns(['account_id', 'transaction_id']).doUpdateSet({ price }),
        )
        .execute();
    }
    await audit(trx, context, 'enter-price', { transactionId: deal.id, ...body });
    return { message: 'Price saved' };
  });
}
