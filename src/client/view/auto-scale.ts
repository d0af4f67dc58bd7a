/** Shares of the chosen render scale. Each has about a quarter fewer pixels than the one before. */
const SCALES = [1, 0.875, 0.75, 0.625, 0.5];
const TARGET_MS = 1000 / 60;
/** A few dropped frames are not worth a softer picture. */
const SLOW_MS = TARGET_MS * 1.15;
/** Frames are judged in spells of at least this time and number. */
const SPELL_MS = 750;
const SPELL_FRAMES = 6;
/** These were queued before a change, or paid for it. */
const SETTLING_FRAMES = 4;
/** The page is what holds a frame up if it takes this share of it. */
const PAGE_BOUND_SHARE = 0.75;
/** A lower scale is kept only if frames then take less than this share of their old time. */
const WORTHWHILE_SHARE = 0.9;
/** After a lower scale did not help, it is not tried again until the frame time differs by this factor. */
const CHANGED_FACTOR = 1.4;
/** A screen hides how much time a quick frame has to spare, so a higher scale is tried: ever more rarely, if it fails. */
const FIRST_WAIT_MS = 3000;
const LONGEST_WAIT_MS = 200_000;
const WAIT_GROWTH = 4;
/** A higher scale that has held for this long was right. */
const PROVEN_MS = 10_000;

/** After this many slow spells in a row that no lower scale can mend, the settings themselves are too much. */
const HOPELESS_SPELLS = 6;

export interface FrameReport {
  /** From the start of the frame to that of the next. */
  frameMs: number;
  /** The part of that which the page's own work took. */
  pageMs: number;
  /** The GPU had not finished it when the browser asked for the next. */
  gpuWasLate: boolean;
}

/** Picks the share of the render scale that holds 60 frames a second. It has no clock but the frames that it is told of. */
export class AutoScale {
  private step = 0;
  private readonly spell = { frames: -SETTLING_FRAMES, ms: 0, pageMs: 0, longestMs: 0, lateFrames: 0 };
  /** What was in force before a lower scale that has yet to show its worth. */
  private trial: { step: number; frameMs: number } | null = null;
  private futileAtMs = 0;
  private unmendedSpells = 0;
  private isRiseUnproven = false;
  private quickForMs = 0;
  private waitMs = FIRST_WAIT_MS;

  get scale(): number {
    return SCALES[this.step];
  }

  get isNotEnough(): boolean {
    return this.unmendedSpells >= HOPELESS_SPELLS;
  }

  /** Forgets the latest frames, which say nothing of the usual ones: the world was loading. */
  disregard(): void {
    this.startSpell(SETTLING_FRAMES);
  }

  observe({ frameMs, pageMs, gpuWasLate }: FrameReport): void {
    const { spell } = this;
    if (++spell.frames <= 0) return;
    spell.ms += frameMs;
    spell.pageMs += pageMs;
    spell.longestMs = Math.max(spell.longestMs, frameMs);
    spell.lateFrames += Number(gpuWasLate);
    // Leaving out the longest frame keeps one hitch, or a hidden tab, from counting.
    const usualMs = spell.ms - spell.longestMs;
    if (spell.frames < SPELL_FRAMES || usualMs < SPELL_MS) return;

    const meanMs = usualMs / (spell.frames - 1);
    const waitsForGpu = spell.lateFrames > spell.frames / 2 && spell.pageMs < usualMs * PAGE_BOUND_SHARE;
    const before = this.step;
    if (this.trial && meanMs > this.trial.frameMs * WORTHWHILE_SHARE) this.giveUp(this.trial.step, meanMs);
    else if (meanMs > SLOW_MS && waitsForGpu) this.lower(meanMs);
    else this.raise(usualMs);
    const isSlow = (meanMs > SLOW_MS && waitsForGpu) || spell.pageMs / spell.frames > TARGET_MS * 2;
    this.unmendedSpells = isSlow && this.step === before ? this.unmendedSpells + 1 : 0;
    this.startSpell(this.step === before ? 0 : SETTLING_FRAMES);
  }

  private giveUp(step: number, meanMs: number): void {
    this.step = step;
    this.futileAtMs = meanMs;
    this.trial = null;
  }

  private lower(meanMs: number): void {
    const { step, futileAtMs } = this;
    this.trial = null;
    this.quickForMs = 0;
    if (this.isRiseUnproven) {
      this.isRiseUnproven = false;
      this.waitMs = Math.min(this.waitMs * WAIT_GROWTH, LONGEST_WAIT_MS);
      this.step++;
      return;
    }
    if (meanMs < futileAtMs * CHANGED_FACTOR && meanMs > futileAtMs / CHANGED_FACTOR) return;
    // As far as would be enough if all of the time went on pixels.
    const enough = this.scale * Math.sqrt(TARGET_MS / meanMs);
    while (this.step < SCALES.length - 1 && this.scale > enough) this.step++;
    if (this.step > step) this.trial = { step, frameMs: meanMs };
  }

  private raise(spellMs: number): void {
    this.trial = null;
    this.quickForMs += spellMs;
    if (this.isRiseUnproven && this.quickForMs >= Math.min(this.waitMs, PROVEN_MS)) {
      this.isRiseUnproven = false;
      this.waitMs = FIRST_WAIT_MS;
    }
    if (this.step === 0 || this.quickForMs < this.waitMs) return;
    this.step--;
    this.quickForMs = 0;
    this.isRiseUnproven = true;
  }

  private startSpell(skippedFrames: number): void {
    const { spell } = this;
    spell.frames = 0 - skippedFrames;
    spell.ms = spell.pageMs = spell.longestMs = spell.lateFrames = 0;
  }
}
