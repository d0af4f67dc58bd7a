import { InputError } from '../../core/input-error';
import type { Stats } from '../../api/stats';
import type { FilmListeners, FilmRequest, PackReport, StillPage, StillRequest } from '../../client/view/still-request';
import { launchBrowser } from './launch-browser';
import type { OfferedFiles } from './serve-files';
import { serveSite } from './site-server';

/** A headless browser that draws stills. */
export interface Studio {
  files: OfferedFiles;
  render(request: StillRequest): Promise<{ png: Buffer; stats: Stats; notes: string[] }>;
  /** See `StillPage.followStill`. */
  follow(finishes: boolean): Promise<number>;
  film(request: FilmRequest, listeners: FilmListeners): Promise<{ stats: Stats; notes: string[] }>;
  checkPack(url: string, options: Record<string, string>): Promise<PackReport>;
  close(): Promise<void>;
}

/** See `launchBrowser` for `handleSIGINT`. */
export async function openStudio(siteFolder: string, handleSIGINT = true): Promise<Studio> {
  const server = await serveSite(siteFolder, 0);
  const browser = await launchBrowser([], handleSIGINT).catch((error: unknown) => {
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
    follow: (finishes) => page.evaluate((sent) => (window as unknown as StillPage).followStill(sent), finishes),
    async film(request, listeners) {
      for (const [name, listener] of Object.entries(listeners)) await page.exposeFunction(name, listener);
      const result = await page
        .evaluate((sent) => (window as unknown as StillPage).renderFilm(sent), request)
        .catch(() => ({ error: 'the browser was stopped before the film was done' }));
      if ('error' in result) throw new InputError(result.error);
      return result;
    },
    async checkPack(url, options) {
      const result = await page.evaluate((sent) => (window as unknown as StillPage).checkPack(sent.url, sent.options), {
        url,
        options,
      });
      if ('error' in result) throw new InputError(result.error);
      return result;
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}
