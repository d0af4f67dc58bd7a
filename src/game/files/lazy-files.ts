import type { Launch } from '../../client/shell';
import { fetched } from '../../core/fetched';
import type { Destination, FileOpener } from './file-opener';

export type Files = Pick<FileOpener, 'open' | 'import' | 'addPacks' | 'openUnder'> & {
  openUrl(url: string, launch?: Launch): Promise<void>;
};

/** A `FileOpener` whose code is fetched with the first file. */
export function lazyFiles(app: Destination): Files {
  let opener: FileOpener | undefined;
  async function load(): Promise<FileOpener> {
    const { FileOpener } = await fetched(import('./file-opener'));
    return (opener ??= new FileOpener(app));
  }
  const say = ({ message }: Error): void => app.notices.say(message);
  return {
    open: (...given) => load().then((files) => files.open(...given), say),
    openUnder: (...given) => load().then((files) => files.openUnder(...given), say),
    import: async (...given) => (await load()).import(...given),
    addPacks: async (...given) => (await load()).addPacks(...given),
    openUrl: (url, launch) => app.switchTo(async (opening) => (await load()).fetchSave(url, opening, launch), launch),
  };
}
