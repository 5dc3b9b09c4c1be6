import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Endpoint } from '@bingo-hall/shared/contract';
import preact from '@preact/preset-vite';
import { defineConfig, runnerImport, type Plugin, type Rolldown } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

const AUDIO_DIR = fileURLToPath(new URL('public/static/audio', import.meta.url));
const SERVER = `http://127.0.0.1:${process.env.PORT ?? 4000}`;
const BACK_OFFICE = 'http://127.0.0.1:5174';

/** One hash for all the clips: a hashed name for each would add 400 names to the script. */
function audioVersion(): string {
  const hash = createHash('sha256');
  for (const file of readdirSync(AUDIO_DIR, { recursive: true, encoding: 'utf8' }).sort()) {
    if (file.endsWith('.m4a')) hash.update(readFileSync(join(AUDIO_DIR, file)));
  }
  return hash.digest('hex').slice(0, 10);
}

/** The page's own stylesheet is small, and as a file it would hold up the first paint. */
function inlineEntryStyles(): Plugin {
  return {
    name: 'inline-entry-styles',
    transformIndexHtml: {
      order: 'post',
      handler: (html, { bundle, chunk }) =>
        html.replace(/<link rel="stylesheet"[^>]* href="\/([^"]+)">/g, (link, file: string) => {
          const asset = bundle?.[file];
          if (asset?.type !== 'asset') return link;
          // Otherwise a later chunk would fetch it again, and it would override that chunk's rules.
          chunk?.viteMetadata?.importedCss.delete(file);
          return `<style>${String(asset.source)}</style>`;
        }),
    },
  };
}

/**
 * Most routes are the back office's, and the whole table would be in the first load. So the table
 * is built empty, and each module adds the routes that it calls by name.
 */
function onlyUsedRoutes(): Plugin {
  const tableFile = fileURLToPath(new URL('../shared/src/contract/endpoints.ts', import.meta.url));
  let table: Record<string, Endpoint | undefined> = {};
  return {
    name: 'only-used-routes',
    apply: 'build',
    enforce: 'pre',
    async buildStart() {
      table = (await runnerImport<{ ENDPOINTS: typeof table }>(tableFile)).module.ENDPOINTS;
    },
    load: (id) =>
      id.endsWith('/contract/endpoints.ts') ? 'export const ENDPOINTS = {};' : undefined,
    transform(source, id) {
      if (id.includes('node_modules')) return undefined;
      const used = [...source.matchAll(/\b(?:call|send|get)\(\s*'(\w+)'/g)].flatMap(
        ([, name = '']) => {
          const route = table[name];
          return route ? [[name, { method: route.method, path: route.path }]] : [];
        },
      );
      if (used.length === 0) return undefined;
      return `${source}
        import { ENDPOINTS as routeTable } from '@bingo-hall/shared/contract/endpoints';
        Object.assign(routeTable, ${JSON.stringify(Object.fromEntries(used))});`;
    },
  };
}

/**
 * A language is one file, but a bundler cannot share a module among chunks. So `am.ts?section=proof`
 * is built as a module that has only that export.
 */
function catalogueSections(): Plugin {
  return {
    name: 'catalogue-sections',
    apply: 'build',
    enforce: 'pre',
    load(id) {
      const [, file, section] = /^(.+\/catalogues\/\w+\.ts)\?section=(\w+)/.exec(id) ?? [];
      if (!file || !section) return undefined;
      const [head = '', ...exports] = readFileSync(file, 'utf8').split(/^(?=export const )/m);
      const wanted = exports.find((text) => /^export const (\w+)/.exec(text)?.[1] === section);
      if (!wanted) this.error(`${file} has no section ${section}`);
      // Chunks are chosen by who imports a module, so an import that only other sections use must go.
      const isUsed = (name: string): boolean => new RegExp(`\\b${name.trim()}\\b`).test(wanted);
      const dropUnused = (line: string, names: string): string => {
        const used = names.split(',').filter(isUsed);
        return used.length > 0 ? line.replace(names, used.join()) : '';
      };
      return head.replace(/^import \{([^}]+)\}.+$/gm, dropUnused) + wanted;
    },
  };
}

function installable(): Plugin[] {
  return VitePWA({
    strategies: 'injectManifest',
    srcDir: 'src/install',
    filename: 'sw.ts',
    // Setup registers the worker, so that the first sign-in has the network to itself.
    injectRegister: false,
    includeManifestIcons: false,
    injectManifest: {
      // The clips are not among these: IndexedDB keeps those of the voices in use.
      globPatterns: ['static/**/*.{js,css,woff2,png}'],
      rollupFormat: 'iife',
      // The worker has a build of its own, which does not inherit the log level.
      buildPlugins: { vite: [{ name: 'quiet', config: () => ({ logLevel: 'warn' }) }] },
    },
    manifest: {
      name: 'Bingo Hall',
      short_name: 'Bingo',
      description: 'Calls 75-ball bingo.',
      theme_color: '#0b1230',
      background_color: '#0b1230',
      icons: [192, 512].map((side) => ({
        src: `/static/icons/ball-${side}.png`,
        sizes: `${side}x${side}`,
        type: 'image/png',
        purpose: 'any maskable',
      })),
    },
  });
}

/** Names the chunk of a module by the screens that cannot run without it. */
const chunkOf: Rolldown.CodeSplittingNameFunction = (id, graph) => {
  // The game reaches the draw and SHA-256 through an index file, but only the proof page and a
  // reserve use them. The same goes for planning a game, and for a reserve's refusals.
  if (/\/(@noble|shared\/src\/draw)\//.test(id)) return undefined;
  if (/\/(plan\/(plan|bonus-awards|overdraft)|refusals\/reserve)\.ts$/.test(id)) return undefined;
  // Each language's common words stay with its catalogue, which is fetched only when chosen.
  if (/\/words\/(?!languages|index)/.test(id)) return undefined;
  const dependents = new Set([id]);
  for (const each of dependents) {
    for (const importer of graph.getModuleInfo(each)?.importers ?? []) dependents.add(importer);
  }
  const isIn = (...roots: string[]): boolean =>
    [...dependents].some((each) => roots.some((root) => each.endsWith(`/${root}`)));
  // The default layout is too small to be worth two requests.
  const isInSetup = isIn('SetupScreen.tsx', 'layouts/classic.ts');
  if (!isInSetup && !isIn('LiveScreen.tsx')) return undefined;
  if (isIn('ProofScreen.tsx', 'SignInPromotions.tsx', 'en.ts?section=game')) return 'common';
  return isInSetup || isIn('MultiplierScreen.tsx') ? 'setup' : 'live';
};

export default defineConfig({
  plugins: [preact(), catalogueSections(), onlyUsedRoutes(), inlineEntryStyles(), installable()],
  define: { AUDIO_VERSION: JSON.stringify(audioVersion()) },
  // The core build leaves out spatial sound.
  resolve: { alias: { howler: 'howler/dist/howler.core.min.js' } },
  server: {
    host: '127.0.0.1',
    port: 5173,
    strictPort: true,
    proxy: {
      '/api': SERVER,
      '/v2/api': SERVER,
      // One origin for both apps, as in production, so that the sign-in carries over.
      '/backoffice/': BACK_OFFICE,
      '^/(reports|multiplierStats|admin|hawassa|shashemene|owner)': {
        target: BACK_OFFICE,
        rewrite: () => '/backoffice/',
      },
    },
  },
  build: {
    // The last Chrome for Windows 7, which old laptops still run.
    target: ['chrome109', 'firefox115', 'safari16'],
    assetsDir: 'static',
    modulePreload: {
      // Safari 16 alone would use it, and loads the same scripts without it.
      polyfill: false,
      // A chunk that a screen loads later already has nearly all its imports, so listing them only adds bytes.
      resolveDependencies: (_, files, { hostId }) => (hostId.includes('.chunk.') ? [] : files),
    },
    rolldownOptions: {
      output: {
        // Left alone, a game comes in some thirty chunks, which compress badly and load slowly.
        codeSplitting: {
          includeDependenciesRecursively: false,
          groups: [
            { name: 'sign-in', tags: ['$initial'] },
            { name: chunkOf, debugName: 'game' },
          ],
        },
        // The service worker knows its build by this name.
        entryFileNames: 'static/js/entry.[hash].js',
        chunkFileNames: 'static/js/[name].[hash].chunk.js',
      },
    },
  },
});
