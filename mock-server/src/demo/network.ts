import { DEPLOYMENTS } from '@bingo-hall/shared/sites';
import { SUPER_USERNAME, type FirstSecrets } from '../features/first-start/first-accounts';
import { signIn, type DemoServer } from './demo-server';
import { DEMO_HALLS, DEMO_RESELLER } from './halls';

/** Gives the halls a reseller, and the reseller something to answer. */
export async function addNetwork(
  demoServer: DemoServer,
  secrets: FirstSecrets,
  now: Date,
): Promise<void> {
  const password = secrets.hallPassword;
  demoServer.clock.now = now;
  for (const deployment of DEPLOYMENTS) {
    const admin = await signIn(demoServer, deployment, {
      username: SUPER_USERNAME,
      password: secrets.superPassword,
    });
    const { account } = await admin.call('networkSummary');
    await admin.call('topUp', {
      params: { adminId: account.id },
      body: {
        username: SUPER_USERNAME,
        password: secrets.superPassword,
        amount: 2_000_000 - account.wallet,
      },
    });
    await admin.call('updateNetworkSettings', {
      body: { ...(await admin.call('networkSettings')), hostPrefix: 'demo-' },
    });
    await admin.call('register', {
      body: {
        ...DEMO_RESELLER,
        password,
        role: 'reseller',
        masterKey: secrets.masterKey,
        initialWallet: 500_000,
        pricePaid: 60_000,
      },
    });
    const { username } = DEMO_RESELLER;
    const reseller = await signIn(demoServer, deployment, { username, password });
    for (const { id } of await reseller.call('halls', { query: {} })) {
      await reseller.call('topUp', {
        params: { adminId: id },
        body: { username, password, amount: 20_000, pricePaid: 3200 },
      });
    }
  }

  for (const { username, deployment } of DEMO_HALLS) {
    const hall = await signIn(demoServer, deployment, { username, password });
    const query = { filter: '{"mark":"unclaimed"}', range: '[0,0]' };
    for (const { gameId } of (await hall.call('myGames', { query })).games) {
      await hall.call('requestVoid', { params: { gameId }, body: { reason: 'Demo: wrong bet' } });
    }
    await hall.call('requestCredit', {
      body: { amount: 20_000, paymentMethod: 'telebirr', reference: `DEMO-${deployment}` },
    });
  }
}
