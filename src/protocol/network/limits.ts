// What a server takes from a client. An honest client keeps within these by itself. See docs/engine/networking.md.

export const MAX_FRAME_BYTES = 2_000_000;
/** Numbers, strings, keys and so on, in one message. */
export const MAX_MESSAGE_VALUES = 50_000;
/** Of requests that have not been answered. */
export const MAX_OPEN_REQUESTS = 128;
export const MAX_WATCHED_COLUMNS = 12_000;
/** Of columns that far terrain has asked for and not been sent. */
export const MAX_OPEN_FETCHES = 256;
/** Of the column records of one paste. */
export const MAX_UPLOAD_BYTES = 32_000_000;
export const MAX_UPLOAD_COLUMNS = 10_000;
export const MAX_NAME_CHARACTERS = 24;
export const MAX_CHAT_CHARACTERS = 500;
/** Of a game's own message: its name, and its data as JSON. */
export const MAX_MESSAGE_NAME_CHARACTERS = 64;
export const MAX_MESSAGE_CHARACTERS = 16_384;
export const MAX_STATE_CHARACTERS = 500;
/** Each end says something at least this often, and gives up on a line that is silent for `SILENCE_MS`. */
export const HEARTBEAT_MS = 2000;
export const SILENCE_MS = 15_000;
/** Of one message of what a page's scripts have done to entities. */
export const MAX_BATCH_SPAWNS = 64;
export const MAX_BATCH_CHANGES = 500;
/** Of a model's JSON, with its images. */
export const MAX_MODEL_CHARACTERS = 256_000;
