import { Setting } from './geography';

/** A setting, with the noises that the landforms there share. Each runs from about -1 to 1. */
export class Locale extends Setting {
  /** In patches some hundreds of blocks wide: hard rock makes cliffs. */
  hardness = 0;
  /** From the widest to the narrowest. */
  hill = 0;
  knoll = 0;
  crag = 0;
}
