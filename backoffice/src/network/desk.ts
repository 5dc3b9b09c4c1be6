import type { Role } from '@bingo-hall/shared/access';
import { PATHS } from '@bingo-hall/shared/sites';
import { isBase } from '../providers/backends';
import { recordId, type Located } from '../providers/records';
import { DESK_NAME } from './desk-name';

interface Desk {
  readonly role: Role;
  /** With it, the sign-in asks only for a passcode. */
  readonly username?: string;
  readonly isHostsOnly?: true;
  readonly locksWhenIdle?: true;
}

/** All that differs between the three screens, but for their menus. */
const DESKS: Record<NonNullable<typeof DESK_NAME>, Desk> = {
  admin: { role: 'super', locksWhenIdle: true },
  hosts: { role: 'super', username: 'super', isHostsOnly: true },
  reseller: { role: 'reseller' },
};

const name = DESK_NAME ?? 'admin';
export const DESK = { name, root: PATHS.backoffice[name], ...DESKS[name] };
export const IS_SUPER = DESK.role === 'super';

const root = DESK.root.slice(1);

/** A resource's name is also its address. */
export const RESOURCES = {
  halls: root,
  attention: `${root}/attention`,
  requests: `${root}/requests`,
  transactions: `${root}/transactions`,
  games: `${root}/games`,
  profits: `${root}/profits`,
  multiplier: `${root}/multiplier`,
  statement: `${root}/statement`,
  resellers: `${root}/resellers`,
  presets: `${root}/presets`,
  inspections: `${root}/inspect-attempts`,
  audit: `${root}/audit-log`,
  lockouts: `${root}/lockouts`,
  settings: `${root}/settings`,
};
export type ResourceName = keyof typeof RESOURCES;

/** The page of a record, which is in the same deployment as the row that names it. Empty where it has none. */
export function linkTo(
  resource: 'halls' | 'transactions' | 'games',
  { deployment }: Pick<Located<unknown>, 'deployment'>,
  id: string | undefined,
): string {
  if (!id || (resource !== 'halls' && isBase(deployment))) return '';
  return `/${RESOURCES[resource]}/${recordId(deployment, id)}/show`;
}
