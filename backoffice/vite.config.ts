import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  base: '/backoffice/',
  plugins: [react()],
  // In development the caller's server passes the back office's addresses on to this one.
  server: { host: '127.0.0.1', port: 5174, strictPort: true, ws: { clientPort: 5174 } },
  build: {
    target: ['chrome109', 'firefox115', 'safari16'],
    assetsDir: 'static',
    chunkSizeWarningLimit: 1300,
  },
});
