import { lookDirection } from '../../core/camera';
import { Store } from '../../core/store';
import { raycast } from '../../physics/raycast';
import type { CameraKind, Launch } from '../../protocol/launch';
import { SCENE_MESHES } from '../../render/scene';
import type { Viewer } from '../viewer';
import { PhotoCamera } from './photo-camera';

/** An orbit is about what the player was looking at, or else about a point this far ahead. */
const FURTHEST_TARGET_BLOCKS = 32;

export interface PhotoState {
  camera: CameraKind;
  /** The highest layer that shows. */
  slice: number | undefined;
  clearsBackground: boolean;
}

/** How a picture is set up, whoever takes it: photo mode, `sunhewn render` or an embedded view. */
export class Photo extends Store<PhotoState> {
  readonly camera: PhotoCamera;

  /** It frames a stage's build, unless it is given a position. Anywhere else it starts from the scene's camera. */
  constructor(
    private readonly viewer: Viewer,
    launch: Pick<Launch, 'camera' | 'slice' | 'clearsBackground' | 'position' | 'yaw' | 'pitch'>,
    aspect: number,
    /** One that an earlier `Photo` of this world made. */
    camera?: PhotoCamera,
  ) {
    const { subject } = viewer.shape;
    const frames = subject !== null && !launch.position;
    super({
      camera: launch.camera ?? (frames ? 'orbit' : 'free'),
      slice: launch.slice,
      clearsBackground: launch.clearsBackground ?? false,
    });
    const { position, yaw, pitch } = viewer.scene.camera;
    const hit = raycast(viewer.nearby, position, lookDirection(yaw, pitch), FURTHEST_TARGET_BLOCKS);
    this.camera =
      camera ??
      new PhotoCamera(structuredClone(viewer.scene.camera), Math.max(hit?.distance ?? FURTHEST_TARGET_BLOCKS, 4));
    this.camera.kind = this.value.camera;
    if (frames && !camera) this.camera.frame(subject, aspect, launch);
  }

  /** Call before each frame. */
  arrange(): void {
    const { viewer, camera } = this;
    const { scene, settings, shape } = viewer;
    const { slice, clearsBackground } = this.value;
    camera.kind = this.value.camera;
    camera.aim(scene, settings.fov);
    scene.clearsBackground = clearsBackground;
    scene.heldLight = 0;
    for (const name of SCENE_MESHES) scene.meshes[name].clear();
    // The stage goes with the sky.
    const minY = clearsBackground && shape.subject ? 0 : -Infinity;
    viewer.slice = slice === undefined && minY === -Infinity ? undefined : { minY, maxY: slice ?? Infinity };
    viewer.follow(scene.camera);
  }

  /** Puts the scene back as a player sees it. */
  end(): void {
    Object.assign(this.viewer.scene, { focus: null, orthographicRadius: 0, clearsBackground: false });
    this.viewer.slice = undefined;
  }
}
