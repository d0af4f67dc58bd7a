import { findTexture } from '../../engine/blocks/textures';
import type { Animation, Texture as Picture } from '../../engine/blocks/texture';
import { memoize } from '../../core/memoize';
import { TICKS_PER_SECOND } from '../../engine/physics/player-motion';
import { mixLevels, type Moment, momentAt } from './animation-frames';

/** A picture made ready for the GPU: the mipmaps of its colour, and of whatever goes with that. */
export interface Levels {
  colors: Uint8Array[];
}

interface Playing<Ready> {
  layer: number;
  animation: Animation;
  levelsOf(picture: Picture): Ready;
  shown: Moment | null;
}

/** Paints each texture when it is first needed, and each new frame of those that move. */
export class TextureFeed<Ready extends Levels> {
  private count = 0;
  private playing: Playing<Ready>[] = [];
  private tick = -1;

  constructor(
    private readonly names: readonly string[],
    private readonly prepare: (picture: Picture, layer: number) => Ready,
    private readonly upload: (layer: number, levels: Ready) => void,
    private readonly find = findTexture,
  ) {}

  /** Starts again from the first layer. */
  restart(): void {
    this.count = 0;
    this.playing = [];
  }

  update(seconds: number): void {
    for (; this.count < this.names.length; this.count++) this.add(this.count);
    const tick = Math.floor(seconds * TICKS_PER_SECOND);
    if (tick !== this.tick)
      for (let index = 0; index < this.playing.length; index++) this.show(this.playing[index], tick);
    this.tick = tick;
  }

  private add(layer: number): void {
    const texture = this.find(this.names[layer]);
    if (!texture.animation) return this.upload(layer, this.prepare(texture, layer));
    const levelsOf = memoize((picture: Picture) => this.prepare(picture, layer));
    this.playing.push({ layer, animation: texture.animation, levelsOf, shown: null });
    this.tick = -1;
  }

  private show(playing: Playing<Ready>, tick: number): void {
    const moment = momentAt(playing.animation, tick);
    if (moment.picture === playing.shown?.picture && moment.share === playing.shown.share) return;
    playing.shown = moment;
    const [from, to] = [playing.levelsOf(moment.picture), playing.levelsOf(moment.next)];
    this.upload(playing.layer, { ...from, colors: mixLevels(from.colors, to.colors, moment.share) });
  }
}
