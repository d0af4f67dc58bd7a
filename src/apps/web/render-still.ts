import { parseState } from '../../engine/blocks/states';
import { InputError } from '../../core/input-error';
import type { StartHost } from '../../protocol/host-messages';
import { resolveSettings } from '../../render/settings';
import type { StillRequest, StillResult } from '../../client/view/still-request';
import type { StartPlanner } from '../../compat/shader-packs/planner';
import { describeFindings } from '../../game/files/describe-findings';
import type { Display } from '../../client/view/display';
import { placeOf, useResourcePacks } from '../../client/game/pack-api';
import { cameraOptionsOf, wantsPhoto } from '../../client/launch';
import { packLoaders } from '../../compat/loading/pack-loaders';
import { openForShow } from '../../compat/loading/open-for-show';
import { startWorld } from '../../client/world/start-world';
import { checkLook } from '../../client/photo/check-look';
import { Photo } from '../../client/photo/photo';
import { type PictureRequest, takePng } from '../../client/photo/take-picture';
import { ColumnMemory } from '../../client/saves/column-memory';
import { Viewer } from '../../client/view/viewer';
import { inhabitStill } from './still-game';
import { loadBlocksNamed } from '../../engine/blocks/block-sets';

/** A still waits for its far terrain. In a vast world, this much of it takes seconds, and a preset's takes minutes. */
const VAST_FAR_DISTANCE = 384;

function toDataUrl(blob: Blob): Promise<string> {
  const reader = new FileReader();
  reader.readAsDataURL(blob);
  return new Promise((resolve, reject) => {
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error as Error);
  });
}

/** Sets up and loads what a request shows, for `draw`. No clock runs, so the same request gives the same pixels. */
export async function withScene<Drawn extends object>(
  display: Display,
  request: StillRequest,
  startHost: StartHost,
  startPlanner: StartPlanner,
  draw: (viewer: Viewer, photo?: Photo) => Promise<Drawn>,
): Promise<Drawn & { notes: string[] }> {
  const { launch, width, height, seconds, edits } = request;
  const settings = resolveSettings(launch.preset ?? 'high', launch.settings);
  const loaders = packLoaders(startPlanner);
  const warnings = new Set(await useResourcePacks(loaders, launch.packUrls ?? []));
  const shown = await openForShow(launch);
  const columns = new ColumnMemory(shown.columns, shown.entities);
  const host = startWorld({ startHost, opening: { ...shown.opening, simulationDisabled: true }, columns });
  const viewer = await Viewer.open(display, host, settings, launch, shown.record);
  let dropShaderPack: (() => void) | undefined;
  let photo: Photo | undefined;
  try {
    if (viewer.shape.isVast) viewer.settings = { ...settings, farDistance: VAST_FAR_DISTANCE, ...launch.settings };
    if (launch.shaderPackUrl !== undefined) {
      dropShaderPack = await loaders.applyShaderPack(
        display.renderer,
        launch.shaderPackUrl,
        launch.shaderOptions ?? {},
        placeOf(viewer),
        (note) => warnings.add(note),
      );
    }
    viewer.scene.animationSeconds = seconds;
    await loadBlocksNamed(edits?.map(({ block }) => block) ?? []);
    if (edits) await viewer.edit(edits.map(({ position, block }) => ({ position, state: parseState(block) })));
    await viewer.measureBuild();
    if (viewer.shape.subject || wantsPhoto(launch)) {
      photo = new Photo(viewer, cameraOptionsOf(launch), width / height);
      photo.arrange();
      for (const note of checkLook(viewer, photo.value, request.trace !== undefined)) warnings.add(note);
      if (photo.value.leftOut) warnings.add(photo.value.leftOut);
    }
    inhabitStill(viewer);
    viewer.follow(viewer.scene.camera);
    await viewer.loadAll(true);
    if (columns.damage.length > 0)
      throw new InputError(`${columns.damage[0]}; opening the world in the game sets it aside`);

    return { ...(await draw(viewer, photo)), notes: [...warnings, ...describeFindings(host.findings.value)] };
  } finally {
    dropShaderPack?.();
    viewer.close();
  }
}

/** Draws one settled frame. */
export async function renderStill(
  display: Display,
  request: StillRequest,
  startHost: StartHost,
  startPlanner: StartPlanner,
  task: Pick<PictureRequest, 'onProgress' | 'finishSignal'>,
): Promise<StillResult> {
  const { leftOut, notes, ...drawn } = await withScene(display, request, startHost, startPlanner, async (viewer) => {
    const { png, ...report } = await takePng(viewer, { ...request, ...task });
    return { pngDataUrl: await toDataUrl(png), ...report };
  });
  return { ...drawn, notes: leftOut ? [...notes, leftOut] : notes };
}
