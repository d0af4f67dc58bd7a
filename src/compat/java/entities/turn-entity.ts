import type { Vec3 } from '../../../core/coordinates';
import type { MinecraftEntity } from '../../../engine/world/minecraft-entity';
import { byte, double, float, readTree, type TagTree, writeTree } from '../nbt/tag-tree';
import { currentId } from '../stored-tags';
import { type Turn, turnDirection, turnPoint } from '../turn-state';
import { DIRECTIONS, Hanging } from './hanging';
import { movePlaces, setAnchor, withRiders } from './move-entity';

function turnYaw(tags: TagTree, { quarterTurns, mirrors }: Turn): void {
  const [yaw, pitch] = tags.numbers('Rotation', 2) ?? [0, 0];
  const turned = ((mirrors ? -yaw : yaw) + quarterTurns * 90) % 360;
  tags.set('Rotation', [float(turned < 0 ? turned + 360 : turned + 0), float(pitch)]);
}

/** An armour stand's limbs change sides. What it holds does too, so that a raised sword stays raised. */
function mirrorPose(tags: TagTree): void {
  const pose = tags.compound('Pose');
  // Minecraft leaves out a limb that is at rest, and the two sides' rests are nearly each other's mirror image.
  const limbs = [...(pose?.keys() ?? [])].map((name) => [name, pose?.numbers(name, 3)] as const);
  pose?.clear();
  for (const [name, angles] of limbs) {
    const other = name.replace(/Left|Right/, (side) => (side === 'Left' ? 'Right' : 'Left'));
    if (angles) pose?.set(other, [angles[0], 0 - angles[1], 0 - angles[2]].map(float));
  }
  tags.list('HandItems').reverse();
  const equipment = tags.compound('equipment');
  const [main, off] = [equipment?.take('mainhand'), equipment?.take('offhand')];
  equipment?.put('mainhand', off).put('offhand', main);
}

/** A display's own transformation is applied before its yaw, so only a mirror changes it. */
function mirrorDisplay(tags: TagTree, id: string): void {
  const transformation = tags.compound('transformation');
  const flip = (name: string, signs: number[]): void => {
    const values = transformation?.numbers(name, signs.length);
    if (values)
      transformation?.set(
        name,
        values.map((value, index) => float(value * signs[index] + 0)),
      );
  };
  flip('translation', [-1, 1, 1]);
  for (const name of ['left_rotation', 'right_rotation']) flip(name, [1, -1, -1, 1]);
  // Items and text are drawn about their middle, but a block from its corner, so it must now reach the other way.
  const [scale, translation] = ['scale', 'translation'].map((name) => transformation?.numbers(name, 3));
  const [left, right] = ['left_rotation', 'right_rotation'].map((name) => transformation?.numbers(name, 4));
  if (id !== 'minecraft:block_display' || !scale || !translation || !left || !right) return;
  const edge = rotate(
    rotate([1, 0, 0], right).map((part, axis) => part * scale[axis]),
    left,
  );
  transformation?.set(
    'translation',
    translation.map((part, axis) => float(part - edge[axis])),
  );
}

function rotate([x, y, z]: number[], [i, j, k, w]: number[]): number[] {
  const [a, b, c] = [2 * (j * z - k * y), 2 * (k * x - i * z), 2 * (i * y - j * x)];
  return [x + w * a + j * c - k * b, y + w * b + k * a - i * c, z + w * c + i * b - j * a];
}

/** `ItemRotation` counts eighths of a turn clockwise, as seen from the front, but a map takes each for a quarter. */
function turnFramedItem(tags: TagTree, facing: Vec3, { quarterTurns, mirrors }: Turn): void {
  const item = tags.compound('Item');
  if (!item) return;
  const stepsPerQuarter = item.string('id') === 'minecraft:filled_map' ? 1 : 2;
  const steps = (tags.number('ItemRotation') ?? 0) * (mirrors ? -1 : 1);
  tags.set('ItemRotation', byte((steps + facing[1] * quarterTurns * stepsPerQuarter) & 7));
}

/** Where it goes when a box of `size` is turned, as `turnBuild` does it. */
export function turnEntity(entity: MinecraftEntity, size: Vec3, turn: Turn): MinecraftEntity {
  if (!turn.mirrors && (turn.quarterTurns & 3) === 0) return entity;
  const tree = readTree(entity.nbt);
  const position = turnPoint(entity.position, size, turn);
  const hanging = Hanging.of(tree, entity.id, entity.dataVersion);
  for (const tags of withRiders(tree)) {
    const id = tags === tree ? entity.id : currentId(tags.string('id') ?? '');
    movePlaces(tags, (point) => turnPoint(point, size, turn));
    // A frame on a floor or a ceiling has no yaw.
    if (!hanging?.facing[1]) turnYaw(tags, turn);
    const motion = tags.numbers('Motion', 3);
    if (motion) tags.set('Motion', turnDirection(motion as Vec3, turn).map(double));
    const shulkerFace = DIRECTIONS[tags.number('AttachFace') ?? -1] as Vec3 | undefined;
    if (shulkerFace)
      tags.set('AttachFace', byte(DIRECTIONS.map(String).indexOf(`${turnDirection(shulkerFace, turn)}`)));
    if (turn.mirrors && id === 'minecraft:armor_stand') mirrorPose(tags);
    if (turn.mirrors) mirrorDisplay(tags, id);
  }
  if (hanging) {
    turnFramedItem(tree, hanging.facing, turn);
    hanging.facing = turnDirection(hanging.facing, turn);
    // A mirror moves a painting of even width to the other of its two middle cells.
    setAnchor(tree, hanging.cellAround(position));
  }
  return { ...entity, position, nbt: writeTree(tree) };
}
