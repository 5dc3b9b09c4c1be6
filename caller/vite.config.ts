import preact from '@preact/preset-vite';
import { defineConfig, type Plugin, type Rolldown } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import {
  audioVersion,
  catalogueSections,
  iconsWithoutKeys,
  inlineEntryStyles,
  onlyUsedRoutes,
  wordsName,
} from './build-plugins.ts';
import { inlineEntryScript } from './inline-entry.ts';

const SERVER = `http://127.0.0.1:${process.env.PORT ?? 4000}`;
const BACK_OFFICE = 'http://127.0.0.1:5174';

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

const WORDS =
  /\/shared\/src\/(words\/(?!languages|index)|refusals\/(play|till|reserve|office|describe)|voices\/(english|amharic|built-in)-names)/;

/** Names the chunk of a module by the screens that cannot run without it. */
const chunkOf: Rolldown.CodeSplittingNameFunction = (id, graph) => {
  // The game reaches the draw and SHA-256 through an index file, but only the proof page and a
  // reserve use them. The same goes for planning a game, and for tax rules.
  if (/\/(@noble|shared\/src\/draw)\//.test(id)) return undefined;
  if (/\/(plan\/(plan|bonus-awards|overdraft)|tax\/rules)\.ts$/.test(id)) return undefined;
  // Each language's common words stay with its catalogue, which is fetched only when chosen.
  if (WORDS.test(id)) return undefined;
  const dependents = new Set([id]);
  for (const each of dependents) {
    for (const importer of graph.getModuleInfo(each)?.importers ?? []) dependents.add(importer);
  }
  const isIn = (...roots: string[]): boolean =>
    [...dependents].some((each) => roots.some((root) => each.endsWith(`/${root}`)));
  // The default layout is too small to be worth two requests.
  const isInSetup = isIn('SetupScreen.tsx', 'layouts/classic.ts');
  if (!isInSetup && !isIn('LiveScreen.tsx')) return undefined;
  if (isIn('ProofScreen.tsx', 'SignInPromotions.tsx')) return 'common';
  return isInSetup || isIn('MultiplierScreen.tsx') ? 'setup' : 'live';
};

export default defineConfig({
  plugins: [
    preact(),
    catalogueSections(),
    onlyUsedRoutes(),
    iconsWithoutKeys(),
    inlineEntryStyles(),
    inlineEntryScript(),
    installable(),
  ],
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
      '^/(tv|play)(/|$)': {
        target: SERVER,
        bypass: ({ url = '' }) => `/${url.split('/')[1]}.html`,
      },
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
        chunkFileNames: (chunk) => `static/js/${wordsName(chunk) ?? '[name]'}.[hash].chunk.js`,
      },
    },
  },
});
