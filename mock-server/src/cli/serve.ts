import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { API_PATHS, type PageConfig } from '@bingo-hall/shared/sites';
import { buildApp } from '../app';
import { buildAppsAlone } from '../pages/apps-alone';
import { readSiteProfiles } from '../pages/site-profiles';
import { databaseFile, storesOf, URL_SETTINGS } from '../stores/stores';
import { startChores } from './chores';
import { openForServing } from './data-folder';
import { listen, tryPort } from './listen';
import { PACKAGE_ROOT } from './package-root';
import type { Settings } from './settings';

const folders = {
  caller: join(PACKAGE_ROOT, 'caller/dist'),
  backoffice: join(PACKAGE_ROOT, 'backoffice/dist'),
};

function pageConfig(settings: Settings, apiUrls: PageConfig['apiUrls']): PageConfig {
  const { apiKey, publicUrl, dataDir } = settings;
  return { apiUrls, apiKey, publicUrl, siteProfiles: readSiteProfiles(dataDir) };
}

export async function serve(settings: Settings): Promise<void> {
  const { dataDir, apiKey, allowedOrigins, trustedProxies } = settings;
  let config = pageConfig(settings, API_PATHS);
  await tryPort(settings);
  const { databases, close } = await openForServing(settings);

  const app = await buildApp({
    databases,
    apiKey,
    allowedOrigins,
    trustedProxies,
    log: { level: settings.logLevel },
    pages: { folders, config: () => config },
  }).catch(async (error: unknown) => {
    await close();
    throw error;
  });
  const stopChores = startChores(settings, databases, app.log);
  app.addHook('onClose', () => stopChores().then(close));

  const lines = [`\nData folder: ${dataDir}`, ...storeLines(settings)];
  config = { ...config, publicUrl: await listen(app, settings, lines) };
}

/** For a backend that is elsewhere. No database is opened. */
export async function serveApps(settings: Settings, apiUrls: PageConfig['apiUrls']): Promise<void> {
  let config = pageConfig(settings, apiUrls);
  const app = await buildAppsAlone({ folders, config: () => config });
  config = { ...config, publicUrl: await listen(app, settings) };
}

function storeLines(settings: Settings): string[] {
  const stores = storesOf(settings);
  if (stores.every(({ kind }) => kind === 'sqlite')) return [];
  return stores.map(({ kind, name, deployment }) => {
    const file = databaseFile(settings.dataDir, deployment);
    if (kind === 'sqlite') {
      return `Cartella ${deployment}: SQLite, since ${URL_SETTINGS[deployment]} is not set. Servers on other machines do not share it.`;
    }
    return `Cartella ${deployment}: ${name}${existsSync(file) ? `. ${file} is not used.` : ''}`;
  });
}
