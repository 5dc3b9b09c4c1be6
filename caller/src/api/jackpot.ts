import type { Jackpot } from '@bingo-hall/shared/games';
import { rateToFraction } from '@bingo-hall/shared/money';
import { api, username } from '../session/session';

export async function saveJackpotSettings(
  { isEnabled, rate }: Omit<Jackpot, 'pool'>,
  ownerToken?: string,
): Promise<void> {
  const body = { jackpotEnabled: isEnabled, jackpotContributionRate: rateToFraction(rate) };
  await api().call('updateJackpot', { body, token: ownerToken });
}

/** Gives the token with which the owner allows a jackpot game. */
export async function fetchOwnerToken(passcode: string): Promise<string> {
  const body = { feature: 'settings', username: username.value ?? '', passcode } as const;
  return (await api().call('gate', { body })).token;
}
