import { lookDirection, type Pose } from '../../core/camera';
import { isWithinViewDistance, toSection, type Vec3 } from '../../core/coordinates';
import { facesLitBy } from '../../core/faces';
import { lowestBit } from '../../core/math';
import type { Gpu } from '../../gl/context';
import { QuadGroup } from '../../meshing/quad-record';
import { MAX_SHADOW_LAYERS, type ShadowProjection } from '../frame/shadow-projection';
import type { Geometry } from '../runner/pass';
import type { Scene } from '../scene';
import { ColumnSpans } from './column-spans';
import { DrawList } from './draw-list';
import type { Frustum } from './frustum';
import type { ResidentSection, TerrainStore } from './terrain-store';
import { VisibleSections } from './visible-sections';

/** Without perspective, every ray is as one from this many blocks behind the eye. */
const INFINITELY_FAR = 1e6;

function farBehind({ position, yaw, pitch }: Pose): Vec3 {
  return lookDirection(yaw, pitch).map((forward, axis) => position[axis] - forward * INFINITELY_FAR) as Vec3;
}

export function addOpaque(list: DrawList, { solid, groupStarts }: ResidentSection, faces: number): void {
  list.addGroups(solid, groupStarts, faces | (1 << QuadGroup.opaqueUnaligned));
}

export function addCutouts(list: DrawList, { solid, groupStarts }: ResidentSection): void {
  list.addGroups(solid, groupStarts, 1 << QuadGroup.cutout);
}

function addDecorations(list: DrawList, { decorations }: ResidentSection): void {
  for (let index = 0; index < decorations.length; index++) {
    const range = decorations[index].shown;
    if (range) list.add(range.arena, range.start, range.count);
  }
}

/** Chooses, each frame, the quads that the camera and each shadow layer draw. */
export class TerrainDraws {
  readonly visible = new VisibleSections();
  readonly geometries: Record<
    'opaqueTerrain' | 'cutoutTerrain' | 'decorations' | 'translucentTerrain' | 'opaqueCasters' | 'cutoutCasters',
    Geometry
  >;

  private readonly spans = new ColumnSpans();
  private readonly opaque = new DrawList('byArena');
  private readonly cutout = new DrawList('byArena');
  private readonly decorations = new DrawList('byArena');
  private readonly translucent = new DrawList('exact');
  private readonly opaqueCasters = Array.from({ length: MAX_SHADOW_LAYERS }, () => new DrawList('byArena'));
  private readonly cutoutCasters = Array.from({ length: MAX_SHADOW_LAYERS }, () => new DrawList('byArena'));

  constructor(
    gpu: Gpu,
    vertexArray: WebGLVertexArrayObject,
    private readonly store: TerrainStore,
  ) {
    const asGeometry = (lists: DrawList[]): Geometry => DrawList.asGeometry(gpu, vertexArray, lists);
    this.geometries = {
      opaqueTerrain: asGeometry([this.opaque]),
      cutoutTerrain: asGeometry([this.cutout]),
      decorations: asGeometry([this.decorations]),
      translucentTerrain: asGeometry([this.translucent]),
      opaqueCasters: asGeometry(this.opaqueCasters),
      cutoutCasters: asGeometry(this.cutoutCasters),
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
    for (let index = visible.count - 1; index >= 0; index--) {
      const section = visible.sections[index];
      if (!section.translucent) continue;
      this.store.sortForEye(section, eye);
      translucent.add(section.translucent.arena, section.translucent.start, section.translucent.count);
    }
  }

  /** A caster need not be in view itself: it counts if its shadow can fall anywhere in view. */
  chooseCasters(scene: Scene, frustum: Frustum, viewDistance: number, shadows: ShadowProjection): void {
    const centre = scene.focus ?? scene.camera.position;
    for (let layer = 0; layer < MAX_SHADOW_LAYERS; layer++) {
      this.opaqueCasters[layer].clear();
      this.cutoutCasters[layer].clear();
    }
    const litFaces = facesLitBy(shadows.lightTravel);

    const { spans, store } = this;
    const { minSection, sectionCount } = store.range;
    const centreX = toSection(centre[0]);
    const centreZ = toSection(centre[2]);
    spans.aim(frustum, scene.camera.position, centreX, centreZ, shadows.lightTravel);
    for (let z = -viewDistance; z <= viewDistance; z++) {
      for (let x = -viewDistance; x <= viewDistance; x++) {
        if (!isWithinViewDistance(x, z, viewDistance)) continue;
        spans.find(x, z, minSection, minSection + sectionCount - 1);
        const column = spans.lowest <= spans.highest && store.column(centreX + x, centreZ + z);
        if (!column) continue;
        for (const section of scene.focus ? column.sections : column.sunlit) {
          const y = section.position[1];
          if (section.solid && y >= spans.lowest && y <= spans.highest)
            this.addCaster(section, litFaces, centre, shadows);
        }
      }
    }
    for (const section of store.preview) this.addCaster(section, litFaces, centre, shadows);
  }

  private addCaster(section: ResidentSection, litFaces: number, centre: Vec3, shadows: ShadowProjection): void {
    for (let layers = shadows.layersNeeding(section.position, centre); layers !== 0; layers &= layers - 1) {
      addOpaque(this.opaqueCasters[lowestBit(layers)], section, litFaces);
      addCutouts(this.cutoutCasters[lowestBit(layers)], section);
    }
  }
}
