import { type Browser, chromium } from 'playwright-core';
import { InputError, messageOf } from '../../core/input-error';
import { findBrowser } from './find-browser';

const BROWSER_FLAGS = [
  // A real GPU where there is one, and the software renderer where there is not.
  '--enable-gpu',
  '--enable-unsafe-swiftshader',
  // In software, one large frame takes longer than the watchdog allows.
  '--disable-gpu-watchdog',
  '--disable-quic',
];

/**
 * Where there is no GPU, Chromium starts its GPU process several times before it settles on software. A page opened
 * meanwhile may lose its first WebGL context. This call is answered by the process that stays.
 */
async function untilGpuProcessSettles(browser: Browser): Promise<void> {
  const session = await browser.newBrowserCDPSession();
  await session.send('SystemInfo.getInfo');
  await session.detach();
}

/** Unless it `handleSIGINT`, Ctrl+C is the caller's to answer. The browser is killed in any case when the process exits. */
export async function launchBrowser(moreFlags: string[] = [], handleSIGINT = true): Promise<Browser> {
  const executablePath = findBrowser();
  if (!executablePath)
    throw new InputError('found no Chromium, Chrome or Edge; install one, or set CHROMIUM_PATH to its program');
  let browser: Browser | undefined;
  try {
    browser = await chromium.launch({ executablePath, handleSIGINT, args: [...BROWSER_FLAGS, ...moreFlags] });
    await untilGpuProcessSettles(browser);
    return browser;
  } catch (error) {
    await browser?.close();
    const source = process.env.CHROMIUM_PATH ? ' (from CHROMIUM_PATH)' : '';
    throw new InputError(`the browser ${executablePath}${source} did not start: ${messageOf(error).split('\n')[0]}`);
  }
}
