import { expect, test } from 'vitest';
import { openApp, openPlayersView } from './support/app';
import { pictureFile } from './support/pictures';

test('a shown card’s picture is drawn for the players', async () => {
  const app = await openApp();
  const { keepPicture } = await import('../../platform/keep-picture');
  const hash = await keepPicture(pictureFile(), 'map.png');
  const pictures = [{ hash, name: 'map.png', audience: 'everyone' }];
  await app.table.do('addCards', {
    cards: [{ kind: 'place', name: 'Crypt', audience: 'gm', known: '', secret: '', pictures }],
  });
  await app.enter('show Crypt');
  const players = await openPlayersView(app);
  expect(players.get('img', 'Crypt').src).toMatch(/^blob:/);
});
