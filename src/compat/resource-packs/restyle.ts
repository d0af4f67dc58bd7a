import type { Restyle } from '../../engine/blocks/baked-states';
import type { BlockDefinition } from '../../engine/blocks/definition';
import { memoize } from '../../core/memoize';
import type { Model, ModelElement } from '../../engine/blocks/model';
import type { BlockState } from '../../engine/blocks/states';
import { PACK_LIMITS } from './limits';
import { type Choice, type Part, readBlockstate } from './models/blockstate-file';
import { looseElements } from './models/built-in';
import type { Origin, PackModels } from '../../protocol/pack-messages';
import { ModelResolver, type Shape } from './models/resolve';
import { dress, isFlatLit, isSeenFromBothSides, type Style, styleOf } from './models/style';
import { createDealer } from './models/weights';
import { blockstatePath } from './names';
import { vanillaParts } from './vanilla/blockstates';
import { unlessBroken, type Warn, warnOnce } from './warnings';

/** What Minecraft draws by code, or not at all. */
const HAS_NO_MODEL =
  /(^|_)(air|chest|sign|(?<!straw_)bed|banner|skull|shulker_box|golem_statue)$|(?<!piston)_head$|^(water|lava|bubble_column|barrier|light|structure_void|moving_piston|conduit|decorated_pot|end_portal|end_gateway)$/;
/** Minecraft draws these blocks' bell or book by code, beside the model. Sunhewn's own is known by its textures. */
const HAS_FITTING = ['bell', 'lectern', 'enchanting_table'];
const FITTING_TEXTURE = /bell_body|book/;

function keyOf({ model, x, y, z, uvlock }: Choice): string {
  return `${model} ${x}${y}${z}${uvlock}`;
}

function withFitting(model: Model, builtIn: Model): Model {
  const fitting = looseElements(builtIn).filter(({ faces }) =>
    Object.values(faces).some(({ texture }) => FITTING_TEXTURE.test(texture)),
  );
  return { ...model, elements: [...model.elements, ...fitting] };
}

class Restyler {
  private readonly resolver: ModelResolver;
  private readonly deal = createDealer();
  /** Keys hold all that a value depends on, so the order in which a thread meets states changes nothing. */
  private readonly modelsByKey = new Map<string, Model | null>();
  private readonly elementsByKey = new Map<string, ModelElement[]>();

  constructor(
    private readonly packs: PackModels,
    private readonly warn: Warn,
  ) {
    this.resolver = new ModelResolver(packs, warn);
  }

  restyle(state: BlockState, builtIn: Model): Model[] | null {
    if (this.packs.files.size === 0 || HAS_NO_MODEL.test(state.block.name)) return null;
    const { parts, origin } = this.partsOf(state);
    if (parts.length === 0) return null;
    const style = styleOf(state, builtIn);
    const styleKey = JSON.stringify(style);
    const fit = memoize((model: Model) =>
      HAS_FITTING.includes(state.block.name) ? withFitting(model, builtIn) : model,
    );
    const models = this.deal(parts).map((choices) => {
      const model = this.modelOf(choices, style, styleKey);
      if (!model || model.elements.length <= PACK_LIMITS.elements) return model ? fit(model) : builtIn;
      if (origin) this.warn(origin, `gives a state over ${PACK_LIMITS.elements} elements`);
      return builtIn;
    });
    return models.every((model) => model === builtIn) ? null : models;
  }

  /** Uppermost first, less the broken ones. */
  private readonly blockstatesOf = memoize((block: BlockDefinition) =>
    (this.packs.files.get(blockstatePath(block.name)) ?? []).flatMap((origin) => {
      const partsFor = unlessBroken(origin, this.warn, () => readBlockstate(origin.text, block));
      return partsFor ? [{ partsFor, origin }] : [];
    }),
  );

  /** No parts if the packs leave the state as it is. */
  private partsOf({ block, properties }: BlockState): { parts: Part[]; origin?: Origin } {
    for (const { partsFor, origin } of this.blockstatesOf(block)) {
      const parts = partsFor(properties);
      if (!parts) continue;
      for (const part of parts) for (const { model } of part) this.resolver.checkReference(model, origin);
      return { parts, origin };
    }
    const parts = vanillaParts(block, properties) ?? [];
    return { parts: parts.flat().some(({ model }) => this.resolver.shapeAt(model)?.isFromPack) ? parts : [] };
  }

  private modelOf(choices: Choice[], style: Style, styleKey: string): Model | null {
    const key = styleKey + choices.map(keyOf);
    if (!this.modelsByKey.has(key)) this.modelsByKey.set(key, this.assemble(choices, style, styleKey));
    return this.modelsByKey.get(key) ?? null;
  }

  private assemble(choices: Choice[], style: Style, styleKey: string): Model | null {
    const shapes = choices.flatMap(({ model }): Shape | [] => this.resolver.shapeAt(model) ?? []);
    if (shapes.length < choices.length) return null;
    const isTwoSided = isSeenFromBothSides(shapes, style);
    const elements = choices.flatMap((choice, index) => {
      const key = `${styleKey} ${isTwoSided} ${keyOf(choice)}`;
      const turns = { turnsX: choice.x, turnsY: choice.y, turnsZ: choice.z, locksUv: choice.uvlock };
      const turned =
        this.elementsByKey.get(key) ??
        dress(shapes[index], style, this.packs.textures, isTwoSided).map((element) => ({ ...element, ...turns }));
      this.elementsByKey.set(key, turned);
      return turned;
    });
    const { sway, heightAboveRoot } = style;
    return elements.length > 0
      ? { elements, oneSided: !isTwoSided, flatLit: isFlatLit(shapes, style), sway, heightAboveRoot }
      : null;
  }
}

/** Every thread gets the same quads from the same `models`, once it has called `loadBlockSets`. */
export function restyleWith(models: PackModels, onWarning: (message: string) => void = () => {}): Restyle {
  const restyler = new Restyler(models, warnOnce(onWarning));
  return (state, builtIn) => restyler.restyle(state, builtIn);
}
