// Stands in for idb-keyval. A store is a Map in the test's browser, so it outlasts a surface that is reopened.

export const createStore = (database) => () => globalThis.fakeBrowser.database(database);

export const get = async (key, store) => store().get(key);
export const keys = async (store) => [...store().keys()];
export const set = async (key, value, store) => void store().set(key, value);
export const clear = async (store) => store().clear();
export async function delMany(unwanted, store) {
  for (const key of unwanted) store().delete(key);
}
