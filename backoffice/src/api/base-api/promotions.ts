import { usernameKey } from '@bingo-hall/shared/access';
import { hasStatus } from '@bingo-hall/shared/client';
import type { FreeGameOnWire, RequestOf } from '@bingo-hall/shared/contract';
import { refusal } from '@bingo-hall/shared/refusals';
import { refused } from '../refused';
import type { Adapted, Adapters, Exchange } from './adapter';
import { filterOf, isWithin, pageOf } from './lists';

/** What the base API may leave out of a bonus or a preset. */
const UNSET = {
  description: '',
  maxBonusAmount: null,
  minBonusAmount: null,
  dailyBonusLimit: null,
  bonusPool: null,
  selectedDays: [],
  selectedTimeSlots: [],
};

function pageOfFreeGames(games: FreeGameOnWire[], query: Exchange['query']): Adapted {
  const filter = filterOf(query);
  const matching = games.filter(({ scheduledDateTime }) => isWithin(filter, scheduledDateTime));
  return pageOf(matching, query, 'scheduledDateTime');
}

export const promotionAdapters: Adapters = {
  /** There is no owner's passcode, so the account's own password is asked for again. */
  async gate({ ask, body, username: own }) {
    const { username, passcode: password } = body as RequestOf<'gate'>['body'];
    const wrong = refused(401, refusal('wrongPasscode'));
    if (usernameKey(username) !== usernameKey(own)) throw wrong;
    const { token } = await ask('login', { body: { username: own, password }, token: '' }).catch(
      (error: unknown) => {
        throw hasStatus(error, 400, 401) ? wrong : error;
      },
    );
    return { answer: { token } };
  },
  freeGames: async ({ ask, query }) =>
    pageOfFreeGames(
      (await ask('freeGames')).filter(({ status }) => status === 'scheduled'),
      query,
    ),
  freeGameHistory: async ({ ask, query }) => pageOfFreeGames(await ask('freeGameHistory'), query),
  bonuses: async ({ ask }) => ({
    answer: (await ask('bonuses')).map((bonus) => ({ ...UNSET, ...bonus })),
  }),
  presets: async ({ ask }) => ({
    answer: (await ask('presets')).map((preset) => ({ ...UNSET, ...preset })),
  }),
  /** The base API can only flip, so it is asked to only when the state is not the wanted one. */
  async togglePreset({ ask, params, body }) {
    const { isActive } = body as { isActive: boolean };
    const preset = (await ask('presets')).find(({ _id }) => _id === params.id);
    if (preset?.isActive !== isActive) await ask('togglePreset', { params });
    return { answer: {} };
  },
};
