// What a block that was typed, or given by a script, asks for.

/** Whether a typed state says which half of a door, a bed or a tall plant it is. */
export function namesItsHalf(state: string): boolean {
  return /\b(half|part)\s*=/i.test(state);
}

/** Whether a typed state spells out a property that would otherwise follow from its neighbours. */
export function namesItsShape(state: string): boolean {
  return /\b(north|south|east|west|up|shape|snowy|in_wall)\s*=/i.test(state);
}
