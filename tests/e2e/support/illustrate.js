import { pngOf } from '../../engine/support/png.js';

/** Writes the browser's database itself, since taking so many pictures in would take minutes. */
async function putOnCards({ png, count, bytes }) {
  const done = (request) =>
    new Promise((resolve, reject) => Object.assign(request, { onsuccess: resolve, onerror: reject })).then(
      () => request.result,
    );
  const opening = indexedDB.open('pictures');
  opening.onupgradeneeded = () => opening.result.createObjectStore('pictures');
  const database = await done(opening);
  const cards = [];
  await navigator.locks.request('adding pictures', { mode: 'shared' }, async () => {
    for (let place = 0; place < count; place++) {
      // Noise after the picture's end makes each one different, and as large as was asked.
      const content = new Uint8Array(bytes);
      for (let at = 0; at < bytes; at += 65_536) crypto.getRandomValues(content.subarray(at, at + 65_536));
      content.set(png);
      const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', content));
      const hash = [...digest].map((byte) => byte.toString(16).padStart(2, '0')).join('');
      const shelf = database.transaction('pictures', 'readwrite').objectStore('pictures');
      await done(shelf.put(new Blob([content], { type: 'image/png' }), hash));
      cards.push({ kind: 'place', name: `Room ${place}`, pictures: [{ hash, name: `${place}.png`, audience: 'gm' }] });
    }
    const { campaigns } = await chrome.storage.local.get('campaigns');
    const input = { campaign: campaigns ? JSON.parse(campaigns).data.open : 'first', cards };
    const reply = await chrome.runtime.sendMessage({
      command: 'addCards',
      sender: crypto.randomUUID(),
      number: 0,
      input,
    });
    if (!reply.ok) throw new Error(reply.error.message);
  });
  database.close();
}

/** Gives the open campaign `count` cards, each with a picture of its own. */
export function illustrate(page, { count, bytes }) {
  return page.evaluate(putOnCards, { png: [...pngOf(8, 6, () => [40, 90, 160, 255])], count, bytes });
}
