import type { Vec3 } from '../../core/coordinates';
import type { Preview, Requests } from '../../protocol/host-messages';
import type { Viewer } from '../view/viewer';
import type { HostClient } from './host-client';

/** All that is needed to put a build on any host's clipboard. */
export interface Contents {
  fill(host: HostClient): Promise<unknown>;
  turn: Requests['turnClipboard']['ask'];
}

/** The host holds one build at a time. This knows which, and gives it again to a host that replaces a dead one. */
export class Clipboard {
  /** The build whose preview is wanted, and where. */
  shown: { contents: Contents; at: Vec3 } | null = null;
  private held: Contents | null = null;
  /** The held build as it is turned. Null if its meshes must be made again. */
  private turned: Preview | null = null;
  private isDrawn = false;

  /** `onPreviewLost` comes when the renderer has forgotten the preview. */
  constructor(
    private readonly viewer: Viewer,
    onPreviewLost: () => void,
  ) {
    const { host } = viewer;
    host.events.on('replaced', () => {
      const { held } = this;
      // Both are sent at once, ahead of any paste that the dead host left undone.
      if (held) Promise.all([held.fill(host), host.ask('turnClipboard', held.turn)]).catch(() => (this.held = null));
    });
    viewer.events.on('cleared', () => {
      this.turned = null;
      if (this.shown) onPreviewLost();
    });
  }

  /** `fill` puts a build on the clipboard, and says how to do that again. */
  async take(fill: () => Promise<Contents>): Promise<Contents> {
    this.held = this.turned = null;
    return (this.held = await fill());
  }

  /** Has the host hold this build, turned this way. Calls must not overlap. */
  async hold(contents: Contents, turn = contents.turn): Promise<Preview> {
    const { host } = this.viewer;
    if (contents !== this.held) await this.take(() => contents.fill(host).then(() => contents));
    if (this.turned && turn === contents.turn) return this.turned;
    this.turned = await host.ask('turnClipboard', turn);
    contents.turn = turn;
    return this.turned;
  }

  /** Returns whether `draw` must follow. */
  show(shown: Clipboard['shown']): boolean {
    const { store } = this.viewer.renderer;
    const isNew = shown?.contents !== this.shown?.contents;
    this.shown = shown;
    if (isNew) store.showPreview([]);
    this.isDrawn &&= !isNew;
    if (shown && this.isDrawn) store.movePreview(shown.at);
    return isNew && shown !== null;
  }

  /** Draws the preview afresh. It must not overlap with `hold`. */
  async draw(): Promise<void> {
    const contents = this.shown?.contents;
    if (!contents) return;
    const { meshes } = await this.hold(contents);
    if (this.shown?.contents !== contents) return;
    const { store } = this.viewer.renderer;
    store.showPreview(meshes);
    store.movePreview(this.shown.at);
    this.isDrawn = true;
  }
}
