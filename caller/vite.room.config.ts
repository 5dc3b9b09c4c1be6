// The television's page and the phone's. They are built apart from the caller, and after it, so
// that they carry none of its code and it installs none of theirs.
import preact from '@preact/preset-vite';
import { defineConfig } from 'vite';
import { audioVersion, catalogueSections, onlyUsedRoutes } from './build-plugins.ts';

export default defineConfig({
  plugins: [preact(), catalogueSections(), onlyUsedRoutes()],
  define: { AUDIO_VERSION: JSON.stringify(audioVersion()) },
  publicDir: false,
  build: {
    // Chromium 79 is in the televisions of 2021.
    target: ['chrome79', 'firefox115', 'safari15.4'],
    emptyOutDir: false,
    assetsDir: 'static/room',
    modulePreload: { polyfill: false },
    rolldownOptions: { input: ['tv.html', 'play.html'] },
  },
});
