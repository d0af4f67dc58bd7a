import { textureNames, type TextureSource } from '../../engine/blocks/textures';
import { NO_PROPERTIES, numberingOf, registeredBlocks } from '../../engine/blocks/state-registry';
import { valueForState } from '../../engine/blocks/states';
import { jsonText } from './json';
import type { ColorMaps, PackModels, PackText, TextureFacts } from '../../protocol/pack-messages';
import { readMeta } from './pack-meta';
import type { Pack } from './read-pack';
import { renamedFiles } from './renames';
import { restyleWith } from './restyle';
import { Gallery } from './textures/gallery';
import { GRASS_FRINGE, PackTextures } from './textures/pack-textures';
import { isSurelySolid } from '../../io/png';
import { unlessBroken, warnOnce } from './warnings';

export interface PackStack {
  textures: TextureSource;
  models: PackModels;
  colorMaps: ColorMaps;
}

/** What `checkPacks` needs of a stack, and its users do not. */
const workings = new WeakMap<PackStack, { gallery: Gallery; onWarning: (message: string) => void }>();

function gatherTexts(packs: Pack[]): Map<string, PackText[]> {
  const texts = new Map<string, PackText[]>();
  for (const { name, files } of packs) {
    for (const [path, bytes] of files) {
      if (!path.endsWith('.json')) continue;
      const file = { pack: name, path, text: jsonText(bytes) };
      for (const place of [path, ...renamedFiles(path).filter((today) => !files.has(today))])
        texts.set(place, [file, ...(texts.get(place) ?? [])]);
    }
  }
  return texts;
}

function gatherFacts(gallery: Gallery): Map<string, TextureFacts> {
  const facts = new Map([...textureNames(), GRASS_FRINGE].map((name) => [name, { isOwn: true, isSolid: false }]));
  for (const [name, [{ png }]] of gallery.files)
    facts.set(name, { isOwn: facts.has(name), isSolid: isSurelySolid(png) });
  return facts;
}

/** Later packs lie over earlier ones. Call it after `loadBlockSets`. A file is read, and warned of, when first needed. */
export function stackPacks(packs: Pack[], onWarning: (message: string) => void): PackStack {
  const warn = warnOnce(onWarning);
  for (const { name, files } of packs) {
    const meta = files.get('pack.mcmeta');
    if (meta) unlessBroken({ pack: name, path: 'pack.mcmeta' }, warn, () => readMeta(meta));
  }
  const gallery = new Gallery(packs, warn);
  const textures = new PackTextures(gallery);
  const stack = {
    textures,
    models: { files: gatherTexts(packs), textures: gatherFacts(gallery) },
    colorMaps: { grass: textures.colorMap('grass'), foliage: textures.colorMap('foliage') },
  };
  workings.set(stack, { gallery, onWarning });
  return stack;
}

/** Gives now the warnings that drawing every block would, but for those of damage among a picture's pixels. */
export function checkPacks(stack: PackStack): void {
  const { gallery, onWarning } = workings.get(stack) ?? {};
  gallery?.files.forEach(([file]) => gallery.reelOf(file));
  if (stack.models.files.size === 0) return;
  const restyle = restyleWith(stack.models, onWarning);
  for (const block of registeredBlocks()) {
    // These states are not the registry's, which would keep tables for every block that it met.
    for (const properties of numberingOf(block.properties ?? NO_PROPERTIES).combinations) {
      const state = { id: 0, block, properties };
      if (properties.waterlogged !== 'true') restyle(state, valueForState(block.model, state));
    }
  }
}
