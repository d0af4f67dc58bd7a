import { vec3 } from 'gl-matrix';
import { type Bounds, boundsAround, toSection, type Vec3 } from '../../../../core/coordinates';
import type { BlockEdit } from '../../../../engine/world/world';
import type { DrawnEntity } from '../../../entities/drawn-entity';
import { FloatTable } from '../../../entities/float-table';
import { createTexture, replaceTexture, type Texture } from '../../../gl/texture';
import type { RendererParts } from '../../../render-pipeline';
import type { Scene } from '../../../scene';
import type { ResidentSection } from '../../../terrain/terrain-store';
import { BrickGrid } from './brick-grid';
import { GridBuilder } from './grid-builder';
import { BRICK_WORDS, WORDS_WIDTH } from './layout';
import { decorationQuadsOf, entityQuadsOf, type LooseQuad } from './loose-quads';
import { MeshCopy, sectionsAround } from './read-meshes';
import type { WordList } from './word-list';

const UPLOADED_ROWS = 128;

/** All that rays can meet, on the GPU. See `layout.ts`. */
export class TracedScene {
  readonly textures: Record<'tracedBricks' | 'tracedWords' | 'tracedFloats', Texture>;
  /** The grid's least corner in the world, and its size, in blocks. */
  corner: Vec3 = [0, 0, 0];
  size: Vec3 = [0, 0, 0];
  lampsLeftOut = 0;
  /** Those that no mesh shows. */
  hiddenLamps: BlockEdit[] = [];
  private readonly floats: FloatTable;
  private steps: Generator<void> | null = null;
  /** What it was last built from. */
  private sections: ResidentSection[] = [];
  private looseQuads = '';

  constructor(private readonly parts: RendererParts) {
    const { gpu } = parts;
    this.floats = new FloatTable(gpu);
    this.textures = {
      tracedBricks: createTexture(gpu, 1, 1, { format: 'RGBA32UI', slices: 1 }),
      tracedWords: createTexture(gpu, 1, 1, { format: gpu.gl.R32UI }),
      tracedFloats: this.floats.texture,
    };
  }

  get isBuilt(): boolean {
    return this.steps === null;
  }

  /** Starts to build the scene as it is now, unless it already holds that. */
  follow(scene: Scene, viewDistance: number): void {
    const { store, entities } = this.parts;
    const eye = scene.camera.position;
    const sections = sectionsAround(store, scene.focus ?? eye, viewDistance);
    const drawn = [...scene.entities].flatMap((instance) => (instance.drawn as DrawnEntity | null) ?? []);
    const posed = entities ? drawn.flatMap((entity) => entityQuadsOf(entity, entities, eye)) : [];
    const looseQuads = JSON.stringify([posed, store.decorations?.quadCount, this.hiddenLamps]);
    // An edited section is a new object.
    const isSame = sections.length === this.sections.length && sections.every((it, at) => it === this.sections[at]);
    if (isSame && looseQuads === this.looseQuads) return;
    Object.assign(this, { sections, looseQuads });
    this.steps?.return(undefined);
    this.steps = this.build(sections, posed, eye);
    this.steps.next();
  }

  buildFor(milliseconds: number): void {
    const deadline = performance.now() + milliseconds;
    while (this.steps && performance.now() < deadline) if (this.steps.next().done) this.steps = null;
  }

  dispose(): void {
    this.steps?.return(undefined);
    for (const { handle } of Object.values(this.textures)) this.parts.gpu.gl.deleteTexture(handle);
  }

  private *build(sections: ResidentSection[], posed: LooseQuad[], eye: Vec3): Generator<void> {
    const { gpu, store } = this.parts;
    const { decorations } = store;
    const loose = [...posed, ...(decorations ? sections.flatMap((it) => decorationQuadsOf(it, decorations)) : [])];
    const places = [
      ...sections.map(({ position }) => position),
      ...posed.map(({ cell }) => cell.map(toSection) as Vec3),
    ];
    // The section above is for whatever reaches up out of the highest.
    const withRoom = ([x, y, z]: Vec3): Bounds => ({ low: [x, y, z], high: [x, y + 1, z] });
    const bounds = boundsAround(places.length > 0 ? places.map(withRoom) : [withRoom([0, 0, 0])]);
    const grid = new BrickGrid(bounds);
    const meshes = new MeshCopy(gpu, sections);
    try {
      this.floats.clear();
      const builder = new GridBuilder(this.parts, grid, meshes, this.floats);
      yield;
      yield* meshes.fetch();
      const gap = ({ position }: ResidentSection): number => vec3.distance(vec3.scale([0, 0, 0], position, 16), eye);
      yield* builder.build(
        sections.toSorted((a, b) => gap(a) - gap(b)),
        loose,
        this.hiddenLamps,
      );
      yield* this.upload(grid, builder.words);
      this.lampsLeftOut = builder.lamps.leftOut;
    } finally {
      meshes.dispose();
    }
  }

  private *upload({ bricks, size, bounds }: BrickGrid, { words, length }: WordList): Generator<void> {
    const { gpu } = this.parts;
    const { gl, state } = gpu;
    const { tracedBricks, tracedWords } = this.textures;
    const [width, height, depth] = size;
    const rows = Math.ceil(length / WORDS_WIDTH);
    this.corner = bounds.low.map((section) => section * 16) as Vec3;
    this.size = size.map((count) => count * 4) as Vec3;
    this.floats.upload();
    replaceTexture(gpu, tracedBricks, width, depth, { format: 'RGBA32UI', slices: height });
    replaceTexture(gpu, tracedWords, WORDS_WIDTH, rows, { format: gl.R32UI });
    for (let y = 0; y < height; y++) {
      state.bindForUpload(tracedBricks);
      const from = y * width * depth * BRICK_WORDS;
      yield gl.texSubImage3D(
        gl.TEXTURE_3D,
        0,
        0,
        0,
        y,
        width,
        depth,
        1,
        gl.RGBA_INTEGER,
        gl.UNSIGNED_INT,
        bricks,
        from,
      );
    }
    for (let row = 0; row < rows; row += UPLOADED_ROWS) {
      state.bindForUpload(tracedWords);
      const [count, from] = [Math.min(UPLOADED_ROWS, rows - row), row * WORDS_WIDTH];
      yield gl.texSubImage2D(
        gl.TEXTURE_2D,
        0,
        0,
        row,
        WORDS_WIDTH,
        count,
        gl.RED_INTEGER,
        gl.UNSIGNED_INT,
        words,
        from,
      );
    }
  }
}
