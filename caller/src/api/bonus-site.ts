import { site } from '../platform/site';
import { api, fetchInTime } from '../session/session';

export interface BonusOffer {
  readonly adminId: string;
  readonly appearanceId: string;
}

async function post(path: string, body: object): Promise<unknown> {
  const response = await fetchInTime(new URL(`/api/${path}`, site.bonusSiteUrl).href, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(body),
  });
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response.json().catch(() => ({}));
}

export async function fetchOffer(adminId: string): Promise<BonusOffer | undefined> {
  const status = (await post('game-button-status', { adminID: adminId })) as BonusOffer &
    Partial<Record<'success' | 'showButton', boolean>>;
  return status.success && status.showButton ? status : undefined;
}

export async function recordClick({ adminId, appearanceId }: BonusOffer): Promise<void> {
  await post('game-button-click', { adminId, appearanceId });
}

/** The `token` is a one-minute ticket: the session's own would let the bonus site spend the wallet. */
export async function visitUrl(cards: readonly number[]): Promise<string> {
  const url = new URL(site.bonusSiteUrl ?? '');
  if (await api().supports('bonus-tickets')) {
    url.searchParams.set('token', (await api().call('issueBonusTicket')).ticket);
  }
  url.searchParams.set('selectedNumbers', JSON.stringify(cards));
  return url.href;
}
