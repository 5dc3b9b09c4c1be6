// On a slow line, a round trip for the first script costs as much as all its bytes. So the page
// carries that script, and the server allows it by its hash.
import type { Plugin } from 'vite';

/** No module can import an inline script, so it leaves its exports under this name. */
const EXPORTS = 'self.bingoEntry';
const EXPORT_LIST = /export\{([^}]+)\};?\s*$/;

/** The entry's file stays, for the later chunks to import, and only hands on the exports. */
export function inlineEntryScript(): Plugin {
  return {
    name: 'inline-entry-script',
    apply: 'build',
    generateBundle: {
      // After Vite has written the page, and the lists of what to preload.
      order: 'post',
      handler(_, bundle) {
        const page = bundle['index.html'];
        const entry = Object.values(bundle).find((file) => file.type === 'chunk' && file.isEntry);
        if (page?.type !== 'asset' || entry?.type !== 'chunk') this.error('There is no page.');

        const changing = entry.moduleIds.find((id) =>
          /^export let /m.test(this.getModuleInfo(id)?.code ?? ''),
        );
        if (changing) this.error(`${changing} exports a variable, whose changes would be lost.`);
        const list = EXPORT_LIST.exec(entry.code)?.[1] ?? this.error('The entry has no exports.');
        const exported = list.split(',').map((pair) => pair.split(' as '));
        const fields = exported.map((names) => names.toReversed().join(':'));
        const script = entry.code
          .replace(EXPORT_LIST, () => `${EXPORTS}={${fields.join()}}`)
          .replace(/(?<=["`])\.\/(?=[\w.-]+\.chunk\.js)/g, '/static/js/');
        if (/<\/script|<!--/i.test(script)) this.error('The entry would end its own element.');
        entry.code = `export const{${exported.map((names) => names.at(-1)).join()}}=${EXPORTS}`;

        // Module scripts run in their order, so the exports are there before the file reads them.
        page.source = String(page.source).replace(
          /<script type="module"/,
          (tag) => `<script type="module">${script}</script>${tag}`,
        );
      },
    },
  };
}
