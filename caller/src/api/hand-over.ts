import { hasStatus, signIn, type Session } from '@bingo-hall/shared/client';
import {
  DEPLOYMENTS,
  NO_ACCOUNT,
  PATHS,
  portalStorageKey,
  type Deployment,
} from '@bingo-hall/shared/sites';
import { clients } from '../session/session';

/** Leads an owner or an accountant to their own pages, signed in to every deployment that knows them. */
export async function handOver(
  first: Session,
  credentials: { username: string; password: string },
): Promise<void> {
  const root = PATHS.backoffice.owner;
  async function signInTo(deployment: Deployment): Promise<{ token?: string; role?: string }> {
    if (deployment === first.deployment) return first;
    try {
      const session = await signIn((of) => clients[of], credentials, deployment);
      return session.halls ? session : { role: NO_ACCOUNT };
    } catch (error) {
      return hasStatus(error, 401) ? { role: NO_ACCOUNT } : {};
    }
  }
  for (const deployment of DEPLOYMENTS) {
    const { token = '', role = '' } = await signInTo(deployment);
    sessionStorage.setItem(portalStorageKey(root, 'token', deployment), token);
    sessionStorage.setItem(portalStorageKey(root, 'role', deployment), role);
  }
  sessionStorage.setItem(portalStorageKey(root, 'username'), first.username);
  location.assign(root);
}
