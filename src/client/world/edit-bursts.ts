import type { BlockEdit } from '../../engine/world/world';
import type { HostClient } from './host-client';

/** About a frame. */
const BURST_MS = 16;

/**
 * Sends edits to the host. A script can make dozens in a frame, and meshing each would take most of its time. So an
 * edit that comes hard on another is set, lit and saved as any is, but shown a moment later, together with the rest.
 */
export class EditBursts {
  private timer: ReturnType<typeof setTimeout> | undefined;
  private hasUnshown = false;
  private shown: Promise<unknown> = Promise.resolve();

  constructor(private readonly host: HostClient) {}

  edit(edits: BlockEdit[], exact: boolean): Promise<null> {
    const isInBurst = this.timer !== undefined;
    this.hasUnshown ||= isInBurst;
    this.timer ??= setTimeout(this.onTimer, BURST_MS);
    return this.host.ask('edit', { edits, exact, isInBurst });
  }

  /** Resolves once the meshes of every edit so far have arrived. */
  show(): Promise<unknown> {
    // A host that has stopped has already refused whatever was waiting for it.
    if (this.hasUnshown) this.shown = this.host.ask('flush', null).catch(() => {});
    this.hasUnshown = false;
    return this.shown;
  }

  private readonly onTimer = (): void => {
    this.timer = this.hasUnshown ? setTimeout(this.onTimer, BURST_MS) : undefined;
    void this.show();
  };
}
