import { InputError } from '../../core/input-error';
import type { Stats } from '../../protocol/stats';
import type { StillPage, StillRequest } from '../../protocol/still';
import { launchBrowser } from './launch-browser';
import type { OfferedFiles } from './serve-files';
import { serveSite } from './site-server';

/** A headless browser that draws stills. */
export interface Studio {
  files: OfferedFiles;
  render(request: StillRequest): Promise<{ png: Buffer; stats: Stats; notes: string[] }>;
  close(): Promise<void>;
}

export async function openStudio(siteFolder: string): Promise<Studio> {
  const server = await serveSite(siteFolder, 0);
  const browser = await launchBrowser().catch((error: unknown) => {
    server.close();
    throw error;
  });
  const page = await browser.newPage();
  await page.goto(`${server.url}still.html`);
  return {
    files: server.files,
    async render(request) {
      const result = await page.evaluate((sent) => (window as unknown as StillPage).renderStill(sent), request);
      if ('error' in result) throw new InputError(result.error);
      return { png: Buffer.from(result.pngDataUrl.split(',')[1], 'base64'), stats: result.stats, notes: result.notes };
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}
