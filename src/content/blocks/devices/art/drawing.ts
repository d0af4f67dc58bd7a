// Ways to draw a made thing, which is mostly symmetrical.
import { colorize, type Ramp } from '../../painting/ink';
import { at, CLEAR, flat, grid, over, tile, type Tones } from '../../painting/tones';
import { DEAD_REDSTONE, LIVE_REDSTONE } from './inks';
import type { Recipes } from '../../../../engine/blocks/textures';

/** A recipe from a pixel map, which is repeated if it is smaller than the tile. */
export function drawn(map: string, ...ramps: Ramp[]): Recipes[string] {
  return () => colorize(tile(map), ...ramps);
}

export function alone(map: string, left = 0, top = 0): Tones {
  return over(flat(CLEAR), map, left, top);
}

/** From a map of the left half, or of its rows from `top` down. */
export function mirrored(map: string, top = 0): Tones {
  const half = alone(map, 0, top);
  return grid((x, y) => at(half, Math.min(x, 15 - x), y));
}

/** From a map of the top left quarter. */
export function quartered(map: string): Tones {
  const half = mirrored(map);
  return grid((x, y) => at(half, x, Math.min(y, 15 - y)));
}

/** Squares within squares, from the edge inward. `lit` has their tones at the top and left, and `shaded` the rest. */
export function rings(lit: string, shaded = lit): Tones {
  const tones = tile(`${lit} ${shaded}`);
  return grid((x, y) => at(tones, Math.min(x, y, 15 - x, 15 - y), Number(x + y >= 15)));
}

/** The clear texels of `front` show `back`. */
export function layered(back: Tones, front: Tones): Tones {
  return front.map((tone, texel) => (tone === CLEAR ? back[texel] : tone));
}

export function flipped(tones: Tones): Tones {
  return grid((x, y) => at(tones, 15 - x, y));
}

export function transposed(tones: Tones): Tones {
  return grid((x, y) => at(tones, y, x));
}

/** `name` and `name_on`, whose third ramp is redstone. */
export function offAndOn(name: string, draw: () => Tones, first: Ramp, second: Ramp): Recipes {
  return {
    [name]: () => colorize(draw(), first, second, DEAD_REDSTONE),
    [`${name}_on`]: () => colorize(draw(), first, second, LIVE_REDSTONE),
  };
}

/** The recipes that `make` gives for each entry of a table, as one. */
export function forEach<Entry>(table: Record<string, Entry>, make: (name: string, entry: Entry) => Recipes): Recipes {
  return Object.fromEntries(Object.entries(table).flatMap(([name, entry]) => Object.entries(make(name, entry))));
}
