import { mayCall } from '@bingo-hall/shared/access';
import type { EndpointName } from '@bingo-hall/shared/contract';
import { ENDPOINTS } from '@bingo-hall/shared/contract/endpoints';
import type { Deployment } from '@bingo-hall/shared/sites';
import { backends, gateOf, IS_HALL, isOffered, PORTAL, session, useObserved } from '../api';
import { SOURCES } from './rest-provider';

/** Pages that need more than the route of their list, or that have no list. */
const PAGE_ROUTES: Partial<Record<string, EndpointName>> = IS_HALL
  ? {
      online: 'dailyTotals',
      month: 'hallStatement',
      reserve: 'walletStatement',
      settings: 'updateHallRules',
    }
  : {
      attention: 'dismissAlert',
      statement: 'walletStatement',
      month: 'tradeStatement',
      resellers: 'setPrefixes',
      presets: 'deletePreset',
      settings: 'updateNetworkSettings',
    };

/** These would show the hosts' portal something of other halls. */
const NOT_FOR_HOSTS = [
  'statement',
  'month',
  'resellers',
  'people',
  'presets',
  'inspect-attempts',
  'audit-log',
  'lockouts',
  'settings',
];

const SOURCE_ROUTES = { create: 'create', edit: 'update', delete: 'delete' } as const;

/**
 * Whether the signed-in role has the route's right, and the backend has the route. A gated right
 * counts as a hall's own, since the gate then asks for the passcode. Without a deployment, any will do.
 */
export function canUse(route: EndpointName, deployment?: Deployment): boolean {
  const answered = Object.keys(backends.get()) as Deployment[];
  const deployments = deployment ? [deployment] : answered;
  return (
    mayCall(session().role, ENDPOINTS[route], gateOf(route)) &&
    (deployments.length === 0 || deployments.some((each) => isOffered(route, each)))
  );
}

/** `canUse` for a screen, which is drawn again once a backend has said what it offers. */
export function useCanUse(): typeof canUse {
  useObserved(backends);
  return canUse;
}

/** The route that one of react-admin's actions on a resource needs. */
export function routeFor(resource: string, action: string): EndpointName | undefined {
  const source = SOURCES[resource];
  if (PORTAL.isHostsOnly && NOT_FOR_HOSTS.includes(resource)) return undefined;
  if (action === 'list' || action === 'show') return PAGE_ROUTES[resource] ?? source?.list;
  return Object.hasOwn(SOURCE_ROUTES, action)
    ? source?.[SOURCE_ROUTES[action as 'edit']]
    : undefined;
}
