// Which of a folder's files matter to a world. The page uses this, so it must not import the readers.

/** Regions of the kinds that are not read. */
export const LINEAR_FILE = /\.(b_)?linear$/i;
export const CUBIC_CHUNKS_FILE = /\.[23]dr$/i;

/** A zipped data pack, or one of an unzipped pack's files that give a dimension's height. */
export const DATA_PACK_FILE = /(^|\/)datapacks\/[^/]+(\.zip|\/(.+\/)?dimension(_type)?\/.+\.json)$/i;

/** Whether opening a world may depend on the file at this path, however deep the world lies in its folder. */
export function isWorldFile(path: string): boolean {
  return [/\.(mc[ac]|dat|dat_old)$/i, DATA_PACK_FILE, LINEAR_FILE, CUBIC_CHUNKS_FILE].some((kind) => kind.test(path));
}
