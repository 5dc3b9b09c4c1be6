import { PAGE_CONFIG_ID, parsePageConfig, siteAt } from '@bingo-hall/shared/sites';

export const pageConfig = parsePageConfig(document.getElementById(PAGE_CONFIG_ID)?.textContent);
export const site = siteAt(location.hostname, pageConfig.siteProfiles);
