export function memoryCache() {
  const values = new Map();
  return {
    values,
    read: async (key) => structuredClone(values.get(key)),
    write: async (key, value) => void values.set(key, structuredClone(value)),
  };
}
