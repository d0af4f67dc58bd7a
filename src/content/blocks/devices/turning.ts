// The turns that bring a model to the way that its state faces.
import type { Properties } from '../../../engine/blocks/definition';
import type { Turns } from '../../../engine/blocks/model';

const COMPASS = ['north', 'east', 'south', 'west'];

/** For a model whose front is to the north. */
export function fromNorth(facing: string): Turns {
  if (facing === 'up' || facing === 'down') return { turnsX: facing === 'up' ? 3 : 1 };
  return { turnsY: COMPASS.indexOf(facing) };
}

export function fromSouth(facing: string): Turns {
  return { turnsY: COMPASS.indexOf(facing) ^ 2 };
}

/** For a model that points up. */
export function fromUp(facing: string): Turns {
  if (facing === 'up' || facing === 'down') return { turnsX: facing === 'up' ? 0 : 2 };
  return { turnsX: 1, ...fromNorth(facing) };
}

/** For a model that stands on the floor and faces north. */
export function mounted({ face, facing }: Properties): Turns {
  if (face === 'ceiling') return { turnsX: 2, ...fromSouth(facing) };
  return { turnsX: face === 'wall' ? 1 : 0, ...fromNorth(facing) };
}

/** An `orientation` names the ways of a block's front and of its top. */
export function oriented({ orientation }: Properties): Turns {
  const [front, top] = orientation.split('_');
  if (top === 'up') return fromNorth(front);
  return { ...fromNorth(front), ...(front === 'up' ? fromSouth(top) : fromNorth(top)) };
}
