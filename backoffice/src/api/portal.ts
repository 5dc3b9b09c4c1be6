import type { Role } from '@bingo-hall/shared/access';
import { PATHS } from '@bingo-hall/shared/sites';

interface Portal {
  readonly role: Role;
  /** With it, the sign-in asks only for a password. */
  readonly username?: string;
  readonly isHostsOnly?: true;
  readonly locksWhenIdle?: true;
}

/** The back office has four front pages. Each has its own address and its own sign-in. */
const PORTALS = {
  reports: { role: 'operator' },
  admin: { role: 'super', locksWhenIdle: true },
  hosts: { role: 'super', username: 'super', isHostsOnly: true },
  reseller: { role: 'reseller' },
} satisfies Record<string, Portal>;

const name: keyof typeof PORTALS =
  (['admin', 'hosts', 'reseller'] as const).find((each) =>
    `${location.pathname}/`.startsWith(`${PATHS.backoffice[each]}/`),
  ) ?? 'reports';

export const PORTAL = { name, root: PATHS.backoffice[name], ...(PORTALS[name] as Portal) };
export const IS_HALL = PORTAL.role === 'operator';
export const IS_SUPER = PORTAL.role === 'super';
