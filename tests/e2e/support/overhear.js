import { pairKey, publicKeyOf } from '../../../seats/wire/keys';
import { addressOf } from '../../../seats/wire/messages';
import { openLetter } from '../../../seats/wire/shared';

/** Keeps all that the relay sends to this page. What it answers with decrypts that with the page's own key. */
export function overhear(page) {
  const frames = [];
  page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => frames.push(JSON.parse(payload))));
  return async () => {
    const events = frames.flatMap(([type, , event]) => (type === 'EVENT' ? event : []));
    const host = events[0].pubkey;
    const { key } = JSON.parse(await page.evaluate((name) => localStorage.getItem(name), `sidetable-seat:${host}`));
    const pair = pairKey(key, host);
    const read = events.flatMap(({ content }) => {
      const bulletin = JSON.parse(content);
      // A slice of a large thing travels by itself, with no letters.
      if (!bulletin.letters) return [];
      const { letter, shared } = openLetter(bulletin, bulletin.letters[addressOf(publicKeyOf(key))], pair) ?? {};
      const { own, answers = {} } = letter ?? {};
      // A letter's counters hold any number by chance.
      return shared ? [own, Object.values(answers).map(({ result }) => result), shared] : [];
    });
    return JSON.stringify(read);
  };
}
