import type { SiteProfile } from '@bingo-hall/shared/sites';

export const USUAL = 'usual';

export const SWITCHES = [
  'hasVersionChoice',
  'isSignInDisabled',
  'hasAnnouncement',
  'hasBonusGames',
  'hasConfetti',
] as const;
export const LINKS = ['logoUrl', 'bettingUrl', 'channelUrl', 'bonusSiteUrl'] as const;
const CHOICES = ['signInLayout', 'cardColours', ...SWITCHES] as const;
const TEXTS = ['phone', ...LINKS] as const;

/** All text. What a profile leaves unsaid is `USUAL` in a list, and empty in a box. */
export type ProfileValues = Partial<Record<keyof SiteProfile, string | null>>;

export function profileValues(profile: SiteProfile): ProfileValues {
  return {
    match: profile.match,
    ...Object.fromEntries(CHOICES.map((name) => [name, String(profile[name] ?? USUAL)])),
    ...Object.fromEntries(TEXTS.map((name) => [name, profile[name] ?? ''])),
  };
}

export function profileOf(values: ProfileValues): SiteProfile {
  const said = [...CHOICES, ...TEXTS].flatMap((name) => {
    const value = values[name]?.trim();
    if (!value || value === USUAL) return [];
    return [[name, SWITCHES.some((each) => each === name) ? value === 'true' : value] as const];
  });
  return { ...Object.fromEntries(said), match: values.match?.trim() ?? '' };
}
