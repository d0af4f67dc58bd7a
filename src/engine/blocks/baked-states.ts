import { bakeBoxes, type BakedQuad, bakeQuads } from './bake';
import { Face } from '../../core/faces';
import { memoize } from '../../core/memoize';
import { type Box, type Model, type ModelElement, Tint } from './model';
import { describeAfresh, perState } from './state-registry';
import { type BlockState, STATES, valueForState, withProperty } from './states';

const bakeUnturned = memoize((boxes: readonly Box[]) => bakeBoxes({}, boxes));
const boxesOf = memoize((elements: ModelElement[]) => elements.map(({ box }) => box));
/** Hundreds of a form's shapes are put together from a few parts, and all its materials share their corners. */
const quadsOfPart = memoize((element: ModelElement) => bakeQuads({ elements: [element] }));
const partsIn = memoize((textures: Record<string, string>) =>
  memoize((element: ModelElement) =>
    quadsOfPart(element).map((quad) => ({ ...quad, texture: quad.texture.replace(/^\w+/, (slot) => textures[slot]) })),
  ),
);

const quadsOf = memoize((model: Model): BakedQuad[] =>
  model.textures ? ([] as BakedQuad[]).concat(...model.elements.map(partsIn(model.textures))) : bakeQuads(model),
);

/**
 * What a resource pack draws a state as, or null to leave it as it is. Each place in the world takes one of the
 * models at random, so one that is listed twice is twice as common.
 */
export type Restyle = (state: BlockState, builtIn: Model) => readonly Model[] | null;

let restyle: Restyle | null = null;

export function restyleBlocks(models: Restyle | null): void {
  restyle = models;
  describeAfresh();
}

function isCube({ elements }: Model): boolean {
  if (elements.length !== 1) return false;
  const { box, faces, rotation } = elements[0];
  return (
    !rotation &&
    box.every((value, place) => value === (place < 3 ? 0 : 16)) &&
    Object.values(faces).filter((face) => face.layer === undefined).length === 6
  );
}

/** The same quads, all in the look of their top or in another texture. */
function draped(quads: BakedQuad[], texture?: string): BakedQuad[] {
  const look = texture ? { texture, tint: Tint.none } : quads.find(({ face }) => face === Face.up);
  return look ? quads.map((quad) => ({ ...quad, texture: look.texture, tint: look.tint })) : [];
}

/** One of the ways that a state is drawn. Its quads are the state's templates from `firstTemplate` on. */
export interface Variant {
  model: Model;
  quads: BakedQuad[];
  /** The templates that follow those. Turf has one for each quad, and other blocks have none. */
  drapes: BakedQuad[];
  firstTemplate: number;
}

/** A state's geometry, in blocks. States with the same shape share its boxes and its quads' corners. */
export class BakedState {
  /** Sunhewn's own, which decides how it stops light and players whatever it is drawn as. */
  readonly model: Model;
  readonly outline: Box[];
  readonly collision: Box[];
  private drawnModels: readonly Model[] | undefined;
  private bakedVariants: Variant[] | undefined;

  constructor(private readonly state: BlockState) {
    const model = (this.model = valueForState(state.block.model, state));
    const collision = valueForState(state.block.collision, state);
    const isTurned = model.turnsX || model.turnsY || model.turnsZ;
    const bake = isTurned ? (boxes: Box[]): Box[] => bakeBoxes(model, boxes) : bakeUnturned;
    this.outline = bake(model.shape ?? boxesOf(model.elements));
    this.collision = collision ? bake(collision) : this.outline;
  }

  get models(): readonly Model[] {
    return (this.drawnModels ??= restyle?.(this.state, this.model) ?? [this.model]);
  }

  /** Each of its variants is six whole faces. */
  get isCube(): boolean {
    return this.models.every(isCube);
  }

  /** Baked when first asked for: a world shows only a few of the states of each block in it. */
  get variants(): Variant[] {
    if (this.bakedVariants) return this.bakedVariants;
    let templateCount = 0;
    const drape = valueForState(this.state.block.drape, this.state);
    const variantOf = memoize((model: Model): Variant => {
      const quads = quadsOf(model);
      const drapes = drape ? draped(quads, drape.texture) : [];
      const firstTemplate = templateCount;
      templateCount += quads.length + drapes.length;
      return { model, quads, drapes, firstTemplate };
    });
    return (this.bakedVariants = this.models.map(variantOf));
  }

  get quads(): BakedQuad[] {
    return this.variants[0].quads;
  }
}

export const BAKED_STATES = perState<BakedState>(({ id, properties }, baked) => {
  // The water is meshed apart, so a wet state looks like the dry one.
  const dry = properties.waterlogged === 'true' ? withProperty(id, 'waterlogged', 'false') : id;
  return dry < id ? baked[dry] : new BakedState(STATES[id]);
});
