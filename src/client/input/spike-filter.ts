/** No hand moves a mouse this far in one report from a standing start. */
const SPIKE_PIXELS = 300;
const SPIKE_GROWTH = 6;

/**
 * Under pointer lock, Chrome sometimes reports the jump that recentres its hidden cursor as a movement. That comes
 * alone, whereas a real flick builds up over several reports.
 */
export class SpikeFilter {
  private lastSize = 0;

  accepts(x: number, y: number): boolean {
    const size = Math.hypot(x, y);
    const isSpike = size > SPIKE_PIXELS && size > this.lastSize * SPIKE_GROWTH;
    // A spike raises the bar only a little: enough for a flick to get through, but not for a second spike.
    this.lastSize = isSpike ? this.lastSize + SPIKE_PIXELS / 4 : size;
    return !isSpike;
  }
}
