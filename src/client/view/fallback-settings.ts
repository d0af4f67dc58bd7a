import type { ViewSettings } from '../../render/settings';
import { cheapestLike } from '../../render/pipelines/forward';
import type { Renderer } from '../../render/renderer';
import type { Scene } from '../../render/scene';

interface View {
  renderer: Pick<Renderer, 'isCompiled' | 'pipeline'>;
  scene: Scene;
  settings: ViewSettings;
}

/** Chooses what to draw by while the shaders for a viewer's settings compile, which can take seconds. */
export class FallbackSettings {
  private lastCompiled: ViewSettings | null = null;
  private readonly cheapest = new WeakMap<ViewSettings, ViewSettings>();

  constructor(private readonly viewer: View) {}

  /** The viewer's own settings, or else the last that were drawn by, or else the cheapest. Null while none is ready. */
  choose(): ViewSettings | null {
    const { renderer, scene, settings } = this.viewer;
    // It is asked about first, so that it is compiled first.
    const spare = this.lastCompiled ?? this.cheapestFor(settings);
    const isSpareReady = spare !== settings && renderer.isCompiled(scene, spare);
    if (!renderer.isCompiled(scene, settings)) return isSpareReady ? spare : null;
    // That a shader pack is ready says nothing of the built-in look.
    if (!renderer.pipeline) this.lastCompiled = settings;
    return settings;
  }

  private cheapestFor(settings: ViewSettings): ViewSettings {
    const cheapest = this.cheapest.get(settings) ?? cheapestLike(settings);
    this.cheapest.set(settings, cheapest);
    return cheapest;
  }
}
