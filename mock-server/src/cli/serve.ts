import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { API_PATHS, type PageConfig } from '@bingo-hall/shared/sites';
import type { FastifyInstance } from 'fastify';
import { buildApp } from '../app';
import { readSiteProfiles } from '../domain/settings/site-profiles';
import { buildAppsAlone } from '../features/pages/apps-alone';
import { databaseFile, storesOf, URL_SETTINGS } from '../plumbing/stores/stores';
import { openForServing } from './data-folder';
import { startHousekeeping } from './housekeeping';
import { listen, publicUrlOf, tryPort } from './listen';
import { PACKAGE_ROOT } from './package-root';
import type { Settings } from './settings';

const folders = {
  caller: join(PACKAGE_ROOT, 'caller/dist'),
  backoffice: join(PACKAGE_ROOT, 'backoffice/dist'),
};

function pageConfig(settings: Settings, apiUrls: PageConfig['apiUrls']): PageConfig {
  const { apiKey, dataDir } = settings;
  return { apiUrls, apiKey, siteProfiles: readSiteProfiles(dataDir) };
}

export async function serve(settings: Settings): Promise<void> {
  const { dataDir, apiKey, allowedOrigins, trustedProxies, requestsASecond, storageMegabytes } =
    settings;
  const config = pageConfig(settings, API_PATHS);
  await tryPort(settings);
  const { databases, close } = await openForServing(settings);

  const publicUrl = (): string | undefined => publicUrlOf(app, settings);
  const app: FastifyInstance = await buildApp({
    databases,
    apiKey,
    allowedOrigins,
    trustedProxies,
    requestsASecond,
    storageMegabytes,
    machine: { places: settings, publicUrl },
    log: { level: settings.logLevel },
    pages: { folders, config: () => ({ ...config, publicUrl: publicUrl() }) },
  }).catch(async (error: unknown) => {
    await close();
    throw error;
  });
  const stopHousekeeping = startHousekeeping(settings, databases, app.log);
  app.addHook('onClose', () => stopHousekeeping().then(close));

  const lines = [`\nData folder: ${dataDir}`, ...storeLines(settings)];
  await listen(app, settings, lines);
}

/** For a backend that is elsewhere. No database is opened. */
export async function serveApps(settings: Settings, apiUrls: PageConfig['apiUrls']): Promise<void> {
  const config = pageConfig(settings, apiUrls);
  const app: FastifyInstance = await buildAppsAlone({
    folders,
    config: () => ({ ...config, publicUrl: publicUrlOf(app, settings) }),
  });
  await listen(app, settings);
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
