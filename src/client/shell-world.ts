import type { Game } from '../api/game';
import type { ColumnPosition } from '../core/coordinates';
import type { Store } from '../core/store';
import type { Place, WorldRecord } from '../engine/storage/world-record';
import type { ViewSettings } from '../render/settings';
import type { Speaker } from './audio/speaker';
import { Client } from './client';
import { mediaApi } from './game/media-api';
import { gameApi, type GameOwner } from './game/game-api';
import { type PackPlace, placeOf } from './game/pack-api';
import { readTexts } from './game/read-arguments';
import type { Controlled } from './input/bindings';
import type { Launch } from './launch';
import { describeLeftOut } from './photo/left-out';
import { Hotbar } from './player/hotbar';
import { placeOf as placeOfPlayer } from './saves/autosave';
import type { WorldSave } from './saves/world-save';
import type { PlayedVisit } from './server/joined-game';
import type { Display } from './view/display';
import type { Graphics } from './view/graphics';
import type { ViewStatus } from './view/live-view';
import { Viewer } from './view/viewer';
import { HostClient } from './world/host-client';
import type { JoinedWorld } from './world/joined-world';
import { startWorld, type WantedWorld } from './world/start-world';

export interface ShellRequest extends WantedWorld {
  display: Display;
  graphics: Graphics;
  speaker: Speaker;
  launch: Launch;
  /** Without it there is no player. */
  played?: {
    /** A joined world has none. */
    save: WorldSave | null;
    hotbar: NonNullable<WorldRecord['hotbar']>;
    /** The launch says where the player is. */
    isLinked: boolean;
  };
  visit?: PlayedVisit;
  owner: GameOwner;
}

/** Figures that belong to how the engine works today, and so are no part of `Stats`. */
export interface Diagnostics {
  /** As they were fitted to the world and the GPU. */
  settings: ViewSettings;
  /** The share of the render scale that auto-scaling has left. */
  scale: number;
  /** At the player's eye, as the engine packs and numbers them. */
  light: number;
  biome: number | undefined;
  /** By the pass's name. Null if the browser has no GPU timers. */
  passMs: ReadonlyMap<string, number> | null;
}

/** As `createGame`, but on a display, a save and settings that the page already has, and before the world shows. */
export async function openWorld(request: ShellRequest): Promise<ShellWorld> {
  const { display, graphics, speaker, launch, played, owner, visit, startHost } = request;
  const host = startWorld({ ...request, startHost: visit?.through(startHost) ?? startHost });
  const save = played?.save ?? null;
  const hotbar = played ? new Hotbar(played.hotbar) : null;
  const record = save?.record ?? (await visit?.arrive(host, hotbar));
  const viewer = await Viewer.open(display, host, graphics.value.settings, launch, record);
  const flying = played?.isLinked ? 'ifInAir' : (record?.player?.flying ?? 'ifInAir');
  const client = new Client({ viewer, graphics, speaker, save, hotbar, visit }, played ? flying : false);
  // A link may name another ground than the player was left on. A host that fails says so itself.
  if (launch.ground && !launch.position) client.standOnGround().catch(() => {});
  return new ShellWorld(client, owner);
}

/** Opens a world without showing it, and has it load these columns. It rejects if the world does not open. */
export async function loadUnseen(
  { startHost, opening, columns, signal }: WantedWorld,
  places: ColumnPosition[],
): Promise<void> {
  signal?.throwIfAborted();
  const host = new HostClient(startHost, { ...opening, simulationDisabled: true }, columns);
  signal?.addEventListener('abort', () => host.stop());
  try {
    await host.shape;
    for (const { x, z } of places) await host.ask('read', [x * 16, 0, z * 16]);
  } finally {
    host.stop();
  }
}

/** A `Game`, and the little that whoever opened it must do in `createGame`'s place. */
export class ShellWorld {
  readonly game: Game;
  readonly canvas: HTMLCanvasElement;
  readonly status: Store<ViewStatus>;
  /** Aborts when the world is closed or has failed. */
  readonly signal: AbortSignal;
  /** Where the devices' actions go that are the player's. */
  readonly controls: Controlled;
  private isPlaying = false;

  constructor(
    private readonly client: Client,
    owner: GameOwner,
  ) {
    const { play, view, viewer } = client;
    const useResourcePacks: Game['useResourcePacks'] = async (urls) =>
      owner.useResourcePacks(readTexts('resourcePacks', urls));
    this.game = gameApi(client, { ...owner, ...mediaApi(client), useResourcePacks });
    this.canvas = viewer.display.canvas;
    this.status = view.status;
    this.signal = view.signal;
    this.controls = play.controls;
  }

  /** The day runs only in play. Behind a menu, slow frames come seldom. During a long change, a held button edits nothing. */
  setMode({ isPlaying = false, isBehindMenu = false, isChanging = false }): void {
    const { play, view, scriptEvents } = this.client;
    play.advanceTo(performance.now());
    play.dayRuns = isPlaying;
    play.isEditorFree = !isChanging;
    view.loop.isBehindMenu = isBehindMenu;
    if (isPlaying === this.isPlaying) return;
    this.isPlaying = isPlaying;
    scriptEvents.emit('controls', { isPlaying });
  }

  /** What a joined world has in place of a save's record and its list of edited columns. */
  get joined(): Pick<JoinedWorld, 'record' | 'edited'> | undefined {
    return this.client.viewer.host.visit;
  }

  /** The player's, as a save keeps it, even while the camera is detached. */
  get place(): Place {
    return placeOfPlayer(this.client.play);
  }

  /** A sentence on what is too far off to be drawn of a schematic, or ''. */
  get leftOut(): string {
    const { shape, scene, settings } = this.client.viewer;
    return describeLeftOut(shape.subject, scene.focus ?? scene.camera.position, settings.viewDistance, false);
  }

  get packPlace(): PackPlace {
    const { viewer, view } = this.client;
    return placeOf(viewer, view.graphics.value.settings);
  }

  afterFrames(count: number): Promise<void> {
    const { view } = this.client;
    return view.until(() => view.loop.draws && count-- <= 0);
  }

  /** The passes are timed from the first call until one with `timesPasses` false. */
  diagnose(timesPasses = true): Diagnostics {
    const { viewer, view, play } = this.client;
    const { nearby, settings, renderer } = viewer;
    const { position } = play.player.pose;
    renderer.timers.isOn = timesPasses;
    const passMs = renderer.timers.isAvailable ? renderer.timers.smoothedMs : null;
    return {
      settings,
      scale: view.loop.scale,
      light: nearby.lightAround(position),
      biome: nearby.biomeAt(position),
      passMs,
    };
  }

  /** Hands the save all that there is, without waiting for the disk. */
  async flush(): Promise<void> {
    await this.client.autosave?.flush();
  }

  /** Resolves once all is on disk, or with false as soon as that fails. */
  async saveAll(): Promise<boolean> {
    return this.client.autosave?.saveAll() ?? true;
  }

  /** Whatever has not been flushed is lost. */
  close(): void {
    this.client.close();
  }
}
