import type { ServerGame } from '../../../api/server-game';
import { readSoundOptions } from '../../../client/audio/read-sound';
import { refuse } from '../../../core/parse';
import { readRecipe } from '../../../engine/sound/read-recipe';
import type { Room } from '../../../net/server/room';
import { toBytes } from '../../../protocol/network/wire';

const MAX_URL_CHARACTERS = 2000;

/** A sound is over in a moment, so a client that is behind is not sent it. */
export function serverSounds(room: Room): ServerGame['playSound'] {
  const checked = new WeakSet<object>();
  return async (sound, options = {}) => {
    const { position, range, volume, pitch } = readSoundOptions(options);
    if (typeof sound === 'string') {
      if (sound.length > MAX_URL_CHARACTERS) refuse('sound', `a URL of up to ${MAX_URL_CHARACTERS} characters`, sound);
    } else if (!checked.has(sound)) {
      readRecipe('sound', sound);
      checked.add(sound);
    }
    const hearers = [...room.members].filter((member) => {
      if (member.connection.isCongested) return false;
      const feet = room.entities.playerOf(member)?.position;
      return !position || (feet && Math.hypot(...position.map((at, axis) => at - feet[axis])) < range);
    });
    if (hearers.length === 0) return false;
    const placed = { volume, pitch, ...(position && { position, range }) };
    const bytes = toBytes({ type: 'sound', json: JSON.stringify(sound), options: placed });
    for (const { connection } of hearers) connection.send(bytes);
    return true;
  };
}
