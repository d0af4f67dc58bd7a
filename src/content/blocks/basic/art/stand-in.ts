import { colorize, ramp, type Recipes } from '../../painting/ink';
import { framed } from '../../painting/painters';
import { flat, over } from '../../painting/tones';

const QUESTION_MARK = `
  .4444.
  441144
  11..44
  ...441
  ..441.
  ..44..
  ..11..
  ..44..
  ..44..
  ..11..`;

/** Plainly not the real block, but quiet enough to leave a build readable. */
export const STAND_IN: Recipes = {
  stand_in: () =>
    colorize(over(framed(flat(2), 3, 0), QUESTION_MARK, 5, 3), ramp('5d566e 6f6882 837c97 9992ad cfc9de')),
};
