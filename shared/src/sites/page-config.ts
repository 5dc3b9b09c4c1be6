import { API_PATHS, type Deployment } from './deployments';
import type { SiteProfile } from './profiles';

/** The id of the JSON block in each app's HTML. Inlining it saves a round trip. */
export const PAGE_CONFIG_ID = 'bingo-config';

export interface PageConfig {
  readonly apiUrls: Partial<Record<Deployment, string>>;
  readonly apiKey?: string;
  /** Where a player's phone reaches this site: the public address, or that on the hall's network. */
  readonly publicUrl?: string;
  readonly siteProfiles: readonly SiteProfile[];
}

export const DEFAULT_PAGE_CONFIG: PageConfig = { apiUrls: API_PATHS, siteProfiles: [] };

export function parsePageConfig(json: string | null | undefined): PageConfig {
  return { ...DEFAULT_PAGE_CONFIG, ...(JSON.parse(json ?? '{}') as Partial<PageConfig>) };
}

export function withPageConfig(html: string, config: PageConfig): string {
  const json = JSON.stringify(config).replaceAll('<', '\\u003c');
  const block = new RegExp(`(<script id="${PAGE_CONFIG_ID}"[^>]*>)[^<]*`);
  return html.replace(block, (_, tag: string) => tag + json);
}
