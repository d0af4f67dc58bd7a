import { resolve } from 'node:path';
import { defineConfig } from 'vitest/config';
import { findBrowser } from './src/apps/cli/find-browser.ts';

const chromium = process.platform === 'win32' ? undefined : findBrowser();

const setupFiles = ['test/support/register-content.ts'];

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: 'unit',
          pool: 'threads',
          setupFiles,
          include: ['src/**/*.test.ts'],
          testTimeout: 60_000,
          maxWorkers: 2,
        },
      },
      {
        test: {
          name: 'browser',
          setupFiles,
          include: ['test/**/*.test.ts'],
          // A software renderer takes every core, but much of a test is waiting, which other browsers can use.
          maxWorkers: 3,
          env: chromium ? { CHROMIUM_PATH: resolve('test/support/lean-chromium.sh'), TESTED_CHROMIUM: chromium } : {},
          sequence: { groupOrder: 1 },
          testTimeout: 180_000,
          hookTimeout: 180_000,
        },
      },
    ],
  },
});
