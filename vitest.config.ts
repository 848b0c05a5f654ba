import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const FAKE_BROWSER = fileURLToPath(new URL('tests/screens/support/browser.ts', import.meta.url));
const FAKE_DATABASE = fileURLToPath(new URL('tests/screens/support/database.ts', import.meta.url));

export default defineConfig({
  oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
  test: {
    maxWorkers: '100%',
    // Files share what they have loaded. The engine holds no state, and a surface is loaded afresh when it opens.
    isolate: false,
    // `LENGTH` makes the properties that many times as long.
    testTimeout: 120_000 * Number(process.env.LENGTH ?? 1),
    projects: [
      { extends: true, test: { name: 'engine', include: ['tests/engine/**/*.test.ts'] } },
      {
        extends: true,
        resolve: { alias: { 'webextension-polyfill': FAKE_BROWSER, 'idb-keyval': FAKE_DATABASE } },
        test: {
          name: 'screens',
          include: ['tests/screens/**/*.test.{ts,tsx}'],
          environment: 'happy-dom',
          setupFiles: ['tests/screens/support/set-up.ts'],
        },
      },
    ],
  },
});
