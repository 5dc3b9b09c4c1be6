import { defineConfig } from 'vite';
import root from '../package.json' with { type: 'json' };

export default defineConfig({
  // The package installs only what cannot be bundled: native code, and the OpenAPI page's files.
  // The rest starts faster, and in less memory, from a few files than from a thousand.
  ssr: { noExternal: true, external: Object.keys(root.dependencies) },
  build: {
    ssr: true,
    target: 'node20',
    license: { fileName: 'licenses.md' },
    rolldownOptions: { input: { 'cli/main': 'src/cli/main.ts' } },
  },
});
