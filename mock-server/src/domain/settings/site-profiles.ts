import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { siteProfiles } from '@bingo-hall/shared/contract';
import type { SiteProfile } from '@bingo-hall/shared/sites';
import { z } from 'zod';

export function siteProfilesFile(dataDir: string): string {
  return join(dataDir, 'site-profiles.json');
}

/** An installation's own profiles, from `site-profiles.json` in its data folder. */
export function readSiteProfiles(dataDir: string): SiteProfile[] {
  const file = siteProfilesFile(dataDir);
  if (!existsSync(file)) return [];
  try {
    return siteProfiles.parse(JSON.parse(new TextDecoder().decode(readFileSync(file))));
  } catch (error) {
    const reason = error instanceof z.ZodError ? z.prettifyError(error) : String(error);
    throw new Error(`${file} cannot be used:\n${reason}`, { cause: error });
  }
}
