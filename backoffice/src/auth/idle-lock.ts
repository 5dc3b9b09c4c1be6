import { PORTAL, session } from '../api';
import { signOut } from '../providers';

const IDLE_MS = 3 * 60_000;
const RECHECK_MS = 60_000;
const EXPIRY_KEY = `${PORTAL.root} expiry`;

function lockIfIdle(): void {
  const hasExpired = Date.now() >= Number(sessionStorage.getItem(EXPIRY_KEY));
  if (hasExpired && session().signedInTo.length > 0) signOut('idle');
}

function noteActivity(): void {
  // A touch between two rechecks must not revive a sign-in that has run out.
  lockIfIdle();
  sessionStorage.setItem(EXPIRY_KEY, String(Date.now() + IDLE_MS));
}

/** The expiry is stored, so neither a reload nor a sleeping laptop puts it off. */
export function startIdleLock(): void {
  lockIfIdle();
  setInterval(lockIfIdle, RECHECK_MS);
  document.addEventListener('visibilitychange', lockIfIdle);
  for (const type of ['pointerdown', 'pointermove', 'keydown', 'wheel', 'input', 'submit'])
    addEventListener(type, noteActivity, { capture: true, passive: true });
}
