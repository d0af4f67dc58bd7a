import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { zipSync } from 'fflate';
import {
  build,
  defineConfig,
  normalizePath,
  type Plugin,
  type ResolveModulePreloadDependenciesFn,
  type Rolldown,
  type UserConfig,
} from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import manifest from './package.json' with { type: 'json' };
import { compactChunks } from './scripts/compact-chunks.ts';
import { embedScripts } from './scripts/embed-scripts.ts';
import { keepConstants, SHARED_CORE, WORKER_CORE } from './scripts/keep-constants.js';
import { minifyShaders } from './scripts/minify-glsl.js';
import { plainExports } from './scripts/plain-exports.ts';
import { pureGlMatrix } from './scripts/pure-gl-matrix.ts';
import { shortMemberNames } from './scripts/shorten-member-names.ts';
import { shortPrivateNames } from './scripts/shorten-private-names.ts';
import { hashOfSources } from './scripts/sources.js';
import { textChunks } from './scripts/text-chunks.ts';
import { workerBesidePage } from './scripts/worker-beside-page.ts';

const fromRoot = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** What every build for a browser does to each module. */
const SHORTENERS = [minifyShaders, pureGlMatrix, shortPrivateNames, shortMemberNames];

const offline = VitePWA({
  // src/apps/web/offline.ts registers the worker, and decides when a new one takes over.
  injectRegister: false,
  manifest: {
    name: 'Sunhewn',
    short_name: 'Sunhewn',
    description: 'An endless voxel world to walk, dig and build in.',
    display: 'fullscreen',
    theme_color: '#12161f',
    background_color: '#12161f',
    icons: [192, 512].flatMap((side) =>
      ['any', 'maskable'].map((purpose) => ({
        src: `icon-${side}.png`,
        sizes: `${side}x${side}`,
        type: 'image/png',
        purpose,
      })),
    ),
  },
  includeManifestIcons: false,
  workbox: {
    globPatterns: ['**/*.{html,js,css,svg,png,schem,zip}'],
    // A link's parameters say which world to open, not which file.
    ignoreURLParametersMatching: [/./],
    navigateFallback: null,
    clientsClaim: true,
    inlineWorkboxRuntime: true,
  },
});

/** The page fetches the starter pack as one file. Its date is fixed, so that a build can be repeated. */
const starterZip: Plugin = {
  name: 'starter-zip',
  generateBundle() {
    const folder = fromRoot('src/apps/web/public/examples/sunhewn-starter');
    const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((path) =>
      statSync(join(folder, path)).isFile(),
    );
    const files = Object.fromEntries(
      paths.sort().map((path) => [path.replaceAll(sep, '/'), readFileSync(join(folder, path))]),
    );
    this.emitFile({
      type: 'asset',
      fileName: 'examples/sunhewn-starter.zip',
      source: zipSync(files, { mtime: '2027-01-01' }),
    });
  },
};

/** Left alone, each set's textures and the helpers that sets share would be fetched as many tiny files. */
const BLOCK_SET_GROUPS: Rolldown.CodeSplittingGroup[] = [
  { name: 'block-shapes', test: /content\/blocks\/(family|shapes\/cubes)\.ts/ },
  { name: 'ground-art', test: /content\/blocks\/(ground\/art\/|painting\/painters)/ },
  { name: 'trees-art', test: /content\/blocks\/trees\/art\// },
];

/** All that the entry imports, which later chunks may need too, goes into one chunk of this name. */
function initialChunk(name: string): Rolldown.CodeSplittingOptions {
  return {
    groups: [
      { debugName: name, tags: ['$initial'], name: (id, build) => (build.getModuleInfo(id)?.isEntry ? null : name) },
      ...BLOCK_SET_GROUPS,
    ],
  };
}

/** The paths of all that imports this module, at any remove. With `lazily`, `import()` counts too. */
function usersOf(id: string, build: Rolldown.ChunkingContext, lazily: boolean): string[] {
  const users = new Set([id]);
  for (const module of users) {
    const { importers = [], dynamicImporters = [] } = build.getModuleInfo(module) ?? {};
    for (const next of [...importers, ...(lazily ? dynamicImporters : [])]) users.add(next);
  }
  return [...users];
}

/**
 * Puts what a page and its workers load at once into a few chunks. Left alone, it is split forty ways, by which later
 * chunks share it, and compresses worse. A module is shared if both threads may ever load it.
 */
function coreGroups(page: RegExp, worker: RegExp, pageCores: Record<string, RegExp>): Rolldown.CodeSplittingGroup[] {
  function coreOf(id: string, build: Rolldown.ChunkingContext): string | undefined {
    // WebKit runs an entry file a second time if a chunk imports it.
    if (page.test(id) || worker.test(id)) return undefined;
    const isUsedBy = (entry: RegExp, lazily: boolean): boolean =>
      usersOf(id, build, lazily).some((user) => entry.test(user));
    const onPage = isUsedBy(page, true);
    if (onPage === isUsedBy(worker, true)) return SHARED_CORE;
    return onPage ? Object.keys(pageCores).find((core) => isUsedBy(pageCores[core], false)) : WORKER_CORE;
  }
  // A group takes its modules' imports with it, unless an earlier group has them.
  return [SHARED_CORE, ...Object.keys(pageCores), WORKER_CORE].map((core) => ({
    debugName: core,
    tags: ['$initial'],
    name: (id, build) => (coreOf(id, build) === core ? core : null),
  }));
}

const SITE_PAGES = /\/apps\/web\/(\w+\.html|main\.ts|still\.ts)$/;
const SITE_WORKER = 'src/apps/workers/worker.ts';

/** One hash for all the scripts. With one each, the list of those that are fetched later would not compress. */
const SITE_SCRIPT = `assets/[name]-${hashOfSources()}.js`;

const SITE_OUTPUT: Rolldown.OutputOptions = {
  entryFileNames: SITE_SCRIPT,
  chunkFileNames: SITE_SCRIPT,
  // Left as `const`, the mesher's tables are constants to the JIT. Vite would make them `var`.
  topLevelVar: false,
  codeSplitting: {
    groups: [...coreGroups(SITE_PAGES, /\/workers\/worker\.ts$/, { game: SITE_PAGES }), ...BLOCK_SET_GROUPS],
  },
};

/** The site has a new world's block sets in its bundles, though the catalog can also fetch them. */
const BUILT_IN_BLOCK_SETS = { ineffectiveDynamicImport: false };

/** A number is shorter than the export and the import that would carry it from one chunk to another. */
const INLINED_CONSTANTS = { inlineConst: { mode: 'all' } } as const;

/** It only passes names on. Left alone, it would bring into the first download all that any menu takes from it. */
const SHELL = { test: /client\/shell\.ts$/, sideEffects: false };

/** Each name that a chunk lists adds to its size. A worker preloads nothing, and a page has its core chunks already. */
const worthPreloading: ResolveModulePreloadDependenciesFn = (file, needed, { hostId, hostType }) => {
  if (hostType === 'html') return needed;
  const isCore = (path: string): boolean => /\/(game|shared-core|rolldown-runtime)-\w{8}\.js$/.test(path);
  return hostId.includes(WORKER_CORE) ? [] : needed.filter((path) => path !== file && !isCore(path));
};

const site: UserConfig = {
  plugins: [
    SHORTENERS,
    workerBesidePage(normalizePath(fromRoot(SITE_WORKER))),
    keepConstants,
    compactChunks,
    plainExports([SHARED_CORE, 'game', WORKER_CORE]),
    starterZip,
    offline,
  ],
  root: fromRoot('src/apps/web'),
  // Relative addresses let the site work under any sub-path.
  base: './',
  // For the workers that share nothing with the page's first load.
  worker: {
    format: 'es',
    plugins: () => [SHORTENERS, keepConstants],
    rolldownOptions: { output: { topLevelVar: false, codeSplitting: initialChunk(WORKER_CORE) } },
  },
  build: {
    outDir: fromRoot('dist'),
    emptyOutDir: true,
    target: 'es2023',
    modulePreload: { polyfill: false, resolveDependencies: worthPreloading },
    rolldownOptions: {
      input: ['src/apps/web/index.html', 'src/apps/web/still.html', SITE_WORKER].map(fromRoot),
      // A page's entry file exports nothing, so no chunk imports that either.
      preserveEntrySignatures: 'strict',
      output: SITE_OUTPUT,
      treeshake: { moduleSideEffects: [SHELL] },
      checks: { ...BUILT_IN_BLOCK_SETS, bundlerTimings: false },
      optimization: INLINED_CONSTANTS,
    },
  },
};

function asOneScript(entry: string): UserConfig['build'] {
  return {
    target: 'es2023',
    lib: { entry: fromRoot(entry), formats: ['iife'], name: 'Sunhewn' },
    rolldownOptions: {
      checks: { bundlerTimings: false },
      optimization: INLINED_CONSTANTS,
      output: { topLevelVar: false, minify: true },
    },
  };
}

/** Builds a part of something else, and writes no file. */
async function buildChunks(config: UserConfig): Promise<Rolldown.OutputChunk[]> {
  const inMemory = { ...config.build, write: false };
  const built = await build({ ...config, configFile: false, logLevel: 'warn', build: inMemory });
  return (built as Rolldown.RolldownOutput[])[0].output.filter((file) => file.type === 'chunk');
}

const workerSource: Plugin = {
  name: 'worker-source',
  resolveId: (id) => (id.startsWith('virtual:worker-source/') ? `\0${id}` : null),
  async load(id) {
    const [prefix, name] = id.split('/');
    if (prefix !== '\0virtual:worker-source') return null;
    const [{ code }] = await buildChunks({
      plugins: [SHORTENERS, compactChunks],
      build: asOneScript(`src/apps/workers/${name}.ts`),
    });
    return `export default ${JSON.stringify(code)}`;
  },
};

const embed: UserConfig = {
  plugins: [SHORTENERS, compactChunks, workerSource, embedScripts],
  build: {
    target: 'es2023',
    lib: { entry: fromRoot('src/apps/embed/embed.ts'), formats: ['cjs'] },
    rolldownOptions: {
      checks: { bundlerTimings: false },
      optimization: INLINED_CONSTANTS,
      output: {
        chunkFileNames: '[name].js',
        codeSplitting: initialChunk('core'),
        dynamicImportInCjs: false,
        exports: 'named',
        topLevelVar: false,
        minify: true,
      },
    },
    outDir: fromRoot('dist'),
    emptyOutDir: false,
  },
};

function asModules(entries: string[], output: Rolldown.OutputOptions): UserConfig['build'] {
  return {
    target: 'es2023',
    lib: { entry: entries.map(fromRoot), formats: ['es'] },
    rolldownOptions: {
      // A plugin here runs whole builds, and is slow for that reason.
      checks: { bundlerTimings: false },
      optimization: INLINED_CONSTANTS,
      // An entry exports only its own names, so no chunk imports it.
      preserveEntrySignatures: 'strict',
      output: { entryFileNames: '[name].js', chunkFileNames: '[name].js', topLevelVar: false, minify: true, ...output },
    },
  };
}

const LIBRARY_ENTRIES = ['src/apps/library/page.ts', 'src/apps/workers/library-worker.ts'];

async function buildLibraryChunks(): Promise<Rolldown.OutputChunk[]> {
  const page = /\/apps\/library\/page\.ts$/;
  const groups = [...coreGroups(page, /\/library-worker\.ts$/, { 'page-core': page }), ...BLOCK_SET_GROUPS];
  const builds = await Promise.all([
    buildChunks({
      plugins: [SHORTENERS, keepConstants, compactChunks, plainExports([SHARED_CORE, 'page-core', WORKER_CORE])],
      build: asModules(LIBRARY_ENTRIES, {
        codeSplitting: { groups },
        comments: false,
      }),
    }),
    buildChunks({ plugins: SHORTENERS, build: asModules(['src/apps/workers/planner.ts'], { codeSplitting: false }) }),
  ]);
  return builds.flat();
}

/** `sunhewn/worker` is one file, since a bundler may build a game's own worker in a format that has no chunks. */
const terrainWorker: Plugin = {
  name: 'terrain-worker',
  async generateBundle() {
    const [{ code }] = await buildChunks({
      build: asModules(['src/apps/library/worker.ts'], { codeSplitting: false }),
    });
    this.emitFile({ type: 'asset', fileName: 'worker.js', source: code });
  },
};

const library: UserConfig = {
  plugins: [textChunks(buildLibraryChunks), terrainWorker],
  build: {
    // It is nearly all text, and its comments tell bundlers to leave the import of a blob alone.
    ...asModules(['src/apps/library/index.ts'], {
      // A game's bundler adds a hash to each name, and a page downloads the list of names.
      chunkFileNames: `${manifest.version}/[name].js`,
      minify: false,
      codeSplitting: initialChunk('engine'),
    }),
    outDir: fromRoot('dist/library'),
  },
};

const cli: UserConfig = {
  // Only these are installed beside the command. All else goes into it.
  ssr: { noExternal: true, external: Object.keys(manifest.dependencies) },
  build: {
    ssr: true,
    // `sunhewn/server` is nearly all code that the command has too.
    rolldownOptions: {
      input: {
        sunhewn: fromRoot('src/apps/cli/sunhewn.ts'),
        server: fromRoot('src/apps/server/index.ts'),
        'terrain-thread': fromRoot('src/apps/server/terrain-thread.ts'),
      },
    },
    outDir: fromRoot('bin'),
    target: 'node20',
  },
};

export default defineConfig(({ mode }) => ({ cli, embed, library })[mode] ?? site);
