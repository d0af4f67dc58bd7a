import type { SoundSet } from '../../engine/sound/sound-set';
import { EVENT_RECIPES } from './event-recipes';
import { MATERIAL_RECIPES } from './material-recipes';
import { WEATHER_RECIPES } from './weather-recipes';

export const SOUNDS: SoundSet = { blocks: MATERIAL_RECIPES, events: EVENT_RECIPES, weather: WEATHER_RECIPES };
