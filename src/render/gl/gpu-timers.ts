import { lerp } from '../../core/math';
import type { Gpu } from './context';

/** How much of a time is the latest frame's. */
const SMOOTHING = 0.2;

interface TimerExtension {
  TIME_ELAPSED_EXT: GLenum;
  GPU_DISJOINT_EXT: GLenum;
}

/** Times named stretches of a frame on the GPU. Answers come a few frames late, and no frame is timed until they have. */
export class GpuTimers {
  /** Timing costs a little, so it is off until someone looks. */
  isOn = false;
  /** The last timed frame's, and a smoothed mean, by name. Both stay empty in a browser that has no timers. */
  readonly latestMs = new Map<string, number>();
  readonly smoothedMs = new Map<string, number>();

  private readonly extension: TimerExtension | null;
  private readonly queries: WebGLQuery[] = [];
  private readonly names: string[] = [];
  private count = 0;
  private isTiming = false;

  constructor(private readonly gpu: Gpu) {
    this.extension = gpu.gl.getExtension('EXT_disjoint_timer_query_webgl2') as TimerExtension | null;
  }

  get isAvailable(): boolean {
    return this.extension !== null;
  }

  beginFrame(): void {
    const { gl } = this.gpu;
    if (this.count > 0 && gl.getQueryParameter(this.queries[this.count - 1], gl.QUERY_RESULT_AVAILABLE)) this.collect();
    this.isTiming = this.isOn && this.count === 0;
  }

  /** Stretches with one name are summed. */
  begin(name: string): void {
    if (!this.isTiming || !this.extension) return;
    this.names[this.count] = name;
    this.gpu.gl.beginQuery(this.extension.TIME_ELAPSED_EXT, (this.queries[this.count++] ??= this.gpu.gl.createQuery()));
  }

  end(): void {
    if (this.isTiming && this.extension) this.gpu.gl.endQuery(this.extension.TIME_ELAPSED_EXT);
  }

  private collect(): void {
    const { gl } = this.gpu;
    const { latestMs, smoothedMs, count } = this;
    this.count = 0;
    // The GPU's clock changed speed, or it did other work.
    if (!this.extension || gl.getParameter(this.extension.GPU_DISJOINT_EXT)) return;
    latestMs.clear();
    for (let index = 0; index < count; index++) {
      const ms = Number(gl.getQueryParameter(this.queries[index], gl.QUERY_RESULT)) / 1e6;
      latestMs.set(this.names[index], (latestMs.get(this.names[index]) ?? 0) + ms);
    }
    for (const name of smoothedMs.keys()) if (!latestMs.has(name)) smoothedMs.delete(name);
    for (const [name, ms] of latestMs) smoothedMs.set(name, lerp(smoothedMs.get(name) ?? ms, ms, SMOOTHING));
  }
}
