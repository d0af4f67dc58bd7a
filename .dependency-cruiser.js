/** A folder imports only from the folders before it. */
const LAYERS =
  'core blocks world worldgen light meshing physics formats packs protocol host gl render shaderpack input audio game ui apps'.split(
    ' ',
  );

export default {
  forbidden: [
    ...LAYERS.slice(0, -1).map((layer, index) => ({
      name: `${layer}-imports-a-later-layer`,
      severity: 'error',
      from: { path: `^src/${layer}/` },
      to: { path: `^src/(${LAYERS.slice(index + 1).join('|')})/` },
    })),
    { name: 'unlisted-layer', severity: 'error', from: {}, to: { path: `^src/(?!(${LAYERS.join('|')})/)` } },
    { name: 'cycle', severity: 'error', from: { path: '^src/' }, to: { circular: true } },
    {
      name: 'node-outside-the-cli',
      severity: 'error',
      from: { pathNot: '^src/apps/cli/' },
      to: { dependencyTypes: ['core'] },
    },
    { name: 'preact-outside-ui', severity: 'error', from: { pathNot: '^src/ui/' }, to: { path: 'preact' } },
  ],
  options: {
    exclude: '\\.test\\.ts$',
    doNotFollow: 'node_modules',
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
  },
};
