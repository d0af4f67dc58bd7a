import { lookDirection } from '../../core/camera';
import type { Vec3 } from '../../core/coordinates';
import type { Gpu } from '../gl/context';
import type { Geometry } from '../graph/pass';
import type { Scene } from '../scene';
import { DETAIL_DISTANCES, liesBeyond, NO_END } from './detail-distances';
import { DrawList } from './draw-list';
import type { Frustum } from './frustum';
import { addDistantCutout, addOpaque } from './section-layout';
import { ShadowCasters } from './shadow-casters';
import type { ResidentSection, TerrainStore } from './terrain-store';
import { ViewLeeway } from './view-leeway';
import { VisibleSections } from './visible-sections';

/** See `DrawList`. It grows with the sections in view, since a view of few has draws to spare. */
const BRIDGED_QUADS_A_SECTION = 1 / 3;
const MAX_BRIDGED_QUADS = 200;
/** Without perspective, every ray is as one from this many blocks behind the eye. */
const INFINITELY_FAR = 1e6;

function eyeOf({ camera: { position, yaw, pitch }, orthographicRadius }: Scene): Vec3 {
  return orthographicRadius > 0 ? farBehind(position, lookDirection(yaw, pitch)) : position;
}

function farBehind(position: Vec3, forward: Vec3): Vec3 {
  return position.map((place, axis) => place - forward[axis] * INFINITELY_FAR) as Vec3;
}

function addDecorations(list: DrawList, { decorations }: ResidentSection): void {
  for (let index = 0; index < decorations.length; index++) list.add(decorations[index].shown);
}

/** Chooses the quads that the camera and each shadow layer draw. */
export class TerrainDraws {
  readonly visible = new VisibleSections();
  readonly leeway = new ViewLeeway();
  readonly casters: ShadowCasters;
  /** See `FrameGraph.dropsDistantDetail`. Set it before `needsChoosing`. */
  dropsDetail = false;
  /** See the frame's uniform. Set it before `needsChoosing`. */
  leafHolesEnd = NO_END;
  readonly geometries: Record<
    'opaqueTerrain' | 'cutoutTerrain' | 'decorations' | 'translucentTerrain' | 'opaqueCasters' | 'cutoutCasters',
    Geometry
  >;

  private readonly opaque = new DrawList('byArena');
  private readonly cutout = new DrawList('byArena');
  private readonly decorations = new DrawList('byArena');
  private readonly translucent = new DrawList('exact');
  private readonly decorated: ResidentSection[] = [];
  /** What the camera's last choice was made for. */
  private revision = -1;
  private occludes = true;
  private droppedDetail = false;
  private chosenHolesEnd = NO_END;

  constructor(
    gpu: Gpu,
    vertexArray: WebGLVertexArrayObject,
    private readonly store: TerrainStore,
  ) {
    this.casters = new ShadowCasters(store, this.leeway);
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

  /**
   * Call once a frame, before `chooseForCamera`. Returns whether that must be called, or else the last choice holds.
   * With `isExact`, the frame must show all that has arrived.
   */
  needsChoosing(scene: Scene, frustum: Frustum, viewDistance: number, occludes: boolean, isExact: boolean): boolean {
    const { leeway, store } = this;
    const { position } = scene.camera;
    const { minSection, sectionCount } = store.range;
    const height = Math.abs(position[1] - (minSection * 16 + sectionCount * 8)) + sectionCount * 8;
    const furthest = Math.sqrt(((viewDistance + 1) * 16) ** 2 + height * height);
    const mayHold = !isExact && !scene.focus && store.preview.length === 0;
    const isSameWorld = store.revision === this.revision && occludes === this.occludes && !this.visible.seesWithheld;
    const isSameDetail = this.dropsDetail === this.droppedDetail && this.leafHolesEnd === this.chosenHolesEnd;
    if (leeway.follow(position, frustum, furthest) && mayHold && isSameWorld && isSameDetail) return false;
    leeway.renew(frustum, mayHold);
    return true;
  }

  chooseForCamera(scene: Scene, frustum: Frustum, viewDistance: number, occludes: boolean): void {
    const { visible, opaque, cutout, translucent, decorated, leeway, store } = this;
    const { position } = scene.camera;
    const eye = eyeOf(scene);
    if (scene.focus) visible.updateAround(store, scene.focus, position, eye, frustum, viewDistance);
    else visible.update(store, eye, frustum, viewDistance, occludes, leeway);
    for (const section of store.preview) visible.addIfInView(section, position, frustum);
    this.revision = store.revision;
    this.occludes = occludes;
    this.droppedDetail = this.dropsDetail;
    this.chosenHolesEnd = this.leafHolesEnd;
    // A view from outside shows everything at one size, so it loses no detail.
    const dropsDetail = this.dropsDetail && !scene.focus && scene.orthographicRadius === 0;
    const distantBlocks = DETAIL_DISTANCES.DISTANT_BLOCKS + Math.ceil(leeway.eyeBlocks);
    const plantBlocks = DETAIL_DISTANCES.PLANTS_END_BLOCKS + Math.ceil(leeway.eyeBlocks);
    const holesBlocks = (this.casters.leafHolesEnd = this.leafHolesEnd + Math.ceil(leeway.eyeBlocks));
    opaque.bridgedQuads = Math.min(Math.floor(visible.count * BRIDGED_QUADS_A_SECTION), MAX_BRIDGED_QUADS);
    opaque.clear();
    cutout.clear();
    translucent.clear();
    decorated.length = 0;

    for (let index = 0; index < visible.count; index++) {
      const section = visible.sections[index];
      // This holds all through the eye's section.
      let faces = 0;
      for (let axis = 0; axis < 3; axis++) {
        const offset = eye[axis] - section.position[axis] * 16;
        faces |= (Number(offset < 16) | (Number(offset >= 0) << 1)) << (axis * 2);
      }
      // The cutout pass would show the backs of a dissolving column's opaque faces.
      cutout.bridgedQuads = section.column.share < 1 ? 0 : opaque.bridgedQuads;
      if (dropsDetail && liesBeyond(section, eye, distantBlocks)) {
        addOpaque(opaque, section.distant ?? section.opaque, faces);
        addDistantCutout(cutout, section.cutout, faces, !liesBeyond(section, eye, plantBlocks));
      } else {
        // Only the cutout pass can drop pixels, which a column must while it dissolves.
        addOpaque(section.column.share < 1 ? cutout : opaque, section.opaque, faces);
        if (liesBeyond(section, eye, holesBlocks)) addDistantCutout(cutout, section.cutout, faces, true);
        else cutout.add(section.cutout);
      }
      if (section.decorations.length > 0) decorated.push(section);
      section.chosenAt = store.revision;
    }
    for (let index = visible.translucentCount - 1; index >= 0; index--)
      translucent.add(visible.translucent[index].translucent);
  }

  /** Call in every frame, for what changes within the sections that were chosen. */
  refresh(scene: Scene): void {
    const { visible, decorations, decorated } = this;
    const eye = eyeOf(scene);
    for (let index = 0; index < visible.translucentCount; index++)
      this.store.sortForEye(visible.translucent[index], eye);
    decorations.clear();
    for (let index = 0; index < decorated.length; index++) addDecorations(decorations, decorated[index]);
  }
}
