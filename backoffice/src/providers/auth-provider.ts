import { GATE_LIFE_MS, type GatedFeature } from '@bingo-hall/shared/access';
import type { RequestOf } from '@bingo-hall/shared/contract';
import type { AuthProvider } from 'react-admin';
import { session, setGateToken, type Located } from '../api';
import { canUse, routeFor } from './access';
import { dataProvider } from './data-provider';
import { signIn, signOut } from './sign-in';

const GRACE_AFTER_LEAVING_MS = 5000;

export interface BingoAuthProvider extends AuthProvider {
  readonly login: typeof signIn;
  readonly passGate: (request: RequestOf<'gate'>['body']) => Promise<void>;
  /** Keeps a gate open while its page is shown. Gives the function to call on leaving the page. */
  readonly holdGate: (feature: GatedFeature) => () => void;
}

const closingTimers = new Map<string, ReturnType<typeof setTimeout>>();

function closeGateIn(delayMs: number, feature: GatedFeature, reason: 'left' | 'expired'): void {
  clearTimeout(closingTimers.get(`${feature} ${reason}`));
  closingTimers.set(
    `${feature} ${reason}`,
    setTimeout(() => setGateToken(feature, undefined), delayMs),
  );
}

/** One provider for a hall, a reseller and the super-admin. */
export const authProvider: BingoAuthProvider = {
  login: signIn,

  logout() {
    signOut();
    return Promise.resolve(false);
  },

  // While the sign-in is shown on top of a page, that page stays.
  checkAuth: () =>
    session().signedInTo.length > 0 || session().prompt
      ? Promise.resolve()
      : Promise.reject(new Error()),

  // A list hides one deployment's refusal behind the other's rows, so `sendSignedIn` handles each as it comes.
  checkError: () => Promise.resolve(),

  canAccess({ resource, action, record }) {
    const route = routeFor(resource, action);
    const deployment = (record as Partial<Located<unknown>> | undefined)?.deployment;
    return Promise.resolve(route !== undefined && canUse(route, deployment));
  },

  async passGate(body) {
    setGateToken(body.feature, (await dataProvider.gate({ body })).token);
    closeGateIn(GATE_LIFE_MS, body.feature, 'expired');
  },

  holdGate(feature) {
    clearTimeout(closingTimers.get(`${feature} left`));
    return () => closeGateIn(GRACE_AFTER_LEAVING_MS, feature, 'left');
  },
};
