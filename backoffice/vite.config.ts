import { defineConfig } from 'vite';

const SERVER = `http://127.0.0.1:${process.env.PORT ?? 4000}`;

export default defineConfig({
  base: '/backoffice/',
  build: { target: ['chrome109', 'firefox115', 'safari16'], assetsDir: 'static' },
  server: { port: 5174, strictPort: true, proxy: { '/api': SERVER, '/v2/api': SERVER } },
});
