/** Which folders of `src/` each may import from. All may use `api`, the public types, and `apps` puts them all together. */
const MAY_USE = {
  api: [],
  core: [],
  io: ['core'],
  engine: ['core', 'io'],
  content: ['core', 'io', 'engine'],
  protocol: ['core', 'io', 'engine'],
  sim: ['core', 'io', 'engine', 'protocol'],
  stream: ['core', 'io', 'engine', 'protocol', 'sim'],
  net: ['core', 'io', 'engine', 'protocol', 'sim'],
  render: ['core', 'engine', 'protocol'],
  client: ['core', 'io', 'engine', 'protocol', 'render'],
  compat: ['core', 'io', 'engine', 'content', 'protocol', 'sim', 'stream', 'render', 'client'],
  game: ['core', 'io', 'engine', 'content', 'protocol', 'render', 'client', 'compat'],
};

const anyOf = (folders) => `(${folders.join('|')})/`;

export default {
  forbidden: [
    ...Object.entries(MAY_USE).map(([folder, used]) => ({
      name: `${folder}-imports-what-it-may-not`,
      severity: 'error',
      from: { path: `^src/${folder}/` },
      to: { path: `^src/(?!${anyOf([folder, 'api', ...used])})` },
    })),
    {
      // Sunhewn's own game works through `Game`, as any other does. The settings' table gives its menu the choices.
      name: 'game-bypasses-the-public-api',
      severity: 'error',
      from: { path: '^src/game/' },
      to: { path: '^src/(client|render)/', pathNot: ['^src/(client/shell|render/settings)\\.ts$', '\\.css$'] },
    },
    {
      // These need nothing of the page's display or storage, so they may take only types from the shell.
      name: 'tools-need-only-the-public-api',
      severity: 'error',
      from: { path: '^src/game/(commands|tools)/' },
      to: { path: '^src/(client|render)/', dependencyTypesNot: ['type-only'] },
    },
    {
      // `core` is only arithmetic, and the brushes paint their coats.
      name: 'creatures-bypass-the-public-api',
      severity: 'error',
      from: { path: '^src/content/creatures/' },
      to: { path: '^src/', pathNot: '^src/(api|core|content/creatures|content/blocks/painting)/' },
    },
    {
      name: 'library-or-embed-uses-the-game',
      severity: 'error',
      from: { path: '^src/apps/(embed|library)/' },
      to: { path: '^src/game/' },
    },
    {
      name: 'unlisted-folder',
      severity: 'error',
      from: {},
      to: { path: `^src/(?!${anyOf([...Object.keys(MAY_USE), 'apps'])})` },
    },
    { name: 'cycle', severity: 'error', from: { path: '^src/' }, to: { circular: true } },
    {
      name: 'node-outside-the-cli-and-server',
      severity: 'error',
      from: { pathNot: '^src/apps/(cli|server)/' },
      to: { dependencyTypes: ['core'] },
    },
    { name: 'preact-outside-ui', severity: 'error', from: { pathNot: '^src/game/ui/' }, to: { path: 'preact' } },
  ],
  options: {
    exclude: '\\.test\\.ts$',
    doNotFollow: 'node_modules',
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
  },
};
