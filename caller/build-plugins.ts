// What the caller's build and that of the room's pages have in common.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Endpoint } from '@bingo-hall/shared/contract';
import { runnerImport, type Plugin, type Rolldown } from 'vite';

const AUDIO_DIR = fileURLToPath(new URL('public/static/audio', import.meta.url));

/** One hash for all the clips: a hashed name for each would add 400 names to the script. */
export function audioVersion(): string {
  const hash = createHash('sha256');
  for (const file of readdirSync(AUDIO_DIR, { recursive: true, encoding: 'utf8' }).sort()) {
    if (file.endsWith('.m4a')) hash.update(readFileSync(join(AUDIO_DIR, file)));
  }
  return hash.digest('hex').slice(0, 10);
}

/** The page's own stylesheet is small, and as a file it would hold up the first paint. */
export function inlineEntryStyles(): Plugin {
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
export function onlyUsedRoutes(): Plugin {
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

/** Each stroke of an icon has a random key, which Preact does not need and gzip cannot shrink. */
export function iconsWithoutKeys(): Plugin {
  return {
    name: 'icons-without-keys',
    apply: 'build',
    transform: {
      filter: { id: /\/lucide-preact\/.+\/icons\// },
      handler: (source) => source.replace(/,\s*key: "\w+"/g, ''),
    },
  };
}

const SECTION_ID = /^(.+\/catalogues\/(\w+)\.ts)\?section=(\w+)/;

/** Such as `words-am-till`, from which the service worker tells a file's language. */
export function wordsName({ facadeModuleId }: Rolldown.PreRenderedChunk): string | undefined {
  const [, , code, section] = SECTION_ID.exec(facadeModuleId ?? '') ?? [];
  return code && `words-${code}-${section}`;
}

/**
 * A language is one file, but a bundler cannot share a module among chunks. So `am.ts?section=proof`
 * is built as a module that has only that export.
 */
export function catalogueSections(): Plugin {
  return {
    name: 'catalogue-sections',
    apply: 'build',
    enforce: 'pre',
    load(id) {
      const [, file, , section] = SECTION_ID.exec(id) ?? [];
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
