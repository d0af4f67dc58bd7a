// Gets a checkout ready, doing only what is missing. It starts with no package, because it installs them.
//
//   node scripts/setup.js [packages] [browser] [engines] [tables] [build]
import { spawnSync } from 'node:child_process';
import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  unlinkSync,
} from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { ENGINES, findEngine } from './find-engine.js';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

/** What a command prints goes to stderr, so that a caller's stdout stays its own. */
function run(command, env = process.env) {
  const { status } = spawnSync(command, { shell: true, stdio: ['ignore', 2, 2], env });
  if (status === 0) return;
  console.error(`error: "${command}" failed`);
  process.exit(status ?? 1);
}

/** Returns false, and does nothing, unless this is root on Debian. */
function installFromDebian(packages) {
  const isDebian = spawnSync('grep', ['-qx', 'ID=debian', '/etc/os-release']).status === 0;
  if (!isDebian || process.getuid() !== 0) return false;
  run(`apt-get update -qq && apt-get install -y -qq ${packages}`, {
    ...process.env,
    DEBIAN_FRONTEND: 'noninteractive',
  });
  return true;
}

function changedAt(path) {
  const entry = statSync(path, { throwIfNoEntry: false });
  if (!entry) return 0;
  const inside = entry.isDirectory() ? readdirSync(path).map((name) => changedAt(join(path, name))) : [];
  return Math.max(entry.mtimeMs, ...inside);
}

/**
 * To build a git URL, npm runs an install in a temporary clone, and that install inherits --global. It moves the real
 * install's folder aside and leaves a link to the clone, which is then deleted. This puts the folder back.
 */
function undoLinkToTemporaryClone() {
  const {
    _PACOTE_NO_PREPARE_: isForGitUrl,
    npm_config_global: isGlobal,
    npm_config_global_prefix: prefix,
  } = process.env;
  if (!isForGitUrl || isGlobal !== 'true') return;
  const modules = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules');
  const link = join(modules, 'sunhewn');
  if (!existsSync(link) || realpathSync(link) !== realpathSync('.')) return;
  const movedAside = readdirSync(modules).filter((name) => /^\.sunhewn-\w{8}$/.test(name));
  if (movedAside.length !== 1) return;
  unlinkSync(link);
  renameSync(join(modules, movedAside[0]), link);
}

const STEPS = {
  packages() {
    const isCurrent = changedAt('node_modules/.package-lock.json') >= changedAt('package-lock.json');
    if (isCurrent && existsSync('node_modules/vite')) return;
    // An install from a git URL runs this with its own settings in the environment, --global among them.
    run('npm ci --include=dev --ignore-scripts --no-global --location=project --no-dry-run --no-audit --no-fund');
  },

  async browser() {
    const { tsImport } = await import('tsx/esm/api');
    const { findBrowser } = await tsImport('../src/apps/cli/find-browser.ts', import.meta.url);
    if (findBrowser()) return;
    if (!installFromDebian('chromium')) run('node node_modules/playwright-core/cli.js install --no-shell chromium');
  },

  /** Firefox and WebKit. */
  engines() {
    const missing = Object.keys(ENGINES).filter((name) => !findEngine(name));
    if (missing.length === 0 || installFromDebian(missing.map((name) => ENGINES[name].debianPackages).join(' ')))
      return;
    console.error(`error: install ${missing.join(' and ')}; docs/engine/contributing.md says how, under "Browsers"`);
    process.exit(1);
  },

  /**
   * minecraft-data's tables, against which the tests check exports. It is a download of 27 MB, so it is no dependency, and
   * is fetched only where the sample files lie beside the checkout.
   */
  tables() {
    if (existsSync('.cache/minecraft-data') || !existsSync('../shared/samples')) return;
    const [folder, version] = ['.cache/download', '3.119.0'];
    const data = 'package/minecraft-data/data';
    mkdirSync(folder, { recursive: true });
    run(`npm pack minecraft-data@${version} --pack-destination ${folder} --prefer-offline --loglevel warn`);
    run(`tar -xzf ${folder}/minecraft-data-${version}.tgz -C ${folder} ${data}/dataPaths.json ${data}/pc`);
    renameSync(join(folder, data), '.cache/minecraft-data');
    rmSync(folder, { recursive: true });
  },

  build() {
    const sources = ['src', 'scripts', 'vite.config.ts', 'package.json', 'package-lock.json'].map(changedAt);
    if (Math.min(changedAt('dist/types'), changedAt('bin/sunhewn.js')) > Math.max(...sources)) return;
    for (const mode of ['production', 'embed', 'library', 'cli'])
      run(`node node_modules/vite/bin/vite.js build --mode ${mode} --logLevel warn`);
    run('node node_modules/typescript/bin/tsc -p tsconfig.types.json');
    // After `npm install -g .`, the command is a link to this very file.
    chmodSync('bin/sunhewn.js', 0o755);
  },
};

undoLinkToTemporaryClone();
for (const step of process.argv.slice(2)) await STEPS[step]();
