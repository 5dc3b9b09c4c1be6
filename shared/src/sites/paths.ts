/** Which app owns each address. The server and both routers read this table. */
export const PATHS = {
  caller: {
    home: '/',
    signIn: '/login',
    setup: '/dashboard',
    setupAlias: '/multiplier',
    multiplierSetup: '/abazh',
    live: '/game-in-progress',
    multiplierLive: '/game-in-progress2',
    gallery: '/all-cards',
    settings: '/settings',
    blocked: '/blocked',
    proof: '/proof',
    display: '/display',
    deliver: '/deliver',
    lateCards: '/game-ready',
  },
  backoffice: {
    reports: '/reports',
    multiplierStats: '/multiplierStats',
    admin: '/admin',
    hosts: '/hawassa',
    reseller: '/shashemene',
    owner: '/owner',
  },
} as const;

export type App = keyof typeof PATHS;

/** Where each app's built files are served. */
export const ASSET_BASES: Record<App, string> = { caller: '/', backoffice: '/backoffice/' };

/** A back-office path also owns everything below it. */
export function appAt(pathname: string): App | undefined {
  const path = pathname.replace(/(.)\/$/, '$1');
  if (Object.values<string>(PATHS.caller).includes(path)) return 'caller';
  const isBelow = (root: string): boolean => `${path}/`.startsWith(`${root}/`);
  return Object.values(PATHS.backoffice).some(isBelow) ? 'backoffice' : undefined;
}

/** The pages that need only a room's code. They are built apart from the caller. */
export const ROOM_PAGES = ['tv', 'play'] as const;
export type RoomPage = (typeof ROOM_PAGES)[number];

/** Capitals are as good, since the address is typed with a remote. */
export function roomPageAt(pathname: string): RoomPage | undefined {
  const [, name] = /^\/(\w+)(\/[^/]*\/?)?$/.exec(pathname.toLowerCase()) ?? [];
  return ROOM_PAGES.find((page) => page === name);
}

/** In sessionStorage: the back-office page that sent this tab to sign in. */
export const RETURN_PATH_KEY = 'returnPath';

/** Where a back-office portal keeps a part of its sign-in. The caller hands an owner's over there. */
export function portalStorageKey(root: string, name: string, deployment = ''): string {
  return `${root} ${name} ${deployment}`.trim();
}

/** Kept in place of a person's role, for a deployment on which they have no account. */
export const NO_ACCOUNT = 'none';

/** After the address of setup, it opens the till, even in a hall that has not used one yet. */
export const TILL_HASH = '#till';

/** After the address of setup, it opens the reserve, even on a laptop that has none yet. */
export const RESERVE_HASH = '#reserve';
