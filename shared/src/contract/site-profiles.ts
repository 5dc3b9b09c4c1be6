import { z } from 'zod';
import type { SiteProfile } from '../sites';
import { webUrl } from './fields';

const MAX_SITE_PROFILES = 50;

export const siteProfiles: z.ZodType<SiteProfile[], SiteProfile[]> = z
  .array(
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
  )
  .max(MAX_SITE_PROFILES);
