import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { strToU8 } from 'fflate';
import type { PackPlan, PlanRequest, ShaderPackFiles } from '../../src/compat/shader-packs/describe/plan';
import { planPack } from '../../src/compat/shader-packs/describe/plan-pack';

export const STARTER_PACK = 'src/apps/web/public/examples/sunhewn-starter';

export type PackTexts = Record<string, string | Uint8Array>;

export function shaderPack(texts: PackTexts): ShaderPackFiles {
  const files = Object.entries(texts).map(
    ([path, text]) => [path, typeof text === 'string' ? strToU8(text) : text] as const,
  );
  return { name: 'test', files: new Map(files) };
}

export function shaderPackIn(folder: string): ShaderPackFiles {
  const root = join(folder, 'shaders');
  const paths = readdirSync(root, { recursive: true, encoding: 'utf8' }).filter((path) =>
    statSync(join(root, path)).isFile(),
  );
  return { name: basename(folder), files: new Map(paths.map((path) => [path, readFileSync(join(root, path))])) };
}

const prelude = { vertexPrelude: '' };

/** Its code has no prelude, so it is to be read and not compiled. */
export function planOf(pack: ShaderPackFiles, request: Partial<PlanRequest> = {}): PackPlan {
  return planPack(pack, {
    values: {},
    dimension: 'overworld',
    hasFarTerrain: false,
    hasNormalMaps: false,
    preludes: { screen: prelude, terrain: prelude, entity: prelude, far: prelude },
    limits: { drawBuffers: 4, samplers: 16, textureSize: 4096 },
    ...request,
  });
}
