import { lookDirection, type Pose } from '../../core/camera';
import type { Vec3 } from '../../core/coordinates';
import type { Gpu } from '../../gl/context';
import type { Geometry } from '../runner/pass';
import type { Scene } from '../scene';
import { DrawList } from './draw-list';
import type { Frustum } from './frustum';
import type { QuadRange } from './quad-arenas';
import { addCutouts, addOpaque } from './section-layout';
import { ShadowCasters } from './shadow-casters';
import type { ResidentSection, TerrainStore } from './terrain-store';
import { VisibleSections } from './visible-sections';

/** See `DrawList`. Their vertices take about as long on integrated graphics as a draw does to issue. */
const BRIDGED_QUADS = 48;
/** Without perspective, every ray is as one from this many blocks behind the eye. */
const INFINITELY_FAR = 1e6;

function farBehind({ position, yaw, pitch }: Pose): Vec3 {
  return lookDirection(yaw, pitch).map((forward, axis) => position[axis] - forward * INFINITELY_FAR) as Vec3;
}

function addDecorations(list: DrawList, { decorations }: ResidentSection): void {
  for (let index = 0; index < decorations.length; index++) {
    const range = decorations[index].shown;
    if (range) list.add(range);
  }
}

/** Chooses, each frame, the quads that the camera and each shadow layer draw. */
export class TerrainDraws {
  readonly visible = new VisibleSections();
  readonly casters: ShadowCasters;
  readonly geometries: Record<
    'opaqueTerrain' | 'cutoutTerrain' | 'decorations' | 'translucentTerrain' | 'opaqueCasters' | 'cutoutCasters',
    Geometry
  >;

  private readonly opaque = new DrawList('byArena', BRIDGED_QUADS);
  private readonly cutout = new DrawList('byArena');
  private readonly decorations = new DrawList('byArena');
  private readonly translucent = new DrawList('exact');

  constructor(
    gpu: Gpu,
    vertexArray: WebGLVertexArrayObject,
    private readonly store: TerrainStore,
  ) {
    this.casters = new ShadowCasters(store);
    const asGeometry = (lists: DrawList[]): Geometry => DrawList.asGeometry(gpu, vertexArray, lists);
    this.geometries = {
      opaqueTerrain: asGeometry([this.opaque]),
      cutoutTerrain: asGeometry([this.cutout]),
      decorations: asGeometry([this.decorations]),
      translucentTerrain: asGeometry([this.translucent]),
      opaqueCasters: asGeometry(this.casters.opaque),
      cutoutCasters: asGeometry(this.casters.cutout),
    };
  }

  get quadsInView(): number {
    return this.opaque.quadCount + this.cutout.quadCount + this.decorations.quadCount + this.translucent.quadCount;
  }

  chooseForCamera(scene: Scene, frustum: Frustum, viewDistance: number, occludes: boolean): void {
    const { visible, opaque, cutout, decorations, translucent } = this;
    const { position } = scene.camera;
    const eye = scene.orthographicRadius > 0 ? farBehind(scene.camera) : position;
    if (scene.focus) visible.updateAround(this.store, scene.focus, position, eye, frustum, viewDistance);
    else visible.update(this.store, eye, frustum, viewDistance, occludes);
    for (const section of this.store.preview) visible.addIfInView(section, position, frustum);
    opaque.clear();
    cutout.clear();
    decorations.clear();
    translucent.clear();

    for (let index = 0; index < visible.count; index++) {
      const section = visible.sections[index];
      let faces = 0;
      for (let axis = 0; axis < 3; axis++) {
        const offset = eye[axis] - section.position[axis] * 16;
        faces |= (Number(offset < 16) | (Number(offset > 0) << 1)) << (axis * 2);
      }
      // Only the cutout pass can drop pixels, which a column must while it dissolves.
      addOpaque(section.column.share < 1 ? cutout : opaque, section, faces);
      addCutouts(cutout, section);
      addDecorations(decorations, section);
    }
    for (let index = visible.translucentCount - 1; index >= 0; index--) {
      const section = visible.translucent[index];
      this.store.sortForEye(section, eye);
      translucent.add(section.translucent as QuadRange);
    }
  }
}
