import { InputError } from '../../core/input-error';
import type { Stats } from '../../protocol/stats';
import type { StillPage, StillRequest } from '../../protocol/still';
import { launchBrowser } from './launch-browser';
import { serveSite } from './site-server';

/** A headless browser that draws stills. */
export interface Studio {
  render(request: StillRequest): Promise<{ png: Buffer; stats: Stats }>;
  close(): Promise<void>;
}

export async function openStudio(siteFolder: string, worldFile?: Uint8Array): Promise<Studio> {
  const server = await serveSite(siteFolder, 0, worldFile);
  const browser = await launchBrowser().catch((error: unknown) => {
    server.close();
    throw error;
  });
  const page = await browser.newPage();
  await page.goto(`${server.url}still.html`);
  return {
    async render(request) {
      const result = await page.evaluate((sent) => (window as unknown as StillPage).renderStill(sent), request);
      if ('error' in result) throw new InputError(result.error);
      return { png: Buffer.from(result.pngDataUrl.split(',')[1], 'base64'), stats: result.stats };
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}
