import { fileURLToPath } from 'node:url';
import { defineConfig, type UserConfig } from 'vite';

const fromRoot = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

const site: UserConfig = {
  root: fromRoot('src/apps/web'),
  // Relative addresses let the site work under any sub-path.
  base: './',
  // Left as `const`, the mesher's tables are constants to the JIT. Vite would make them `var`.
  worker: { format: 'es', rolldownOptions: { output: { topLevelVar: false } } },
  build: {
    outDir: fromRoot('dist'),
    emptyOutDir: true,
    target: 'es2023',
    modulePreload: { polyfill: false },
    rolldownOptions: { input: ['index.html', 'still.html'].map((page) => fromRoot(`src/apps/web/${page}`)) },
  },
};

const cli: UserConfig = {
  build: { ssr: fromRoot('src/apps/cli/sunhewn.ts'), outDir: fromRoot('bin'), target: 'node20' },
};

export default defineConfig(({ mode }) => (mode === 'cli' ? cli : site));
