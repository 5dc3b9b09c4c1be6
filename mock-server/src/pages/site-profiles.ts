import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { SiteProfile } from '@bingo-hall/shared/sites';
import { z } from 'zod';

const webUrl = z.url({ protocol: /^https?$/ });

const profiles: z.ZodType<SiteProfile[]> = z.array(
  z
    .strictObject({
      signInLayout: z.enum(['themed', 'plain']),
      hasVersionChoice: z.boolean(),
      isSignInDisabled: z.boolean(),
      hasAnnouncement: z.boolean(),
      hasBonusGames: z.boolean(),
      hasConfetti: z.boolean(),
      cardColours: z.enum(['classic', 'warm']),
      phone: z.string().max(40),
      logoUrl: z.url({ protocol: /^(https?|data)$/ }),
      bettingUrl: webUrl,
      channelUrl: webUrl,
      bonusSiteUrl: webUrl,
    })
    .partial()
    .extend({ match: z.string().trim() }),
);

export function siteProfilesFile(dataDir: string): string {
  return join(dataDir, 'site-profiles.json');
}

/** An installation's own profiles, from `site-profiles.json` in its data folder. */
export function readSiteProfiles(dataDir: string): SiteProfile[] {
  const file = siteProfilesFile(dataDir);
  if (!existsSync(file)) return [];
  try {
    return profiles.parse(JSON.parse(new TextDecoder().decode(readFileSync(file))));
  } catch (error) {
    const reason = error instanceof z.ZodError ? z.prettifyError(error) : String(error);
    throw new Error(`${file} cannot be used:\n${reason}`, { cause: error });
  }
}
