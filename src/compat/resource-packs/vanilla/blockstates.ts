// Which models Minecraft draws a state with, by rule, so that a pack's model shows though the pack has no blockstate.
import type { BlockDefinition, Properties } from '../../../engine/blocks/definition';
import { memoize } from '../../../core/memoize';
import { isBlockName } from '../../../engine/blocks/state-registry';
import type { Choice, Part } from '../models/blockstate-file';
import { modelPath } from '../names';

/** `name` is the block's, less any `waxed_` or `infested_`. */
type Rule = (name: string, properties: Properties) => Part[];

const COMPASS = ['north', 'east', 'south', 'west'];
const COUNTS = ['', 'one_candle', 'two_candles', 'three_candles', 'four_candles'];
/** A block with no other properties has one model, of its own name. */
const UNSEEN = 'waterlogged distance persistent stage unstable instrument note powered has_record power'.split(' ');

function use(name: string, x = 0, y = 0, uvlock = false): Choice {
  return {
    model: modelPath(`block/${name}`),
    x: x & 3,
    y: y & 3,
    z: 0,
    uvlock: uvlock && ((x | y) & 3) > 0,
    weight: 1,
  };
}

function only(...choice: Parameters<typeof use>): Part[] {
  return [[use(...choice)]];
}

function when(value: string | boolean, suffix: string): string {
  return String(value) === 'true' ? suffix : '';
}

function turnsFrom(front: string, facing: string): number {
  return COMPASS.indexOf(facing) - COMPASS.indexOf(front);
}

/** The same model whichever way the block faces. */
function plain(suffixOf: (properties: Properties) => string = () => ''): Rule {
  return (name, properties) => only(name + suffixOf(properties));
}

/** For a model that is drawn facing `front`. */
function facing(front: string, suffixOf: (properties: Properties) => string = () => '', uvlock = false): Rule {
  return (name, properties) => {
    const model = name + suffixOf(properties);
    const tilt = ['up', '', 'down'].indexOf(properties.facing);
    if (front === 'up') return tilt < 0 ? only(model, 1, turnsFrom('north', properties.facing)) : only(model, tilt);
    return tilt < 0 ? only(model, 0, turnsFrom(front, properties.facing), uvlock) : only(model, tilt - 1);
  };
}

/** For what is fixed to a floor, a wall or a ceiling. */
function mounted(suffixOf: (properties: Properties) => string, locksOnWalls = false): Rule {
  return (name, properties) => {
    const x = ['floor', 'wall', 'ceiling'].indexOf(properties.face);
    return only(
      name + suffixOf(properties),
      x,
      turnsFrom('north', properties.facing) + (x & 2),
      locksOnWalls && x === 1,
    );
  };
}

function stages(byAge: string): Rule {
  return plain(({ age }) => `_stage${byAge[Number(age)]}`);
}

function pillar(lying: string): Rule {
  return (name, { axis }) => (axis === 'y' ? only(name) : only(name + lying, 1, Number(axis === 'x')));
}

const spun: Rule = (name) => [[0, 1, 2, 3].map((y) => use(name, 0, y))];
const mirrored: Rule = (name, { axis = 'y' }) => [
  [0, 2].flatMap((y) =>
    ['', '_mirrored'].map((suffix) => use(name + suffix, Number(axis !== 'y'), axis === 'x' ? 1 : y)),
  ),
];

const slab: Rule = (name, { type }) => {
  if (type !== 'double') return only(name + when(type === 'top', '_top'));
  if (name === 'smooth_stone_slab') return only(`${name}_double`);
  const material = name.replace(/^petrified_|_slab$/g, '');
  return only(
    ['_planks', 's', '', '_block'].map((suffix) => material + suffix).find((name) => isBlockName(name)) ?? material,
  );
};

const stairs: Rule = (name, { facing, half, shape }) => {
  const [corner, hand] = shape.split('_');
  const isTop = half === 'top';
  const y = turnsFrom('east', facing) + (hand ? Number(isTop) - Number(hand === 'left') : 0);
  return only(hand ? `${name}_${corner}` : name, isTop ? 2 : 0, y, true);
};

const fenceOrWall: Rule = (name, properties) => [
  ...(properties.up === 'false' ? [] : only(`${name}_post`)),
  ...COMPASS.flatMap((side, y) => {
    if (['false', 'none'].includes(properties[side])) return [];
    if (name === 'bamboo_fence') return only(`${name}_side_${side}`);
    return only(`${name}_side${when(properties[side] === 'tall', '_tall')}`, 0, y, true);
  }),
];

/** South and west have models of their own, which keep the texture the right way round. */
function arm(model: string, side: number): Part {
  return [use(model + when(side > 1, '_alt'), 0, side & 1)];
}

const pane: Rule = (name, properties) => [
  ...only(`${name}_post`),
  ...COMPASS.map((side, index) => {
    if (properties[side] === 'true') return arm(`${name}_side`, index);
    return [index % 3 === 0 ? use(`${name}_noside`, 0, index) : use(`${name}_noside_alt`, 0, index - 1)];
  }),
];

const bars: Rule = (name, properties) => {
  const joined = [0, 1, 2, 3].filter((side) => properties[COMPASS[side]] === 'true');
  const middle =
    joined.length === 0 ? only(`${name}_post`) : joined.length === 1 ? [arm(`${name}_cap`, joined[0])] : [];
  return [...only(`${name}_post_ends`), ...middle, ...joined.map((side) => arm(`${name}_side`, side))];
};

const door: Rule = (name, { facing, half, hinge, open }) => {
  const swing = open === 'true' ? (hinge === 'left' ? 1 : -1) : 0;
  return only(
    `${name}_${half === 'upper' ? 'top' : 'bottom'}_${hinge}${when(open, '_open')}`,
    0,
    turnsFrom('east', facing) + swing,
  );
};

/** These look the same every way round, so they are not turned while shut. */
export const EVEN_TRAPDOOR = /^(oak|dark_oak|iron|\w*copper)_trapdoor/;

const trapdoor: Rule = (name, { facing, half, open }) => {
  const y = turnsFrom('north', facing);
  if (open === 'false') return only(`${name}_${half}`, 0, EVEN_TRAPDOOR.test(name) ? 0 : y);
  const flip = half === 'top' && !EVEN_TRAPDOOR.test(name) ? 2 : 0;
  return only(`${name}_open`, flip, y + flip);
};

const rail: Rule = (name, { shape, powered }) => {
  const model = name + when(powered, '_on');
  const corner = ['south_east', 'south_west', 'north_west', 'north_east'].indexOf(shape);
  const slope = COMPASS.indexOf(shape.replace('ascending_', ''));
  if (corner >= 0) return only(`${model}_corner`, 0, corner);
  return slope < 0
    ? only(model, 0, Number(shape === 'east_west'))
    : only(`${model}_raised_${slope < 2 ? 'ne' : 'sw'}`, 0, slope & 1);
};

const dispenser: Rule = (name, properties) =>
  COMPASS.includes(properties.facing)
    ? facing('north')(name, properties)
    : only(`${name}_vertical`, properties.facing === 'down' ? 2 : 0);

const vine: Rule = (name, properties) => {
  const walls = [...COMPASS, 'up', 'down'].filter((wall) => wall in properties);
  const covered = walls.filter((wall) => properties[wall] === 'true');
  return (covered.length > 0 ? covered : walls)
    .flatMap((wall) => facing('north')(name, { facing: wall }))
    .map(([{ x, y }]) => [use(name, x, y, true)]);
};

/** The first that matches a block's whole name applies. */
const RULES: [string, Rule][] = [
  ['.*_slab', slab],
  ['.*_stairs', stairs],
  ['.*_(fence|wall)', fenceOrWall],
  [
    '.*_fence_gate',
    (name, properties) =>
      facing(
        'south',
        ({ in_wall, open }) => when(in_wall, '_wall') + when(open, '_open'),
        name !== 'bamboo_fence_gate',
      )(name, properties),
  ],
  ['.*_pane', pane],
  ['.*_bars', bars],
  ['.*_door', door],
  ['.*_trapdoor', trapdoor],
  ['.*rail', rail],
  ['.*_button', mounted(({ powered }) => when(powered, '_pressed'), true)],
  ['lever', mounted(({ powered }) => when(powered === 'false', '_on'))],
  ['grindstone', mounted(() => '')],
  ['.*_pressure_plate', plain(({ powered, power }) => when(powered ?? power !== '0', '_down'))],
  ['.*(cherry_log|bamboo_block)', plain(({ axis }) => `_${axis}`)],
  ['.*_log|hay_block|(purpur|quartz)_pillar|.*_froglight', pillar('_horizontal')],
  ['.*_(wood|hyphae|chain)|.*(crimson|warped)_stem|(polished_)?basalt|bone_block|muddy_mangrove_roots', pillar('')],
  ['stone|bedrock|sculk|deepslate', mirrored],
  ['(rooted_)?dirt|dirt_path|(red_)?sand|.*_concrete_powder|lily_pad', spun],
  [
    'grass_block|podzol|mycelium',
    (name, state) => (state.snowy === 'true' ? only('grass_block_snow') : spun(name, state)),
  ],
  ['netherrack', (name) => [[0, 1, 2, 3].flatMap((y) => [0, 1, 2, 3].map((x) => use(name, x, y)))]],
  ['mud_bricks', plain(() => '_north_west_mirrored')],
  ['wheat|beetroots|sweet_berry_bush|torchflower_crop|(melon|pumpkin)_stem', stages('01234567')],
  ['carrots|potatoes', stages('00112223')],
  ['nether_wart', stages('0112')],
  ['cocoa', facing('south', ({ age }) => `_stage${age}`)],
  ['shelf_mushroom', facing('north', ({ age }) => `_stage${age}`)],
  ['straw_bed', facing('south', ({ part }) => `_${part}`)],
  ['attached_.*', facing('west')],
  [
    'tall_(sea)?grass|large_fern|lilac|peony|rose_bush|sunflower|pitcher_plant',
    plain(({ half }) => (half === 'upper' ? '_top' : '_bottom')),
  ],
  ['cactus|sugar_cane|kelp|(weeping|twisting)_vines', plain()],
  ['cave_vines(_plant)?', plain(({ berries }) => when(berries, '_lit'))],
  ['vine|glow_lichen|sculk_vein|resin_clump', vine],
  ['.*wall_torch', facing('east', ({ lit }) => when(lit === 'false', '_off'))],
  ['redstone_torch', plain(({ lit }) => when(lit === 'false', '_off'))],
  ['redstone_lamp', plain(({ lit }) => when(lit, '_on'))],
  ['.*redstone_ore|potent_sulfur', plain()],
  ['(.*copper_|soul_)?lantern', plain(({ hanging }) => when(hanging, '_hanging'))],
  ['.*(_bulb|candle_cake)', plain(({ lit, powered }) => when(lit, '_lit') + when(powered, '_powered'))],
  ['.*candle', plain(({ candles, lit }) => `_${COUNTS[Number(candles)]}${when(lit, '_lit')}`)],
  ['(soul_)?campfire', (name, state) => facing('south')(state.lit === 'true' ? name : 'campfire_off', state)],
  ['(blast_)?furnace|smoker', facing('north', ({ lit }) => when(lit, '_on'))],
  ['observer', facing('north', ({ powered }) => when(powered, '_on'))],
  ['.*command_block', facing('north', ({ conditional }) => when(conditional, '_conditional'))],
  ['(sticky_)?piston', (name, state) => facing('north')(state.extended === 'true' ? 'piston_base' : name, state)],
  ['bee_nest|beehive', facing('north', ({ honey_level }) => (honey_level === '5' ? '_honey' : '_empty'))],
  ['.*_wall_fan|ladder|loom|lectern|stonecutter|carved_pumpkin|jack_o_lantern|big_dripleaf_stem', facing('north')],
  ['.*anvil|.*_glazed_terracotta', facing('south')],
  ['end_portal_frame', facing('south', ({ eye }) => when(eye, '_filled'))],
  [
    'repeater',
    facing('south', ({ delay, powered, locked }) => `_${delay}tick${when(powered, '_on')}${when(locked, '_locked')}`),
  ],
  ['comparator', facing('south', ({ powered, mode }) => when(powered, '_on') + when(mode === 'subtract', '_subtract'))],
  ['barrel', facing('up', ({ open }) => when(open, '_open'))],
  ['.*amethyst_(bud|cluster)|end_rod', facing('up')],
  ['.*lightning_rod', (name, state) => facing('up')(state.powered === 'true' ? 'lightning_rod_on' : name, state)],
  ['dispenser|dropper', dispenser],
  ['hopper', (name, state) => (state.facing === 'down' ? only(name) : facing('north')(`${name}_side`, state))],
  ['snow', plain(({ layers }) => (layers === '8' ? '_block' : `_height${Number(layers) * 2}`))],
  ['cake', plain(({ bites }) => when(bites !== '0', `_slice${bites}`))],
  ['farmland', plain(({ moisture }) => when(moisture === '7', '_moist'))],
  ['(water|powder_snow)_cauldron', plain(({ level }) => (level === '3' ? '_full' : `_level${level}`))],
  ['frosted_ice|suspicious_.*|respawn_anchor', plain(({ age, dusted, charges }) => `_${age ?? dusted ?? charges}`)],
  ['daylight_detector', plain(({ inverted }) => when(inverted, '_inverted'))],
  ['scaffolding', plain(({ bottom }) => (bottom === 'true' ? '_unstable' : '_stable'))],
  ['nether_portal', plain(({ axis }) => (axis === 'x' ? '_ns' : '_ew'))],
  [
    'pointed_dripstone|sulfur_spike',
    plain(({ vertical_direction, thickness }) => `_${vertical_direction}_${thickness}`),
  ],
];

const PATTERNS = RULES.map(([names]) => new RegExp(`^(${names})$`));

const ruleFor = memoize((block: BlockDefinition): ((properties: Properties) => Part[]) | null => {
  const name = block.name.replace(/^(waxed|infested)_/, '');
  const isSimple =
    name !== 'soul_fire' && Object.keys(block.properties ?? {}).every((property) => UNSEEN.includes(property));
  const rule = RULES[PATTERNS.findIndex((pattern) => pattern.test(name))]?.[1] ?? (isSimple ? plain() : null);
  return rule && ((properties) => rule(name, properties));
});

/** Null for a block whose blockstate follows no rule here. */
export function vanillaParts(block: BlockDefinition, properties: Properties): Part[] | null {
  // The rules are Minecraft's, for its own blocks.
  if (block.name.includes(':')) return null;
  return ruleFor(block)?.(properties) ?? null;
}
