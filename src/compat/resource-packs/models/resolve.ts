import { memoize } from '../../../core/memoize';
import { PACK_LIMITS } from '../limits';
import { vanillaModelName } from '../names';
import { renamedFiles, renamedTexture } from '../renames';
import { concreteModel } from '../vanilla/concrete-models';
import { parentModel } from '../vanilla/parents';
import { unlessBroken, type Warn } from '../warnings';
import { mapFaces } from './faces';
import { type ModelFile, type PackElement, readModelFile } from './model-file';
import type { Origin, PackModels } from '../../../protocol/pack-messages';

/** A model with all that it inherits, and a texture on each face. */
export interface Shape {
  elements: PackElement[];
  isUnshaded: boolean;
  isTwoSided: boolean;
  /** A pack has a say in it. */
  isFromPack: boolean;
}

/** What model editors put on a face that was left bare, as it cannot be seen. */
const BARE_FACE = '#missing';
/** Where Minecraft has models of its own, which a pack may name and not hold. */
const VANILLA_PATH = /^assets\/minecraft\/models\/(block|item|builtin)\/\w+\.json$/;

/** Follows models to their parents and variables to their textures. */
export class ModelResolver {
  constructor(
    private readonly models: PackModels,
    private readonly warn: Warn,
  ) {}

  /** Null if it cannot be drawn. Any fault of a pack's has then been warned of. */
  readonly shapeAt = memoize((path: string): Shape | null => {
    const chain = this.chainFrom(path);
    const holder = chain?.find(({ elements }) => elements);
    if (!chain || !holder?.elements) return null;
    const textureOf = memoize((reference: string) => this.textureOf(reference, chain));
    const elements = holder.elements.map((element) =>
      mapFaces(element, (face) => {
        const texture = textureOf(face.texture);
        return texture ? { ...face, texture } : undefined;
      }),
    );
    const references = holder.elements.flatMap(({ faces }) => Object.values(faces).map(({ texture }) => texture));
    if (references.some((reference) => reference !== BARE_FACE && !textureOf(reference))) return null;
    const hasOcclusion = chain.find((file) => file.hasOcclusion !== undefined)?.hasOcclusion ?? true;
    return {
      elements,
      isUnshaded: !hasOcclusion || elements.every(({ isUnshaded }) => isUnshaded),
      isTwoSided: holder.isTwoSided === true,
      isFromPack: chain.some(({ origin }) => origin),
    };
  });

  /** Warns of a model that neither the packs nor Minecraft can have. */
  checkReference(path: string, from: Origin): void {
    if (!this.models.files.has(path) && !VANILLA_PATH.test(path)) this.warn(from, `needs ${path}, which no pack has`);
  }

  /** A broken file gives way to the one beneath it. */
  private readonly fileAt = memoize((path: string): ModelFile | null => {
    for (const origin of this.models.files.get(path) ?? []) {
      const file = unlessBroken(origin, this.warn, () => readModelFile(origin.text));
      if (file) return { ...file, origin };
    }
    const [today] = renamedFiles(path);
    const name = vanillaModelName(path);
    return today ? this.fileAt(today) : name ? (parentModel(name) ?? concreteModel(name)) : null;
  });

  /** The model and then its parents, as far as they can be found. */
  private chainFrom(path: string): ModelFile[] | null {
    const chain: ModelFile[] = [];
    for (let file = this.fileAt(path); file; file = file.parent ? this.fileAt(file.parent) : null) {
      const loopStart = chain.indexOf(file);
      if (loopStart >= 0 || chain.length > PACK_LIMITS.parentDepth) {
        const culprit = chain.slice(Math.max(loopStart, 0)).find(({ origin }) => origin)?.origin;
        if (culprit)
          this.warn(culprit, loopStart >= 0 ? 'is its own ancestor' : `has over ${PACK_LIMITS.parentDepth} ancestors`);
        return null;
      }
      chain.push(file);
      if (file.parent && file.origin) this.checkReference(file.parent, file.origin);
    }
    return chain;
  }

  private textureOf(reference: string, chain: ModelFile[]): string | null {
    let [name, origin] = [reference, chain[0].origin];
    for (let step = 0; step <= PACK_LIMITS.parentDepth && name.startsWith('#'); step++) {
      const variable = name.slice(1);
      const file = chain.find(({ textures = {} }) => Object.hasOwn(textures, variable));
      if (!file?.textures) break;
      [name, origin] = [file.textures[variable], file.origin];
    }
    if (name.startsWith('#')) {
      // A parent of Minecraft's that Sunhewn does not know may have set it.
      const isWhole = !chain[chain.length - 1].parent;
      if (reference !== BARE_FACE && isWhole && chain[0].origin)
        this.warn(chain[0].origin, `gives no texture for ${name}`);
      return null;
    }
    const found = [name, renamedTexture(name)].find((known) => known && this.models.textures.has(known));
    if (!found && origin)
      this.warn(origin, `needs the texture ${name.includes(':') ? '' : 'block/'}${name}, which no pack has`);
    return found ?? null;
  }
}
