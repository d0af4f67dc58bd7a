import { resolve } from 'node:path';
import { defineConfig, type Plugin } from 'vitest/config';
import { findBrowser } from './src/apps/cli/find-browser.ts';

const chromium = process.platform === 'win32' ? undefined : findBrowser();

const shared = {
  isolate: false,
  runner: 'test/support/fresh-modules-runner.ts',
  setupFiles: ['test/support/register-content.ts'],
};

/**
 * Vitest reads each imported name through a getter, on an object that V8 keeps as a hash table, which slows hot loops
 * badly. V8 gives an object a fixed layout, and so can inline its getters, once it has been used as a prototype.
 */
const quickImports: Plugin = {
  name: 'quick-imports',
  transform: {
    filter: { id: /\.ts$/ },
    handler: (code) => ({ code: `${code}\n;for (const _ in Object.create(__vite_ssr_exports__));`, map: null }),
  },
};

export default defineConfig({
  test: {
    projects: [
      {
        plugins: [quickImports],
        test: {
          name: 'unit',
          pool: 'threads',
          ...shared,
          include: ['src/**/*.test.ts'],
          testTimeout: 60_000,
          maxWorkers: 2,
        },
      },
      {
        test: {
          name: 'browser',
          ...shared,
          include: ['test/**/*.test.ts'],
          // A software renderer takes every core, but much of a test is waiting, which other browsers can use.
          maxWorkers: 4,
          env: chromium ? { CHROMIUM_PATH: resolve('test/support/lean-chromium.sh'), TESTED_CHROMIUM: chromium } : {},
          sequence: { groupOrder: 1 },
          testTimeout: 180_000,
          hookTimeout: 180_000,
        },
      },
    ],
  },
});
