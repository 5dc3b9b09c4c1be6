import { hasStatus } from '@bingo-hall/shared/client';
import type { AuthProvider } from 'react-admin';
import { leaveForSignIn, session } from './session';

/** Signing in and out are the caller's screens. This only notices that a sign-in is missing. */
export const authProvider: AuthProvider = {
  login: () => Promise.resolve(),
  checkAuth: () => (session().token ? Promise.resolve() : Promise.reject(new Error())),
  checkError(error: unknown) {
    const isSignedOut = hasStatus(error, 401) && error.refusal?.code !== 'wrongPasscode';
    return isSignedOut ? Promise.reject(new Error()) : Promise.resolve();
  },
  logout() {
    leaveForSignIn();
    return Promise.resolve(false);
  },
};
