import { createHash } from 'node:crypto';
import type { Site } from '@bingo-hall/shared/sites';

function hashOf(text: string): string {
  return `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
}

function originOf(url: string | undefined): string[] {
  return url?.startsWith('http') ? [new URL(url).origin] : [];
}

/** The back office fills empty style elements from script, so the empty text is allowed too. */
export function inlineStyleHashes(html: string): string[] {
  return ['', ...Array.from(html.matchAll(/<style>(.*?)<\/style>/gs), ([, css = '']) => css)].map(
    hashOf,
  );
}

/** The caller's page carries its first script. */
export function inlineScriptHashes(html: string): string[] {
  const scripts = html.matchAll(/<script type="module">(.*?)<\/script>/gs);
  return Array.from(scripts, ([, script = '']) => hashOf(script));
}

/** Only our own scripts and styles run. A page reaches no other host than its API and those in its site profile. */
export function contentPolicy(
  hashes: { readonly styles: readonly string[]; readonly scripts: readonly string[] },
  site: Site,
  apiUrls: readonly string[],
): string {
  const self = "'self'";
  return Object.entries({
    'default-src': ["'none'"],
    'script-src': [self, ...hashes.scripts],
    'style-src': [self, ...hashes.styles],
    'font-src': [self, 'data:'],
    'img-src': [self, 'data:', ...originOf(site.logoUrl)],
    'connect-src': [self, 'blob:', ...[...apiUrls, site.bonusSiteUrl].flatMap(originOf)],
    'media-src': [self, 'blob:', 'data:'],
    'worker-src': [self, 'blob:'],
    'manifest-src': [self],
    'base-uri': ["'none'"],
    'form-action': [self],
    'frame-ancestors': ["'none'"],
  })
    .map(([directive, sources]) => `${directive} ${sources.join(' ')}`)
    .join('; ');
}
