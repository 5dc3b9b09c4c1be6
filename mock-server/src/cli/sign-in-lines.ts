import { SUPER_USERNAME, type FirstSecrets } from '../features/first-start/first-accounts';
import type { Settings } from './settings';

export function signInLine(who: string, username: string, password: string): string {
  return `  ${who.padEnd(12)} username: ${username.padEnd(10)}  password: ${password}`;
}

/** These are printed after the halls' sign-ins. A secret that came from a setting is not printed. */
export function overseerLines(secrets: FirstSecrets, settings: Settings): string {
  const password = settings.superPassword ? '(BINGO_SUPER_PASSWORD)' : secrets.superPassword;
  return `${signInLine('Super-admin', SUPER_USERNAME, password)}
  Owner's passcode: ${secrets.ownerPasscode}
  Master key: ${settings.masterKey ? '(BINGO_MASTER_KEY)' : secrets.masterKey}`;
}
