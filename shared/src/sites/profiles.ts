/** How the caller looks and what it offers at one address. */
export interface Site {
  readonly signInLayout: 'themed' | 'plain';
  readonly hasVersionChoice: boolean;
  readonly isSignInDisabled: boolean;
  readonly hasAnnouncement: boolean;
  readonly hasBonusGames: boolean;
  readonly hasConfetti: boolean;
  readonly cardColours: 'classic' | 'warm';
  readonly phone?: string;
  readonly logoUrl?: string;
  readonly bettingUrl?: string;
  readonly channelUrl?: string;
  readonly bonusSiteUrl?: string;
}

export interface SiteProfile extends Partial<Site> {
  /** Text that the host name contains. An empty text matches every address. */
  readonly match: string;
}

const PLAIN_SITE: Site = {
  signInLayout: 'plain',
  hasVersionChoice: false,
  isSignInDisabled: false,
  hasAnnouncement: false,
  hasBonusGames: false,
  hasConfetti: false,
  cardColours: 'classic',
};

const THEMED: Partial<Site> = { signInLayout: 'themed', hasVersionChoice: true, hasConfetti: true };

/** Only the first match counts, so that `power.localhost` is a `power` site and no more. */
const SHIPPED_PROFILES: readonly SiteProfile[] = [
  { match: 'power', isSignInDisabled: true, hasBonusGames: true, cardColours: 'warm' },
  { match: 'phoenix', ...THEMED, hasAnnouncement: true },
  { match: 'locanl', ...THEMED },
  { match: 'pbingo', hasVersionChoice: true, hasAnnouncement: true, hasConfetti: true },
  { match: 'localhost', ...THEMED },
  { match: '127.0.0.1', ...THEMED },
];

/** Lays each of an installation's matching profiles, in order, over the shipped one. */
export function siteAt(hostname: string, ownProfiles: readonly SiteProfile[]): Site {
  const matches = ({ match }: SiteProfile): boolean => hostname.includes(match.toLowerCase());
  return ownProfiles.filter(matches).reduce<Site>((site, profile) => ({ ...site, ...profile }), {
    ...PLAIN_SITE,
    ...SHIPPED_PROFILES.find(matches),
  });
}
