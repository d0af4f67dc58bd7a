// Adds depth of field to either built-in pipeline. See docs/engine/rendering.md.
import { byName, type FrameGraph, type Pass, type TargetSpec } from '../graph/pass';
import blurSource from './blur.frag.glsl?raw';
import circleOfConfusion from './circle-of-confusion.glsl?raw';
import measureTilesSource from './measure-tiles.frag.glsl?raw';
import spreadTilesSource from './spread-tiles.frag.glsl?raw';
import weighSource from './weigh.frag.glsl?raw';

/** The foreground's blur is looked for in squares of this many pixels. */
const LENS_TILE_PIXELS = 16;

const TARGETS: Record<string, TargetSpec> = {
  lensLight: { format: 'RGBA16F', smooth: true, mipmaps: true },
  lensCircles: { format: 'RG16F', smooth: true, mipmaps: true },
  lensTiles: { format: 'R16F', size: 1 / LENS_TILE_PIXELS },
  lensReach: { format: 'R16F', size: 1 / LENS_TILE_PIXELS, smooth: true },
};

export function addTo(graph: FrameGraph): FrameGraph {
  const { FORWARD, HAS_TAA } = graph.defines;
  const [picture, sceneDepth] = FORWARD ? ['displayColor', 'displayDepth'] : ['sceneColor', 'sceneDepth'];
  const reads = { picture, sceneDepth, ...byName(...Object.keys(TARGETS)) };
  // TAA averages the taps of several frames.
  const defines = { LENS_TILE_PIXELS, LENS_TAPS: HAS_TAA ? 24 : 64 };
  const added = [
    { name: 'lensWeigh', fragment: weighSource, writes: ['lensLight', 'lensCircles'] },
    { name: 'lensTiles', fragment: measureTilesSource, writes: ['lensTiles'] },
    { name: 'lensReach', fragment: spreadTilesSource, writes: ['lensReach'] },
    { name: 'lensBlur', fragment: blurSource, writes: [picture] },
  ].map((pass): Pass => ({ ...pass, timedAs: 'lens', phase: 'composite', reads, defines }));
  // Before TAA, while each pixel's colour and depth are of the same point.
  const before = graph.passes.findIndex(({ name }) => name === (FORWARD ? 'final' : 'taa'));
  return {
    ...graph,
    passes: graph.passes.toSpliced(before, 0, ...added),
    targets: { ...graph.targets, ...TARGETS },
    library: { ...graph.library, 'circle-of-confusion.glsl': circleOfConfusion },
  };
}
