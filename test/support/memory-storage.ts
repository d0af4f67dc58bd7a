/** A `WorldStorage` that keeps all in maps. */
export function memoryStorage() {
  const [records, columns, shelves, locks] = [new Map(), new Map(), new Map(), new Set()];
  const entities = new Map();
  const entitiesOf = (id) => [...(entities.get(id)?.values() ?? [])].filter(({ bytes }) => bytes.length > 0);
  const columnsOf = (id) => [...(columns.get(id)?.values() ?? [])];
  return {
    records,
    shelves,
    list: async () => [...records].reverse().map(([id, record]) => ({ id, record })),
    readRecord: async (id) => records.get(id),
    columnPositions: async (id) => columnsOf(id),
    readColumn: async (id, x, z) => columns.get(id).get(`${x} ${z}`),
    readEntities: async (id) => entitiesOf(id),
    readBlocks: async (id) => ({
      thumbnail: new Uint8Array(),
      columns: columnsOf(id),
      setAside: [],
      entities: entitiesOf(id),
    }),
    async write(id, contents) {
      records.set(id, contents.record);
      const written = (contents.entities ?? []).map((record) => [record.key, record]);
      entities.set(id, new Map([...(entities.get(id) ?? []), ...written]));
      const own = columns.get(id) ?? new Map();
      columns.set(id, own);
      for (const column of contents.columns) {
        if (column.bytes.length > 0) own.set(`${column.x} ${column.z}`, column);
        else own.delete(`${column.x} ${column.z}`);
      }
    },
    remove: async (id) => [records, columns, entities].forEach((map) => map.delete(id)),
    readKept: async (_, key) => shelves.get(key),
    keep: async (_, key, value) => void (value === undefined ? shelves.delete(key) : shelves.set(key, value)),
    lock: async (name) => (locks.has(name) ? null : locks.add(name) && (() => locks.delete(name))),
    onLost: () => () => {},
  };
}
