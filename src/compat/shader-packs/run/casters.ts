import { isWithinViewDistance, toSection, type Vec3 } from '../../../core/coordinates';
import { ALL_FACES, facesLitBy } from '../../../core/faces';
import { SECTION_REACH } from '../../../engine/meshing/sightlines';
import type { FrameContext, RendererParts } from '../../../render/render-pipeline';
import type { Geometry } from '../../../render/graph/pass';
import { DrawList } from '../../../render/terrain/draw-list';
import { addOpaque } from '../../../render/terrain/section-layout';
import type { ResidentSection } from '../../../render/terrain/terrain-store';
import type { ShadowPlan } from '../describe/plan';

/** A pack's distortion draws a map's corners in, so it holds more than its square. */
const REACH_PAST_SQUARE = 1.5;
/** With less sky light than this at the eye, the player may be looking at the walls of a cave. */
const OPEN_SKY_LIGHT = 0.9;
/** How far off those walls still cast shadows. */
const CAVE_REACH_BLOCKS = 80;

function blocksFrom(eye: Vec3, { position }: ResidentSection): number {
  return Math.hypot(position[0] * 16 + 8 - eye[0], position[1] * 16 + 8 - eye[1], position[2] * 16 + 8 - eye[2]);
}

/** Chooses, each frame, the quads of a pack's shadow pass. */
export class Casters {
  readonly geometries: Record<'packSolidCasters' | 'packCutoutCasters' | 'packWaterCasters', Geometry>;
  private readonly solid = new DrawList('byArena');
  private readonly cutout = new DrawList('byArena');
  private readonly water = new DrawList('byArena');

  constructor(
    private readonly parts: RendererParts,
    private readonly shadow: ShadowPlan,
  ) {
    const asGeometry = (list: DrawList): Geometry => DrawList.asGeometry(parts.gpu, parts.vertexArray, [list]);
    this.geometries = {
      packSolidCasters: asGeometry(this.solid),
      packCutoutCasters: asGeometry(this.cutout),
      packWaterCasters: asGeometry(this.water),
    };
  }

  choose({ scene, settings: { viewDistance } }: FrameContext, lightTravel: Vec3): void {
    const { store } = this.parts;
    const eye = scene.camera.position;
    const centre = scene.focus ?? eye;
    const isEnclosed = scene.eyeSkyLight < OPEN_SKY_LIGHT;
    const litFaces = facesLitBy(lightTravel);
    this.solid.clear();
    this.cutout.clear();
    this.water.clear();
    for (let z = -viewDistance; z <= viewDistance; z++) {
      for (let x = -viewDistance; x <= viewDistance; x++) {
        const column =
          isWithinViewDistance(x, z, viewDistance) && store.column(toSection(centre[0]) + x, toSection(centre[2]) + z);
        if (!column) continue;
        for (const section of column.sections) {
          if (!section) continue;
          // The ground above a cave may lie outside the map, and then only the back of its roof keeps the sun out.
          const isCave = isEnclosed && blocksFrom(eye, section) < CAVE_REACH_BLOCKS;
          if (section.skyLit || scene.focus || isCave)
            this.add(section, eye, lightTravel, isCave ? ALL_FACES : litFaces);
        }
      }
    }
    for (const section of store.preview) this.add(section, eye, lightTravel, litFaces);
  }

  private add(section: ResidentSection, eye: Vec3, travel: Vec3, faces: number): void {
    const { distance, distanceRenderMul, isCulled } = this.shadow;
    const x = section.position[0] * 16 + 8 - eye[0];
    const y = section.position[1] * 16 + 8 - eye[1];
    const z = section.position[2] * 16 + 8 - eye[2];
    const along = x * travel[0] + y * travel[1] + z * travel[2];
    if (Math.sqrt(x * x + y * y + z * z - along * along) > distance * REACH_PAST_SQUARE + 16) return;
    if (distanceRenderMul > 0 && Math.max(Math.abs(x), Math.abs(z)) > distance * distanceRenderMul + 8) return;
    if (isCulled && !this.parts.frustum.mayContain(x, y, z, SECTION_REACH, travel)) return;

    addOpaque(this.solid, section.opaque, faces);
    this.cutout.add(section.cutout);
    this.water.add(section.translucent);
  }
}
