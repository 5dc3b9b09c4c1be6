import { z } from 'zod';
import type { SiteProfile } from '../sites';
import { webUrl } from './fields';

const MAX_SITE_PROFILES = 50;

export const siteProfiles: z.ZodType<SiteProfile[], SiteProfile[]> = z
  .array(
    z
      .strictObject({
        signInLayout: z.enum(['themed', 'plain']),
        hasVersionChoice: z.boolean().describe('Without it, sign-in tries both deployments.'),
        isSignInDisabled: z.boolean(),
        hasAnnouncement: z.boolean(),
        hasBonusGames: z.boolean().describe('Does nothing without `bonusSiteUrl`.'),
        hasConfetti: z.boolean(),
        cardColours: z.enum(['classic', 'warm']),
        phone: z.string().max(40).describe('Shown in the header.'),
        logoUrl: z
          .url({ protocol: /^(https?|data)$/ })
          .describe('Shown in the header. A `data:` address needs no other host.'),
        bettingUrl: webUrl.describe('A link in the side menu of layout 2.'),
        channelUrl: webUrl.describe('A link in that side menu, and in the announcement.'),
        bonusSiteUrl: webUrl,
      })
      .partial()
      .extend({
        match: z.string().trim().describe('Part of a host name. Empty matches every one.'),
      }),
  )
  .max(MAX_SITE_PROFILES);
