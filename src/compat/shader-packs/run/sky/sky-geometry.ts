import { mat4 } from 'gl-matrix';
import type { Gpu } from '../../../../render/gl/context';
import { MeshBuffer } from '../../../../render/mesh-buffer';
import type { PackCamera } from '../uniforms/pack-camera';
import { Transform } from '../uniforms/transform';
import { CLOUD_CELL_BLOCKS, CloudMesh } from './cloud-mesh';
import { paintClouds } from './sky-art';
import { endSkyMesh, horizonMesh, moonMesh, skyPlaneMesh, starMesh, sunMesh, sunriseMesh } from './sky-meshes';

/** In the heights that packs are given. */
export const CLOUD_HEIGHT = 192.33;
const CLOUD_BLOCKS_PER_SECOND = 0.6;

const NAMES = ['horizon', 'skyPlane', 'sunrise', 'sun', 'moon', 'stars', 'endSky', 'clouds'] as const;

/** The sky's meshes on the GPU, each made again only when what it depends on has changed. */
export class SkyGeometry {
  readonly geometries: Record<(typeof NAMES)[number], MeshBuffer>;
  readonly cloudTransform = new Transform();
  readonly sunriseTransform = new Transform();
  private readonly madeFor: Partial<Record<(typeof NAMES)[number], number>> = {};
  private readonly placed = mat4.create();
  private clouds: CloudMesh | undefined;

  constructor(gpu: Gpu) {
    this.geometries = Object.fromEntries(NAMES.map((name) => [name, new MeshBuffer(gpu)])) as typeof this.geometries;
  }

  update(camera: PackCamera, seconds: number, moonPhase: number, isMorning: boolean, hasClouds: boolean): void {
    const { far, cameraPosition, gbufferModelView, gbufferProjection } = camera.uniforms;
    this.refresh('horizon', far, () => horizonMesh(Math.min(far, 256)));
    this.refresh('skyPlane', 0, skyPlaneMesh);
    this.refresh('sunrise', 0, sunriseMesh);
    this.refresh('sun', 0, sunMesh);
    this.refresh('moon', moonPhase, () => moonMesh(moonPhase));
    this.refresh('stars', 0, starMesh);
    this.refresh('endSky', 0, endSkyMesh);
    this.sunriseTransform.set(mat4.rotateY(this.placed, gbufferModelView, isMorning ? 0 : Math.PI), gbufferProjection);
    if (!hasClouds) return;

    const x = cameraPosition[0] + seconds * CLOUD_BLOCKS_PER_SECOND;
    const cellX = Math.floor(x / CLOUD_CELL_BLOCKS);
    const cellZ = Math.floor(cameraPosition[2] / CLOUD_CELL_BLOCKS);
    this.refresh('clouds', cellX * 0x10000 + cellZ, () =>
      (this.clouds ??= new CloudMesh(paintClouds())).centreOn(cellX, cellZ),
    );
    mat4.translate(this.placed, gbufferModelView, [
      cellX * CLOUD_CELL_BLOCKS - x,
      CLOUD_HEIGHT - cameraPosition[1],
      cellZ * CLOUD_CELL_BLOCKS - cameraPosition[2],
    ]);
    this.cloudTransform.set(this.placed, gbufferProjection);
  }

  dispose(): void {
    for (const name of NAMES) this.geometries[name].dispose();
  }

  private refresh(name: (typeof NAMES)[number], key: number, make: () => Parameters<MeshBuffer['upload']>[0]): void {
    if (this.madeFor[name] === key) return;
    this.madeFor[name] = key;
    this.geometries[name].upload(make());
  }
}
