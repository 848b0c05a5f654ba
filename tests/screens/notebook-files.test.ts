import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { readFiles, zipOfFiles } from '../../components/notebook/vault-files';
import { filesOfCards } from '../../engine/desk/cards/text/note-file';
import { CARD_KINDS, folderOf } from '../../engine/model/card';
import { range } from '../../engine/values';
import { cardsAt } from '../engine/support/cards';
import { runs } from '../engine/support/seeds';
import { openApp } from './support/app';
import { bringIn, choose, chosenFolder, keep, tampered, zipOf, zipped } from './support/vault';

const VAULT = { 'NPCs/Raven.md': 'A spy.\n\nWears black.\n', 'Places/Raven.md': 'An inn.\n\nSells ale.\n' };
const secrets = async (app) => (await cardsAt(app.table)).map(({ secret }) => secret);
const paths = async (app) => (await cardsAt(app.table)).map(({ folder, name }) => `${folder}/${name}`);
async function withVault() {
  const app = await openApp();
  await bringIn(app, zipOf(VAULT));
  const [spy, inn] = (await cardsAt(app.table)).map(({ id }) => id);
  return { app, spy, inn };
}

describe('a second import', () => {
  test('of an untouched vault leaves what was added, renamed and deleted here', async () => {
    const { app, spy, inn } = await withVault();
    await app.table.do('addToCard', { id: spy, known: 'A courier.', secret: 'Has the key.' });
    await app.table.do('editCard', { id: spy, change: { name: 'Crow' } });
    await app.table.do('deleteCard', { id: inn });
    const before = await cardsAt(app.table);
    await choose(app, zipOf(VAULT));
    expect(app.get('button', 'Keep 0 cards')).toBeDisabled();
    expect(app.reach()).toHaveTextContent('You deleted its card');
    await app.tick('Bring back 1 deleted card');
    await keep(app);
    expect(await cardsAt(app.table)).toEqual([
      ...before,
      expect.objectContaining({ secret: VAULT['Places/Raven.md'] }),
    ]);
  });

  test('of one changed file alone goes to the card that it came from, and not to its namesake', async () => {
    const { app } = await withVault();
    await bringIn(app, new File(['An inn.\n\nSells wine.\n'], 'Raven.md'));
    expect(await secrets(app)).toEqual([VAULT['NPCs/Raven.md'], 'An inn.\n\nSells wine.\n']);
    expect(await paths(app)).toEqual(['NPCs/Raven', 'Places/Raven']);
  });

  test('of a lone file that is like neither namesake makes a new card, unless it is given one', async () => {
    const { app } = await withVault();
    await choose(app, new File(['Burnt down.'], 'Raven.md'));
    const where = app.get('combobox', 'Where Raven goes');
    expect(where).toHaveDisplayValue('A new card');
    await app.user.selectOptions(where, app.get('option', 'Replace Places/Raven'));
    await keep(app);
    expect(await secrets(app)).toEqual([VAULT['NPCs/Raven.md'], 'Burnt down.']);
  });

  test('merges a changed file with its card, even one that changes while the preview is open', async () => {
    const { app, spy } = await withVault();
    await app.table.do('editCard', { id: spy, change: { kind: 'thread', known: 'A courier.', audience: 'everyone' } });
    await choose(app, zipOf({ ...VAULT, 'NPCs/Raven.md': 'A double agent.\n\nWears black.\n' }));
    await app.table.do('addToCard', { id: spy, known: '', secret: 'Has the key.' });
    await keep(app);
    expect((await cardsAt(app.table))[0]).toMatchObject({
      kind: 'thread',
      audience: 'everyone',
      known: 'A courier.',
      secret: 'A double agent.\n\nWears black.\nHas the key.',
    });
  });

  test('leaves a card that does not remember its file, until it is told to replace it', async () => {
    const app = await openApp();
    await app.table.do('addCards', { cards: [{ kind: 'person', name: 'Raven', folder: 'NPCs', secret: 'Mine.' }] });
    await choose(app, zipOf(VAULT));
    expect(app.get('button', 'Keep 1 card')).toBeEnabled();
    await app.tick('Replace 1 card of the same name');
    await keep(app);
    expect(await secrets(app)).toEqual(Object.values(VAULT));
  });

  test('follows a deletion that is undone while its preview is open', async () => {
    const { app, inn } = await withVault();
    await app.table.do('deleteCard', { id: inn });
    await choose(app, zipOf(VAULT));
    await app.tick('Bring back 1 deleted card');
    await app.table.do('undo');
    await vi.waitFor(() => expect(app.get('button', 'Keep 0 cards')).toBeDisabled());
  });

  test('applies once when Keep is pressed twice', async () => {
    const app = await openApp();
    await choose(app, zipOf(VAULT));
    const button = app.get('button', 'Keep 2 cards');
    button.click();
    button.click();
    await app.settled();
    expect(await secrets(app)).toEqual(Object.values(VAULT));
  });
});

describe('files as their tools write them', () => {
  test('properties that are not valid YAML stop nothing', async () => {
    const app = await openApp();
    await bringIn(app, zipOf({ 'Eda.md': '---\nstatus: **Dead**\ntags: [npc]\n---\nDrowned.', 'Inn.md': '' }));
    expect(await cardsAt(app.table)).toMatchObject([{ kind: 'person', secret: 'Drowned.' }, { name: 'Inn' }]);
  });

  test('a zip’s names may be unmarked UTF-8, decomposed or parted by backslashes, and its trash stays out', async () => {
    const app = await openApp();
    const files = { 'Château.md': 'a', 'Lieux\\Cafe\u0301.md': 'b', '.trash\\Old.md': 'c', './Notes/Log.md': 'd' };
    await bringIn(
      app,
      tampered(files, (view, flags) => view.setUint16(flags, 0, true)),
    );
    expect(await paths(app)).toEqual(['/Château', 'Lieux/Café', 'Notes/Log']);
  });

  test('a zip of a folder gives what that folder gives', async () => {
    const [one, other] = [
      { 'Log.md': 'a', 'Lore/Gods.md': 'b' },
      { 'Vault/Log.md': 'a', 'Vault/Lore/Gods.md': 'b' },
    ];
    const app = await openApp();
    await bringIn(app, zipOf({ ...other, '__MACOSX/Vault/._Log.md': 'x' }));
    expect(await paths(app)).toEqual(['/Log', 'Lore/Gods']);
    await choose(app, ...chosenFolder('Vault', one));
    expect(app.get('button', 'Keep 0 cards')).toBeDisabled();
  });

  test('Notion’s zip within a zip gives cards without its ids', async () => {
    const app = await openApp();
    const [people, eda] = ['NPCs 0a1b2c3d4e5f60718293a4b5c6d7e8f9', 'Who is Eda 1f3a2c3d4e5f60718293a4b5c6d7e8f9'];
    const part = zipped({
      [`Export-1/${people}.md`]: `# NPCs\n\n[Eda](${encodeURI(`${people}/${eda}.md`)})`,
      [`Export-1/${people}/${eda}.md`]: '# Who is Eda?\n\nA ferrywoman.',
    });
    await bringIn(app, zipOf({ 'Export-1-Part-1.zip': part }));
    expect(await cardsAt(app.table)).toMatchObject([{ name: 'NPCs' }, { name: 'Who is Eda?', kind: 'person' }]);
  });

  test.each([
    ['after a byte order mark', '---\na: b\n---\n\uFEFF> [!players]\n> Tall.\n\nA spy.', 'Tall.'],
    ['with a title', '> [!players] At a glance\n> Tall.\n\nA spy.', '> [!players] At a glance\n> Tall.'],
  ])('a callout for the players %s is the public part', async (_, text, known) => {
    const app = await openApp();
    await bringIn(app, new File([text], 'Eda.md'));
    expect(await cardsAt(app.table)).toMatchObject([{ known, secret: 'A spy.' }]);
  });

  test('the pictures in pasted prep are left out too', async () => {
    const app = await openApp();
    await app.click(app.get('textbox', 'Roll or ask'));
    await app.user.paste(
      `## Eda\nA spy, who is tall. ![](data:image/png;base64,${'A'.repeat(1_100_000)})\n\n## Tom\nA cook, who is not.`,
    );
    await app.settled();
    expect(app.reach()).toHaveTextContent(/Left out: 1 picture.*import its file/);
    await keep(app);
    expect(await secrets(app)).toEqual(['A spy, who is tall.', 'A cook, who is not.']);
  });

  test('feats and rules are not taken for people', async () => {
    const app = await openApp();
    const files = {
      'Character Options/Alert.md': '',
      'Characters/Feats/Lucky.md': '',
      'Resting.md': '---\ntags: [character-creation]\n---\n',
      '2. Major NPCs/Saltmarsh/Eda.md': '',
    };
    await bringIn(app, zipOf(files));
    expect((await cardsAt(app.table)).map(({ kind }) => kind)).toEqual(['note', 'note', 'note', 'person']);
  });
});

describe('what cannot be read is named, with its cause, and the rest comes in', () => {
  const files = { 'Bad.md': 'A long note. '.repeat(50), 'Good.md': 'Whole.' };
  const good = new File(['Whole.'], 'Good.md');
  test.each([
    [
      'a size that is understated',
      [tampered(files, (view, flags) => view.setUint32(flags + 16, 20, true))],
      /Bad\.md.*damaged/,
    ],
    ['a wrong checksum', [tampered(files, (view, flags) => view.setUint32(flags + 8, 7, true))], /Bad\.md.*damaged/],
    ['a password', [tampered(files, (view, flags) => view.setUint16(flags, 1, true))], /Bad\.md.*password/],
    [
      'an unknown compression',
      [tampered(files, (view, flags) => view.setUint16(flags + 2, 14, true))],
      /Bad\.md.*compressed/,
    ],
    ['a zip that is cut short', [new File([zipped(files).slice(0, 90)], 'cut.zip'), good], /cut\.zip.*cut short/],
    [
      'properties that never close',
      [new File([`---\n${'a: b\n'.repeat(3_600_000)}`], 'Bad.md'), good],
      /Bad\.md.*500,000/,
    ],
  ])('%s', async (_, chosen, cause) => {
    const app = await openApp();
    await choose(app, ...chosen);
    expect(app.reach()).toHaveTextContent(cause);
    await keep(app);
    expect(await secrets(app)).toEqual(['Whole.']);
  });

  test('a garbled note waits for a tick', async () => {
    const app = await openApp();
    await choose(app, new File([Uint8Array.of(0x63, 0x61, 0x66, 0xe9)], 'Menu.md'), good);
    expect(app.reach()).toHaveTextContent(/garbled.*caf.*UTF-8/);
    expect(app.get('button', 'Keep 1 card')).toBeEnabled();
    await app.tick('Menu');
    expect(app.get('button', 'Keep 2 cards')).toBeEnabled();
  });
});

describe('a large import', () => {
  test('is refused from its zips’ directories, with nothing inflated', async () => {
    const app = await openApp();
    // These files are far shorter than their zips say, so inflating one would report it as damaged.
    const zips = range(1, 30).map((number) =>
      tampered(
        { [`${number}.md`]: 'a' },
        (view, flags) => view.setUint32(flags + 16, 19_000_000, true),
        `${number}.zip`,
      ),
    );
    await choose(app, ...zips);
    expect(app.reach()).toHaveTextContent('570 MB of notes');
  });

  test('goes in several commands, says how far it got when one fails, and goes on from there', async () => {
    const app = await openApp();
    await bringIn(app, zipOf({ 'NPCs/14.md': 'Short.' }));
    await choose(
      app,
      zipOf(Object.fromEntries(range(1, 14).map((number) => [`NPCs/${number}.md`, 'x'.repeat(490_000)]))),
    );
    await app.table.do('addToCard', { id: (await cardsAt(app.table))[0].id, known: '', secret: 'y'.repeat(20_000) });
    await app.press('Keep 14 cards');
    await vi.waitFor(() => expect(app.find('button', 'Keep 1 card')).not.toBeNull(), 20_000);
    expect(app.reach()).toHaveTextContent('Kept 12 of 14 cards, and then stopped. A card holds 500,000');
    expect(await cardsAt(app.table)).toHaveLength(13);
    await keep(app);
    expect(await cardsAt(app.table)).toHaveLength(14);
  });
});

describe('an export', () => {
  const bits = [
    ...[
      '---\n',
      '> [!players]\n',
      '> [!players] Title\n',
      '> ',
      '>',
      '\n',
      'a: b\n',
      'word ',
      'é',
      'e\u0301',
      '😀',
      '\u2028',
    ],
    ...[
      'sidetable-known: true\n',
      '\uFEFF',
      '\uFFFD',
      'Ã©',
      '\0',
      '# Title\n',
      '![](data:image/png;base64,AA)',
      '\u00a0',
    ],
  ];
  const text = fc.array(fc.constantFrom(...bits), { maxLength: 6 }).map((parts) => parts.join(''));
  const name = fc.constantFrom(
    ...['A', 'a', 'A 2', 'Who: "me"?', '../up', '.hidden', 'x.md', '12', 'Con', 'a\\b', 'Cafe\u0301', '__proto__'],
    ...['李'.repeat(200), `Eda ${'0f'.repeat(16)}`, '**Dead**', '._x'],
  );
  const card = fc.record({
    kind: fc.constantFrom(...CARD_KINDS),
    name,
    formerly: fc.option(fc.array(name, { minLength: 1, maxLength: 3 }), { nil: undefined }),
    audience: fc.constantFrom('gm', 'everyone'),
    closed: fc.constantFrom(true, undefined),
    known: text,
    secret: text,
    folder: fc.constantFrom(undefined, '', 'Lore', 'Lore/Feats', 'NPCs'),
    properties: fc.constantFrom(undefined, 'status: **Dead**\n', 'tags:\n- npc\n', 'a: |\n  b\u2028c\n'),
  });

  test('of any cards is imported as those cards, and no secret turns public', async () => {
    const comeBack = async (cards) => {
      const { notes, faults } = await readFiles([new File([await zipOfFiles(filesOfCards(cards))], 'notebook.zip')]);
      expect(faults).toEqual([]);
      expect(notes.map(({ card }) => card)).toMatchObject(cards.map((card) => ({ ...card, folder: folderOf(card) })));
      expect(notes.filter(({ garbled, card }) => garbled || new Blob([card.file]).size > 250)).toEqual([]);
    };
    await fc.assert(fc.asyncProperty(fc.array(card, { minLength: 1, maxLength: 4 }), comeBack), runs(150));
  });

  test('of more than 20 MB is imported', async () => {
    const cards = range(1, 15).map((number) => ({
      kind: 'note',
      name: `${number}`,
      audience: 'gm',
      known: '',
      secret: '字'.repeat(500_000),
    }));
    const { notes } = await readFiles([new File([await zipOfFiles(filesOfCards(cards))], 'notebook.zip')]);
    expect(notes.map(({ card }) => card.secret.length)).toEqual(cards.map(() => 500_000));
  });

  test('that cannot be saved says why', async () => {
    const { app } = await withVault();
    vi.spyOn(URL, 'createObjectURL').mockImplementationOnce(() => {
      throw new Error('Out of memory');
    });
    await app.press('Export as Markdown');
    await vi.waitFor(() => expect(app.reach()).toHaveTextContent('Out of memory'), 20_000);
  });
});
