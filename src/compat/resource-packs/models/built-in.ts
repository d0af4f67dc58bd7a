import type { Model, ModelElement, Rotation, Turns } from '../../../engine/blocks/model';
import { mapFaces } from './faces';

/** `Turns` as rotations, of which an element may have any number. */
export function asRotations({ turnsX = 0, turnsY = 0, turnsZ = 0 }: Turns): Rotation[] {
  const axes = ['x', 'y', 'z'] as const;
  return [turnsX, turnsY, turnsZ].flatMap((turns, axis): Rotation[] =>
    turns % 4 === 0 ? [] : [{ origin: [8, 8, 8], axis: axes[axis], degrees: -90 * turns }],
  );
}

/** The elements of one of Sunhewn's models, each complete in itself and free to be given turns. `then` moves them on. */
export function looseElements(model: Model, then: Rotation[] = []): ModelElement[] {
  return model.elements.map((element) => {
    const { box, faces, rotation = [] } = element;
    const rotations = [rotation, asRotations(element), asRotations(model), then].flat();
    return mapFaces({ box, faces, rotation: rotations.length > 0 ? rotations : undefined }, (face) => ({
      ...face,
      texture: model.textures?.[face.texture] ?? face.texture,
      tint: face.tint === 'none' ? undefined : face.tint,
    }));
  });
}
