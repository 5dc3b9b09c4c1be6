import type { Role } from '@bingo-hall/shared/access';
import { PATHS } from '@bingo-hall/shared/sites';
import { splitRecordId } from './records';

interface Portal {
  readonly role: Role;
  /** With it, the sign-in asks only for a password. */
  readonly username?: string;
  readonly isHostsOnly?: true;
  readonly locksWhenIdle?: true;
}

/** The back office has five front pages. Each has its own address and its own sign-in. */
const PORTALS = {
  reports: { role: 'operator' },
  admin: { role: 'super', locksWhenIdle: true },
  hosts: { role: 'super', username: 'super', isHostsOnly: true },
  reseller: { role: 'reseller' },
  /** An accountant signs in here too. */
  owner: { role: 'owner' },
} satisfies Record<string, Portal>;

const name: keyof typeof PORTALS =
  (['admin', 'hosts', 'reseller', 'owner'] as const).find((each) =>
    `${location.pathname}/`.startsWith(`${PATHS.backoffice[each]}/`),
  ) ?? 'reports';

const home = PATHS.backoffice[name];
const [, hallInAddress] =
  new RegExp(`^${PATHS.backoffice.owner}/([12]_[\\w-]+)`).exec(location.pathname) ?? [];

/** The hall that an owner or an accountant has opened. Its pages are the hall's own, below its id. */
export const CHOSEN_HALL = hallInAddress ? splitRecordId(hallInAddress) : undefined;

export const PORTAL = {
  name,
  /** The front page, and the root of the pages that are open now. */
  home,
  root: hallInAddress ? `${home}/${hallInAddress}` : home,
  ...(PORTALS[name] as Portal),
};

/** The sign-in is the hall's own, shared with the caller. */
export const IS_LAPTOP = PORTAL.role === 'operator';
export const IS_PERSON = PORTAL.role === 'owner';
export const IS_SUPER = PORTAL.role === 'super';
/** The pages are about one hall. */
export const IS_HALL = IS_LAPTOP || CHOSEN_HALL !== undefined;

/** On a hall's laptop this page has an address of its own, beside that of the reports. */
export const MULTIPLIER_STATS_PATH = `${IS_LAPTOP ? '' : PORTAL.root}${PATHS.backoffice.multiplierStats}`;
