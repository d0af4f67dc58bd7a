// Finds the browsers that the tests use besides Chromium.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export const ENGINES = {
  Firefox: {
    programs: ['firefox-esr', 'firefox', '/Applications/Firefox.app/Contents/MacOS/firefox'],
    debianPackages: 'firefox-esr xvfb libgl1-mesa-dri libegl1',
  },
  WebKit: { programs: ['WebKitWebDriver'], debianPackages: 'webkit2gtk-driver xvfb libgl1-mesa-dri libegl1' },
};

function findProgram(names) {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return names
    .flatMap((name) => (name.startsWith('/') ? name : folders.map((folder) => join(folder, name))))
    .find((path) => existsSync(path));
}

/** The path of its program, or undefined if that is missing. On Linux it also needs Xvfb to draw on. */
export function findEngine(name) {
  if (process.platform === 'linux' && !findProgram(['Xvfb'])) return undefined;
  return findProgram(ENGINES[name].programs);
}
