import type { Deployment } from '@bingo-hall/shared/sites';
import type { FirstSecrets } from '../features/first-start/first-accounts';
import { apiOf, signIn, type Api, type DemoServer } from './demo-server';
import { DEMO_CASHIERS, DEMO_PEOPLE } from './halls';

export interface DemoSecrets extends FirstSecrets {
  readonly cashierPin: string;
}

/** `token` is that of the settings gate. */
export async function addPeople(hall: Api, token: string, secrets: DemoSecrets): Promise<void> {
  for (const [role, username] of Object.entries(DEMO_PEOPLE)) {
    await hall.call('addPerson', {
      token,
      body: { username, role, password: secrets.hallPassword },
    });
  }
  for (const name of DEMO_CASHIERS) {
    await hall.call('addCashier', { token, body: { name, pin: secrets.cashierPin } });
  }
}

export async function signInPeople(
  demoServer: DemoServer,
  { username, deployment }: { readonly username: string; readonly deployment: Deployment },
  { hallPassword: password, cashierPin: pin }: DemoSecrets,
): Promise<{ owner: Api; cashiers: Api[] }> {
  const { token, adminId } = await apiOf(demoServer, deployment).call('login', {
    body: { username, password },
  });
  const hall = apiOf(demoServer, deployment, token);
  const cashiers = [];
  for (const { id } of await hall.call('staff')) {
    const signedIn = await hall.call('signInCashier', { params: { id }, body: { pin } });
    cashiers.push(apiOf(demoServer, deployment, signedIn.token));
  }
  const owner = await signIn(
    demoServer,
    deployment,
    { username: DEMO_PEOPLE.owner, password },
    adminId,
  );
  return { owner, cashiers };
}
