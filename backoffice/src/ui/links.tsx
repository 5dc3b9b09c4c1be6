import type { Deployment } from '@bingo-hall/shared/sites';
import { Link, type LinkProps } from '@mui/material';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { PORTAL, recordId } from '../api';
import { canUse, routeFor } from '../providers';

const RECORD_ROUTES = {
  games: 'gameRecord',
  transactions: 'transaction',
  shifts: 'shiftClose',
  halls: 'halls',
} as const;

/** The page of a record. It is empty where the backend has no such page. */
export function recordLink(
  resource: keyof typeof RECORD_ROUTES,
  deployment: Deployment,
  id: string | null | undefined,
): string {
  if (!id || !canUse(RECORD_ROUTES[resource], deployment)) return '';
  const folder = resource === 'halls' ? '' : `/${resource}`;
  return `${PORTAL.root}${folder}/${recordId(deployment, id)}/show`;
}

/** The page of a resource, with a filter. It is empty for a page that cannot be opened. */
export function pageLink(resource: string, filter: object = {}): string {
  const route = routeFor(resource, 'list');
  const given = Object.entries(filter).filter(([, value]) => value !== undefined);
  const search = new URLSearchParams(given).toString();
  return route && canUse(route) ? `${PORTAL.root}/${resource}${search && '?'}${search}` : '';
}

/** Plain text where there is no page to lead to. */
export function TextLink(props: LinkProps & { to: string | undefined }): ReactNode {
  const { to, children, ...link } = props;
  return to ? (
    <Link component={RouterLink} to={to} {...link}>
      {children}
    </Link>
  ) : (
    children
  );
}
