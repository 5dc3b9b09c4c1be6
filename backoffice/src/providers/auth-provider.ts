import { hasStatus } from '@bingo-hall/shared/client';
import type { AuthProvider } from 'react-admin';
import { leaveForSignIn, session } from './session';

/** Sent to the window when the sign-in runs out under a form, which leaving would discard. */
export const SIGN_IN_EXPIRED = 'sign-in-expired';

/** Signing in and out are the caller's screens. This only notices that a sign-in is missing. */
export const authProvider: AuthProvider = {
  login: () => Promise.resolve(),
  checkAuth: () => (session().token ? Promise.resolve() : Promise.reject(new Error())),
  checkError(error: unknown) {
    if (!hasStatus(error, 401) || error.refusal?.code === 'wrongPasscode') return Promise.resolve();
    if (!document.querySelector('form [type=submit]')) return Promise.reject(new Error());
    dispatchEvent(new Event(SIGN_IN_EXPIRED));
    return Promise.resolve();
  },
  logout() {
    leaveForSignIn();
    return Promise.resolve(false);
  },
};
