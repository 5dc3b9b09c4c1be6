// A laptop's reserve. Deliveries carry its secret and no token, so they outlive any sign-in.
import { createClient, type ApiClient } from '@bingo-hall/shared/client';
import type { AnswerOf, OfflineItem, RequestOf } from '@bingo-hall/shared/contract';
import type { Deployment } from '@bingo-hall/shared/sites';
import { pageConfig } from '../platform/site';
import { api, fetchInTime } from '../session/session';

export type Renewal = AnswerOf<'renewReserve'>;

export interface ReserveKey {
  readonly deployment: Deployment;
  readonly id: string;
  readonly secret: string;
}

export interface Batch {
  readonly from: number;
  readonly isOldest: boolean;
  readonly items: readonly OfflineItem[];
}

/** It waits as long as any request may, and is not held back while the line counts as down. */
function patientClient(deployment: Deployment): ApiClient {
  return createClient({
    config: pageConfig,
    deployment,
    fetch: fetchInTime,
    token: () => undefined,
  });
}

export async function askIfThere(deployment: Deployment): Promise<void> {
  await patientClient(deployment).call('current');
}

export function sendBatch(
  { deployment, id, secret }: ReserveKey,
  batch: Batch,
): Promise<AnswerOf<'deliverBatch'>> {
  const body = { ...batch, items: [...batch.items], secret };
  return patientClient(deployment).call('deliverBatch', { params: { id }, body });
}

export function sendRenewal({ id, secret }: ReserveKey, termsId: string): Promise<Renewal> {
  return api().call('renewReserve', { params: { id }, body: { secret, termsId } });
}

export function sendSize(
  body: RequestOf<'keepReserve'>['body'],
  ownerToken: string,
): Promise<Renewal> {
  return api().call('keepReserve', { body, token: ownerToken });
}

/** Gives the Birr that went back to the wallet. */
export async function sendReturn(
  { id, secret }: ReserveKey,
  lastSequence: number,
  ownerToken: string,
): Promise<number> {
  const body = { secret, lastSequence };
  return (await api().call('returnReserve', { params: { id }, body, token: ownerToken })).returned;
}
