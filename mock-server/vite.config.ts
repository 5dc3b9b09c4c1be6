import { defineConfig } from 'vite';

export default defineConfig({
  ssr: { noExternal: ['@bingo-hall/shared'] },
  build: {
    ssr: true,
    target: 'node20',
    rolldownOptions: { input: { 'cli/main': 'src/cli/main.ts' } },
  },
});
