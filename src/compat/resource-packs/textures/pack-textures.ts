import { paintTexture, type TextureMaps, type TextureSource } from '../../../engine/blocks/textures';
import type { SheetCut } from '../../../content/blocks/painting/sheet-cuts';
import { mapPictures, MAX_TEXTURE_SIZE, type Texture, TEXTURE_SIZE } from '../../../engine/blocks/texture';
import { memoize } from '../../../core/memoize';
import { type Coat, coatsOf, nameOfCoats, textureName } from '../names';
import { cutTile, overlaid } from './compose';
import type { Gallery, PictureFile } from './gallery';
import type { Picture } from '../../../core/picture';
import { type Area, sampled, scaled, wholeOf } from './picture';
import { asWater, surfaceFromSpecular, surfaceLike, tintedPart, withBrightGlow, withoutTint } from './surface';
import { SHEET_CUTS } from '../../../content/blocks/furnishings/art/cuts';

const GRASS_SIDE = 'grass_block_side';
/** Sunhewn's own is the tinted part of its grass side. */
export const GRASS_FRINGE = 'grass_block_side_overlay';
const FRINGED_GRASS = nameOfCoats([{ name: GRASS_SIDE, isUntinted: true }, { name: GRASS_FRINGE }]);

/** Each size, and the share of a pack's block textures that must reach it. All are stored at it, so it is dear. */
const SIZES = [
  [MAX_TEXTURE_SIZE, 0.04],
  [64, 0.02],
  [32, 0.01],
];

function chooseSize({ files }: Gallery): number {
  const widthsByPack: number[][] = [];
  for (const [{ path, level, png }] of files.values())
    if (/\/textures\/blocks?\/(?!.*_(flow|n|s)\.png$)/.test(path))
      (widthsByPack[level] ??= []).push(Math.min(png.width, png.height));
  const fitting = SIZES.find(([size, share]) =>
    widthsByPack.some((widths) => widths.filter((width) => width > size / 2).length >= widths.length * share),
  );
  return fitting?.[0] ?? TEXTURE_SIZE;
}

/** The part of a map that goes with a frame. A map may have another scale than its picture, or only one frame. */
function mapFrame(map: Picture, { png }: PictureFile, [left, top, right, bottom]: Area, side: number): Uint8Array {
  const scale = map.width / png.width;
  const [width, height] = [(right - left) * scale, Math.min((bottom - top) * scale, map.height)];
  const start = bottom * scale > map.height ? 0 : top * scale;
  return sampled(map, [left * scale, start, left * scale + width, start + height], side);
}

function overlap(a: Area, b: Area): boolean {
  return a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];
}

/** Decodes each texture when it is first asked for. */
export class PackTextures implements TextureSource {
  readonly size: number;
  readonly hasMaps: boolean;
  /** A sheet's tiles tend to be asked for together, and it may be large. */
  private lastSheet: { name: string; picture: Picture | null } | undefined;

  constructor(private readonly gallery: Gallery) {
    this.size = chooseSize(gallery);
    this.hasMaps = [...gallery.files.keys()].some(
      (name) => /_[ns]$/.test(name) && gallery.files.has(name.slice(0, -2)),
    );
  }

  readonly find = memoize((name: string): Texture | null => {
    if (name === GRASS_SIDE)
      return this.gallery.files.has(name) || this.gallery.files.has(GRASS_FRINGE) ? this.find(FRINGED_GRASS) : null;
    // A painter's name may hold any text.
    if (name.includes('=') || !/[+~*]/.test(name)) return this.fromFile(name) ?? this.fromSheets(name);
    const coats = coatsOf(name).flatMap((coat) => this.coat(coat) ?? []);
    return coats.length > 0 ? coats.reduce(overlaid) : null;
  });

  /** `name` is any that `findTexture` takes. */
  findMaps(name: string): TextureMaps {
    const [file] = this.gallery.files.get(coatsOf(name.replace(/#[\da-f]{6}$/, ''))[0].name) ?? [];
    if (!file) return { normal: null, specular: null };
    const [{ area }] = this.gallery.reelOf(file).frames;
    const [normal, specular] = (['n', 's'] as const).map((kind) => {
      const map = this.gallery.mapOf(file, kind);
      return map && mapFrame(map, file, area, this.sideFor(area));
    });
    return { normal, specular };
  }

  colorMap(name: string): Uint8Array | null {
    const picture = this.gallery.decode(textureName(`colormap/${name}`))?.picture;
    return picture ? sampled(picture, wholeOf(picture), 256) : null;
  }

  private sideFor([left, top, right, bottom]: Area): number {
    return Math.min(2 ** Math.ceil(Math.log2(Math.max(right - left, bottom - top, TEXTURE_SIZE))), this.size);
  }

  private coat({ name, isUntinted, glows }: Coat): Texture | null {
    const own = (): Texture | undefined => paintTexture(name === GRASS_FRINGE ? GRASS_SIDE : name);
    let texture = this.fromFile(name) ?? own();
    if (texture && name === GRASS_FRINGE && !this.gallery.files.has(name)) texture = tintedPart(texture);
    // Sunhewn's own fringe is grey, so its texels always keep their tint.
    if (texture && isUntinted && this.gallery.files.has(name)) texture = mapPictures(texture, withoutTint);
    if (texture && glows && !this.findMaps(name).specular) texture = mapPictures(texture, withBrightGlow);
    return texture ?? null;
  }

  private fromFile(name: string): Texture | null {
    const decoded = this.gallery.decode(name);
    if (!decoded) return null;
    const { file, picture } = decoded;
    const own = paintTexture(name);
    const specular = this.gallery.mapOf(file, 's');
    const frameAt = memoize((area: Area): Texture => {
      const side = this.sideFor(area);
      const painted = scaled(picture, area, side);
      const color = own && /^water_(still|flow)$/.test(name) ? asWater(painted, own) : painted;
      return {
        color,
        surface: specular ? surfaceFromSpecular(mapFrame(specular, file, area, side)) : surfaceLike(own, color),
      };
    });
    const reel = this.gallery.reelOf(file);
    const frames = reel.frames.map(({ area, ticks }) => ({ picture: frameAt(area), ticks }));
    return frames.length > 1 ? { ...frames[0].picture, animation: { frames, blends: reel.blends } } : frames[0].picture;
  }

  private fromSheets(name: string): Texture | null {
    const own = Object.hasOwn(SHEET_CUTS, name) && paintTexture(name);
    if (!own) return null;
    // One pack may have a tile on an older sheet, and another on a newer one. The lower must not show through holes.
    const levelOf = ({ sheet }: SheetCut): number => this.gallery.files.get(textureName(sheet))?.[0].level ?? -1;
    const isHidden = (cut: SheetCut): boolean =>
      SHEET_CUTS[name].some((other) => levelOf(other) > levelOf(cut) && overlap(other.to, cut.to));
    return cutTile(
      own,
      SHEET_CUTS[name].filter((cut) => !isHidden(cut)),
      this.size,
      (sheet) => this.sheet(textureName(sheet)),
    );
  }

  private sheet(name: string): Picture | null {
    if (this.lastSheet?.name !== name) this.lastSheet = { name, picture: this.gallery.decode(name)?.picture ?? null };
    return this.lastSheet.picture;
  }
}
