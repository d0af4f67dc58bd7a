import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'microsoft-edge'];
const MAC_APPS = ['Chromium', 'Google Chrome', 'Microsoft Edge'];
const WINDOWS_PROGRAMS = [
  'Chromium/Application/chrome.exe',
  'Google/Chrome/Application/chrome.exe',
  'Microsoft/Edge/Application/msedge.exe',
];

/** `CHROMIUM_PATH`, else an installed Chromium, Chrome or Edge, else the Chromium that Playwright has downloaded. */
export function findBrowser(): string | undefined {
  const { env } = process;
  if (env.CHROMIUM_PATH) return env.CHROMIUM_PATH;
  const programFolders = [env.LOCALAPPDATA, env.PROGRAMFILES, env['PROGRAMFILES(X86)']].filter(
    (folder) => folder !== undefined,
  );
  return [
    ...COMMANDS.flatMap((command) =>
      (env.PATH ?? '')
        .split(delimiter)
        .filter(Boolean)
        .map((folder) => join(folder, command)),
    ),
    ...MAC_APPS.map((app) => `/Applications/${app}.app/Contents/MacOS/${app}`),
    ...WINDOWS_PROGRAMS.flatMap((program) => programFolders.map((folder) => join(folder, program))),
    chromium.executablePath(),
  ].find((path) => existsSync(path));
}
