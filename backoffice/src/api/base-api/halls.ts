import { usernameKey } from '@bingo-hall/shared/access';
import { addisDay } from '@bingo-hall/shared/calendar';
import type { HallOnWire, RequestOf } from '@bingo-hall/shared/contract';
import {
  DEFAULT_HOST_PREFIX,
  DEFAULT_SHARE_RATE,
  hasPrefix,
  suggestedFlags,
} from '@bingo-hall/shared/network';
import { refusal } from '@bingo-hall/shared/refusals';
import { addBirr } from '../../numbers';
import { refused } from '../refused';
import type { Adapters, Exchange } from './adapter';
import { dayOf, filterOf, pageOf, type ListFilter } from './lists';

/** On the base API a name is all that says what an account is. */
export function accountNamed(
  username: string,
): Pick<HallOnWire, 'username' | 'role' | 'isTest' | 'isRetired'> {
  const role = usernameKey(username).endsWith('super') ? 'super' : 'operator';
  return { username, role, ...suggestedFlags(username) };
}

export function isWanted(
  account: ReturnType<typeof accountNamed> & Partial<HallOnWire>,
  { adminId, role, group, isHost, q = '' }: ListFilter,
): boolean {
  const { username, isTest, isRetired, isBlocked } = account;
  if (isHost && !hasPrefix(username, DEFAULT_HOST_PREFIX)) return false;
  if (adminId) return account._id === adminId;
  const groups: Record<string, boolean | undefined> = {
    current: !isTest && !isRetired,
    blocked: isBlocked,
    retired: isRetired,
    test: isTest,
  };
  return (
    (group ? groups[group] === true : !isTest) &&
    (!role || role === account.role) &&
    usernameKey(username).includes(usernameKey(q))
  );
}

export async function accountsOf({ ask }: Exchange): Promise<HallOnWire[]> {
  const today = addisDay(new Date());
  return (await ask('halls')).map((account) => ({
    ...account,
    ...accountNamed(account.username),
    prefixes: [],
    todayProfit: account.statsByPeriod.find(({ date }) => dayOf(date) === today)?.profit ?? 0,
  }));
}

/** The account that top-ups come from: the manager's own, or else the super account. */
function payerAmong(accounts: HallOnWire[], { username }: Exchange): HallOnWire | undefined {
  const own = accounts.find((account) => usernameKey(account.username) === usernameKey(username));
  return own ?? accounts.find(({ role }) => role === 'super');
}

export const hallAdapters: Adapters = {
  async halls(exchange) {
    const filter = filterOf(exchange.query);
    const halls = (await accountsOf(exchange)).filter((account) => isWanted(account, filter));
    return pageOf(halls, exchange.query, 'username');
  },

  async networkSummary(exchange) {
    const accounts = await accountsOf(exchange);
    const halls = accounts.filter((account) => isWanted(account, filterOf(exchange.query)));
    const answer = {
      account: payerAmong(accounts, exchange) ?? { prefixes: [] },
      hostPrefix: DEFAULT_HOST_PREFIX,
      shareRate: DEFAULT_SHARE_RATE,
      halls: halls.length,
      hallWallets: addBirr(halls.map(({ wallet }) => wallet)),
      gamesToday: halls.reduce((games, { gamesToday }) => games + gamesToday, 0),
      todayProfit: addBirr(halls.map(({ todayProfit }) => todayProfit)),
    };
    return { answer };
  },

  async register({ ask, body }) {
    const { username, password, initialWallet } = body as RequestOf<'register'>['body'];
    await ask('register', {
      body: { username: username.trim(), password, initialWallet: initialWallet ?? 0 },
    });
    return { answer: { username } };
  },

  /** Two calls: one credits the hall, and one debits the payer. */
  async topUp(exchange) {
    const { amount, username, password } = exchange.body as RequestOf<'topUp'>['body'] & {
      amount: number;
    };
    const move = ({ _id: adminId, wallet }: HallOnWire, by: number): Promise<unknown> =>
      exchange.ask('topUp', {
        params: { adminId },
        body: { wallet: addBirr([wallet, by]), amount: by, username, password },
      });
    const accounts = await accountsOf(exchange);
    const hall = accounts.find(({ _id }) => _id === exchange.params.adminId);
    const payer = payerAmong(accounts, exchange);
    if (!hall) throw refused(404, refusal('accountNotFound'));

    await move(hall, amount);
    // The hall has its credit. A failure now must not invite the whole top-up again.
    const isUnpaid =
      payer &&
      payer !== hall &&
      (await move(payer, -amount).then(
        () => false,
        () => true,
      ));
    return { answer: { isUnpaid } };
  },
};
