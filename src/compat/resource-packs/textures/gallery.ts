import { nameOfPicture } from '../names';
import type { Pack } from '../read-pack';
import { renamedTexture } from '../renames';
import { unlessBroken, type Warn } from '../warnings';
import { readReel, type Reel, still } from './frames';
import type { Picture } from '../../../core/picture';
import { decodePng, openPng, type Png } from '../../../io/png';
import type { Origin } from '../../../protocol/pack-messages';

/** Where block textures lay until 1.13. */
const OLD_FOLDER = /^assets\/[^/]+\/textures\/blocks\//;

export interface PictureFile extends Origin {
  /** Its pack's place in the stack. */
  level: number;
  png: Png;
}

/** Every picture in a stack of packs, by texture name. Where one is broken, the one beneath it shows. */
export class Gallery {
  /** Uppermost first. */
  readonly files = new Map<string, PictureFile[]>();

  constructor(
    private readonly packs: Pack[],
    private readonly warn: Warn,
  ) {
    packs.forEach((pack, level) => {
      for (const [name, file] of this.picturesIn(pack, level))
        this.files.set(name, [file, ...(this.files.get(name) ?? [])]);
    });
  }

  decode(name: string): { file: PictureFile; picture: Picture } | null {
    for (const file of this.files.get(name) ?? []) {
      const picture = unlessBroken(file, this.warn, () => decodePng(file.png));
      if (picture) return { file, picture };
    }
    return null;
  }

  reelOf(file: PictureFile): Reel {
    const meta = this.beside(file, `${file.path}.mcmeta`);
    const shrunkBy = this.packs[file.level].shrunkBy?.get(file.path);
    return (meta && unlessBroken(meta, this.warn, () => readReel(meta.bytes, file.png, shrunkBy))) ?? still(file.png);
  }

  /** Its LabPBR normal or specular map. */
  mapOf(file: PictureFile, kind: 'n' | 's'): Picture | null {
    const map = this.beside(file, file.path.replace(/\.png$/, `_${kind}.png`));
    return map && unlessBroken(map, this.warn, () => decodePng(openPng(map.bytes)));
  }

  /** What a lower pack says of a texture is about another picture, so it does not count. */
  private beside({ level }: PictureFile, path: string): (Origin & { bytes: Uint8Array }) | null {
    const pack = this.packs.slice(level).findLast(({ files }) => files.has(path));
    const bytes = pack?.files.get(path);
    return pack && bytes ? { pack: pack.name, path, bytes } : null;
  }

  private picturesIn(pack: Pack, level: number): Map<string, PictureFile> {
    const pictures = new Map<string, PictureFile>();
    for (const [path, bytes] of pack.files) {
      const name = nameOfPicture(path);
      if (!name) continue;
      const origin = { pack: pack.name, path };
      const png = unlessBroken(origin, this.warn, () => openPng(bytes));
      if (png && !(pictures.has(name) && OLD_FOLDER.test(path))) pictures.set(name, { ...origin, level, png });
    }
    for (const [name, file] of pictures) {
      const today = renamedTexture(name);
      if (today && !pictures.has(today)) pictures.set(today, file);
    }
    return pictures;
  }
}
