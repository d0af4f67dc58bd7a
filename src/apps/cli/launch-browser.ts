import { type Browser, chromium } from 'playwright-core';
import { InputError, messageOf } from '../../core/input-error';
import { findBrowser } from './find-browser';

export const BROWSER_FLAGS = [
  // A real GPU where there is one, and the software renderer where there is not.
  '--enable-gpu',
  '--enable-unsafe-swiftshader',
  // In software, one large frame takes longer than the watchdog allows.
  '--disable-gpu-watchdog',
  '--disable-quic',
];

export async function launchBrowser(): Promise<Browser> {
  const executablePath = findBrowser();
  if (!executablePath)
    throw new InputError('found no Chromium, Chrome or Edge; install one, or set CHROMIUM_PATH to its program');
  try {
    return await chromium.launch({ executablePath, args: BROWSER_FLAGS });
  } catch (error) {
    const source = process.env.CHROMIUM_PATH ? ' (from CHROMIUM_PATH)' : '';
    throw new InputError(`the browser ${executablePath}${source} did not start: ${messageOf(error).split('\n')[0]}`);
  }
}
