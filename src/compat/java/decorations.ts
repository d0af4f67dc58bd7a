import type { Decoration, SignSide } from '../../engine/blocks/decoration';
import type { BlockEntity } from '../../engine/world/block-entity';
import type { Compound, Value } from './nbt/compound';
import { readCompoundBody } from './nbt/read-nbt';
import { readSignLine } from './sign-text';
import { DYE_BY_ID, withoutNamespace } from './state-text';
import { FLATTENING } from './versions';

/** As many as Minecraft draws. */
const MAX_LAYERS = 16;
const LINES = [0, 1, 2, 3];
export const POT_SIDES = ['back', 'left', 'right', 'front'];

/** Patterns had short codes until 1.20.5. */
export const PATTERN_BY_CODE = new Map(
  `b base, bl square_bottom_left, br square_bottom_right, tl square_top_left, tr square_top_right, bs stripe_bottom,
  ts stripe_top, ls stripe_left, rs stripe_right, cs stripe_center, ms stripe_middle, drs stripe_downright,
  dls stripe_downleft, ss small_stripes, cr cross, sc straight_cross, bt triangle_bottom, tt triangle_top,
  bts triangles_bottom, tts triangles_top, ld diagonal_left, rd diagonal_up_right, lud diagonal_up_left,
  rud diagonal_right, mc circle, mr rhombus, vh half_vertical, hh half_horizontal, vhr half_vertical_right,
  hhb half_horizontal_bottom, bo border, cbo curly_border, gra gradient, gru gradient_up, bri bricks, glb globe,
  cre creeper, sku skull, flo flower, moj mojang, pig piglin`
    .split(/,\s+/)
    .map((pair) => pair.split(' ') as [string, string]),
);

function dyeNamed(name: string | undefined): string | undefined {
  return DYE_BY_ID.find((dye) => dye === name);
}

function signOf(tags: Compound, dataVersion: number): Decoration | null {
  const toSide = (lines: (Value | undefined)[], dye?: string, glows?: number): SignSide => ({
    lines: LINES.map((line) => readSignLine(lines[line], dataVersion)),
    dye: dyeNamed(dye) ?? 'black',
    glows: Boolean(glows),
  });
  const readSide = (side?: Compound): SignSide =>
    toSide(side?.list('messages')?.take(LINES.length) ?? [], side?.string('color'), side?.number('has_glowing_text'));
  const front = tags.has('front_text')
    ? readSide(tags.compound('front_text'))
    : toSide(
        LINES.map((line) => tags.get(`Text${line + 1}`)),
        tags.string('Color'),
        tags.number('GlowingText'),
      );
  const back = readSide(tags.compound('back_text'));
  const isBlank = [...front.lines, ...back.lines].flat().every(({ text }) => text.trim() === '');
  return isBlank ? null : { kind: 'sign', front, back };
}

function bannerOf(tags: Compound, dataVersion: number): Decoration | null {
  const layers: { pattern: string; dye: string }[] = [];
  for (const layer of tags.compounds(tags.has('patterns') ? 'patterns' : 'Patterns')) {
    const name = withoutNamespace(
      layer.string('pattern') ?? layer.compound('pattern')?.string('asset_id') ?? layer.string('Pattern') ?? '',
    );
    const id = (layer.integer('Color') ?? 0) & 15;
    const dye = dyeNamed(layer.string('color')) ?? DYE_BY_ID[dataVersion < FLATTENING ? 15 - id : id];
    if (name && layers.push({ pattern: PATTERN_BY_CODE.get(name) ?? name, dye }) === MAX_LAYERS) break;
  }
  return layers.length > 0 ? { kind: 'banner', layers } : null;
}

function potOf(tags: Compound): Decoration | null {
  // They were shards, and `pottery_shard_archer`, while they were an experiment in 1.19.4.
  const listed = (tags.list('sherds') ?? tags.list('shards'))?.take(POT_SIDES.length) ?? [];
  // Since 26.3 each side has an item by its own name, as an id or a whole stack.
  const named = tags.compound('sherds');
  const sherds = POT_SIDES.map((side, place) => {
    const stack = named?.compound(side);
    const pattern = stack?.compound('components')?.string('minecraft:provides_pottery_pattern');
    const item = pattern ? `${pattern}_pottery_sherd` : (stack?.string('id') ?? named?.get(side) ?? listed[place]);
    const name = withoutNamespace(typeof item === 'string' ? item : 'brick');
    return name.replace(/^pottery_shard_(.*)|^(.*)_pottery_shard$/, '$1$2_pottery_sherd');
  });
  return sherds.every((sherd) => sherd === 'brick') ? null : { kind: 'pot', sherds };
}

const READERS = new Map([
  ['minecraft:sign', signOf],
  ['minecraft:hanging_sign', signOf],
  ['minecraft:banner', bannerOf],
  ['minecraft:decorated_pot', potOf],
]);

/** Null for one that adds nothing to its block's look, or that cannot be read. */
export function decorationOf({ id, nbt, dataVersion }: BlockEntity): Decoration | null {
  const read = READERS.get(id);
  try {
    return read ? read(readCompoundBody(nbt), dataVersion) : null;
  } catch {
    return null;
  }
}
