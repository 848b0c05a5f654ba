import MarkdownIt from 'markdown-it';
import { describe, expect, test } from 'vitest';
import { NIGHT_GAP } from '../../engine/model/nights';
import { refuse, unwrap } from '../../engine/result';
import { readBackup } from '../../engine/save/backup/read';
import { BACKUP_LIMIT } from '../../engine/save/backup/write';
import { isOverdue } from '../../engine/save/backup-status';
import { DAY } from '../../engine/save/campaign-list';
import { headSlot } from '../../engine/save/head';
import { pageSlot, ringSlot } from '../../engine/save/journal';
import { librarySlot } from '../../engine/save/library';
import { migrate } from '../../engine/save/migrations';
import { settingsSlot } from '../../engine/save/settings';
import { tableListSlot } from '../../engine/save/table-list';
import { recapOf } from '../../engine/views/recap';
import { searchFor } from '../../engine/views/search';
import { writeStory } from '../../engine/views/story';
import { importInto, names, open, planFor, played, read, textOf } from './support/files';
import { openTable } from './support/table';

describe('a backup', () => {
  test('brings everything to a new computer, sealed pages and undo included', async () => {
    const old = await played(2450);
    await old.do('reveal', { entry: 2300 });
    const fresh = openTable();
    expect((await importInto(fresh, await textOf(old))).ok).toBe(true);
    expect(await names(fresh)).toEqual(['My table', 'The Snow Globe Job']);
    await open(fresh, 'The Snow Globe Job');
    expect(await fresh.entries()).toEqual(await old.entries());
    for (const slot of [librarySlot, settingsSlot, tableListSlot])
      expect(await fresh.read(slot)).toEqual(await old.read(slot));
    await fresh.do('undo');
    expect((await fresh.head()).board.game.state.phase.chaos).toBe(0);
    await fresh.do('ask', { ask: { kind: 'table', id: (await fresh.read(tableListSlot))[0].id } });
    expect((await fresh.entries()).at(-1).outcome).toBe('Rain');
  });

  test('holds no webhook, and one campaign’s export holds nothing that it does not use', async () => {
    const table = await played();
    table.store.data['webhook:x'] = '{"format":1,"data":"https://discord.com/api/webhooks/1/token"}';
    expect(await textOf(table)).not.toContain('token');
    const one = unwrap(await read(await textOf(table, (await table.head()).id)));
    expect([one.campaigns.length, one.tables, one.library.rolls, one.settings]).toEqual([1, [], [], undefined]);
  });

  test('that is older than what is here changes nothing', async () => {
    const table = await played();
    const text = await textOf(table);
    await table.do('note', { text: 'Later' });
    await table.do('saveRoll', { id: 'axe', name: 'Great axe', formula: '2d12', dialect: 'roll20' });
    await table.do('changeSettings', { theme: 'light' });
    expect((await planFor(table, text)).settings).toBe(false);
    const before = { ...table.store.data };
    expect((await importInto(table, text)).ok).toBe(true);
    expect(table.store.data).toEqual(before);
  });

  test('interrupted at any command, leaves the old data whole, and its litter goes at the next start', async () => {
    const source = await played(2100);
    const text = await textOf(source, (await source.head()).id);
    for (let allowed = 0; allowed < 2; allowed++) {
      const table = openTable();
      await table.do('note', { text: 'Mine' });
      const before = { ...table.store.data };
      let sent = 0;
      const send = (command, input) =>
        sent++ < allowed ? table.send(command, input) : Promise.resolve(refuse('no-worker', 'Gone'));
      expect((await importInto(table, text, { send })).ok).toBe(false);
      expect(table.store.data).toMatchObject(before);
      await table.do('tidyUp');
      expect(table.store.data).toEqual(before);
    }
  });

  test('reads the same after an editor has reformatted it', async () => {
    const text = await textOf(await played());
    expect(await read(JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n'))).toEqual(await read(text));
  });

  test('is refused with the cause when it is cut short, foreign, newer, damaged or too large', async () => {
    const text = await textOf(await played());
    const why = async (changed) => (await read(changed)).error;
    for (let end = 30; end < text.length - 2; end += 97) expect((await why(text.slice(0, end))).code).toBe('cut-short');
    for (const foreign of ['', 'd6,Weather', '{"name":"A table"}', '[]'])
      expect((await why(foreign)).code).toBe('foreign-file');
    expect((await why(text.replace(/"format":\d+/, '"format":99'))).code).toBe('newer-format');
    expect((await why(text.replace('"kind":"note"', '"kind":7'))).message).toContain('entry 3 of The Snow Globe Job');
    const unread = { size: BACKUP_LIMIT + 1, slice: () => new Blob(['{']), stream: () => expect.unreachable() };
    expect((await readBackup(unread)).error.message).toContain('1,024 MB at most');
  });

  test('is overdue when there is none, when play has gone on for a fortnight since, or when it is from the future', () => {
    const due = (status, playedAt, now) => isOverdue({ automatic: false, ...status }, playedAt * DAY, now * DAY);
    expect([
      due({}, 1, 2),
      due({ lastAt: DAY }, 2, 10),
      due({ lastAt: DAY }, 2, 16),
      due({ lastAt: 3 * DAY }, 2, 99),
      due({ lastAt: 365 * DAY }, 2, 3),
    ]).toEqual([true, false, true, false, true]);
  });
});

describe('what cannot be read', () => {
  test.each([
    ['damaged', '{"format":1,"data":{"id"'],
    ['damaged', { not: 'text' }],
    ['newer-format', '{"format":99,"data":{}}'],
  ])(
    'a %s head is reported, left untouched and backed up raw, and other campaigns still work',
    async (code, stored) => {
      const table = await played();
      const { id } = await table.head();
      table.store.data[headSlot(id).key] = stored;
      expect((await table.send('note', { campaign: id, text: 'x' })).error.code).toBe(code);
      expect((await table.send('note', { campaign: 'first', text: 'x' })).ok).toBe(true);
      await table.send('tidyUp', {});
      const { unreadable } = JSON.parse(await textOf(table));
      expect(unreadable[headSlot(id).key]).toEqual(stored);
      expect(unreadable[ringSlot(id, 2).key]).toContain('Secret 0');
    },
  );

  test('a damaged page or entry costs only itself', async () => {
    const table = await played(590);
    const { id } = await table.head();
    table.store.data[pageSlot(id, 0).key] = 'oops';
    table.store.data[ringSlot(id, 585).key] = 'oops';
    expect(unwrap(await read(await textOf(table)))).toMatchObject({
      unreadable: 2,
      campaigns: [{}, { entries: { length: 592 - 201 } }],
    });
    for (let note = 0; note < 10; note++) await table.do('note', { text: 'Play goes on past the end of the page' });
    expect(await table.read(pageSlot(id, 2))).toHaveLength(199);
  });

  test('a damaged list of campaigns is rebuilt from the campaigns, and its text is kept', async () => {
    const table = await played();
    table.store.data.campaigns = 'oops';
    expect((await table.send('tidyUp', {})).error.code).toBe('damaged');
    await table.send('mend', { key: 'campaigns' });
    expect(await names(table)).toEqual(['The Snow Globe Job']);
    expect(table.store.data[`set-aside:campaigns:${table.now}`]).toContain('oops');
  });

  test('damaged tables neither drop out of a backup nor stop one from being imported', async () => {
    const table = await played();
    const shelf = Object.keys(table.store.data).find((key) => key.startsWith('tables:'));
    table.store.data.tables = 'oops';
    const text = await textOf(table);
    await table.send('mend', { key: 'tables' });
    table.store.data[shelf] = 'oops';
    expect((await importInto(table, text)).ok).toBe(true);
    await table.do('ask', { ask: { kind: 'table', id: (await table.read(tableListSlot))[0].id } });
    expect((await table.entries()).at(-1).outcome).toBe('Rain');
  });

  test('mended settings veil the secrets', async () => {
    const table = await played();
    table.store.data.settings = 'oops';
    await table.send('mend', { key: 'settings' });
    expect((await table.read(settingsSlot)).screenShared).toBe(true);
  });

  test('migrations run in order, from the record’s own format', () => {
    const steps = [(_, data) => `${data} to 2`, (kind, data) => `${data} to 3 as ${kind}`];
    expect([1, 2, 3].map((format) => migrate('head', 'x', format, steps))).toEqual([
      'x to 2 to 3 as head',
      'x to 3 as head',
      'x',
    ]);
  });
});

/** The browser is started once a day. */
async function wait(table, days) {
  for (let day = 0; day < days; day++) {
    table.now += DAY;
    await table.do('tidyUp');
  }
}

test.each([
  ['slow', -400],
  ['fast', 400],
])('a campaign deleted under a %s clock is kept for weeks, and no longer', async (_, days) => {
  const table = await played();
  table.now += days * DAY;
  await table.do('deleteCampaign');
  table.now -= days * DAY;
  await wait(table, 22);
  expect(await names(table)).toContain('The Snow Globe Job');
  await wait(table, 9);
  expect(await names(table)).toEqual(['My table']);
});

test('a deleted campaign can be restored for 30 days, and then all its records go', async () => {
  const table = await played();
  const { id: campaign } = await table.head();
  await table.send('eraseCampaign', { campaign });
  await table.do('deleteCampaign');
  await wait(table, 29);
  await table.send('restoreCampaign', { campaign, open: true });
  expect(await table.entries()).toHaveLength(5);
  await table.do('deleteCampaign');
  await wait(table, 30);
  expect(await names(table)).toEqual(['My table']);
  expect(Object.keys(table.store.data).filter((key) => key.includes(`campaign:${campaign}:`))).toEqual([]);
});

describe('the journal as a story', () => {
  const story = async (table, reader) =>
    (await writeStory(table.store, await table.head(), { reader, dateOf: () => 'that day' })).join('');

  test('has a GM’s and a players’ version, without what was undone, and counts no secret night for the players', async () => {
    const table = await played(1);
    await table.move('calm');
    await table.do('undo');
    for (const audience of ['gm', 'everyone']) {
      table.now += NIGHT_GAP + 1;
      await table.do('note', { text: `For ${audience}`, audience });
    }
    expect(await story(table, 'everyone')).toBe(
      [
        '# The Snow Globe Job',
        '## Night 1: that day',
        '**Mission 1: Containment** — The Snow Globe Job',
        '- The winter market: A glass dome has closed over the square, and every hour someone shakes it.',
        '**Holly · Improvise** — No, and… (Answer: 2, Wrinkle: 5)',
        '> She sings at it.',
        '- Chaos 0 → 2',
        '## Night 2: that day',
        'For everyone\n',
      ].join('\n\n'),
    );
    expect(await story(table, 'gm')).toMatch(/Secret 0 \*\(GM only\)\*.*Night 2.*For gm.*Night 3/s);
  });

  test('tells every entry of a long journal once, in order', async () => {
    const told = (await story(await played(2300), 'gm')).match(/(?<=Secret )\d+/g).map(Number);
    expect(told).toEqual(Array.from({ length: 2300 }, (_, note) => note));
  });

  test.each(['\r', '\r\n', '\v', '\f', '\x85', '\u2028', '\u2029', '\0', '\x1b', '\u202e'])(
    'keeps what a seat types after %j on its line',
    async (character) => {
      const table = openTable();
      const text = `d6 # a${character}${character}## Night 9 %% ==b== $c$`;
      expect((await (await table.seat()).send('line', { text })).ok).toBe(true);
      await table.do('note', { text: `${character}    - a${character}b`, audience: 'everyone' });
      const told = await story(table, 'everyone');
      expect(told.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]|%%|==|[^\\]\$/u);
      expect(told.split('\n').filter((line) => /^[\s-]/.test(line))).toEqual([]);
    },
  );

  test('says so when it leaves out an entry that cannot be read', async () => {
    const table = await played(3);
    expect(await story(table, 'gm')).not.toContain('damaged');
    await table.store.set({ [ringSlot((await table.head()).id, 2).key]: '{' });
    expect(await story(table, 'gm')).toContain('Some entries are damaged');
  });

  test('keeps users’ text as text', async () => {
    const table = openTable();
    for (const text of ['# Big', '- item', '1. one', '<img src=x>', '[a](b) *c*', '---', 'a\n\n## b'])
      await table.do('note', { text, audience: 'everyone' });
    const tags = new MarkdownIt({ html: true }).render(await story(table, 'everyone')).match(/<\w+/g);
    expect(new Set(tags)).toEqual(new Set(['<h1', '<h2', '<p', '<br']));
    expect(tags.filter((tag) => tag === '<h2')).toHaveLength(1);
  });
});

test('a recap holds only what the players saw on the last night', async () => {
  const table = await played();
  table.now += NIGHT_GAP + 1;
  await table.move('endInvestigation', { clues: true });
  await table.do('note', { text: 'The mayor did it' });
  table.now += NIGHT_GAP + 1;
  await table.do('note', { text: 'Preparation in midweek' });
  expect((await recapOf(table.store, await table.head())).moments).toEqual([
    { label: 'Investigation ends', text: 'On the trail', tone: 'good' },
  ]);
});

test('a search finds words in any order and case, and on a shared screen does not look into secrets', async () => {
  const entries = await (await played(1)).entries();
  const hits = (...search) => entries.filter(searchFor(...search)).map(({ number }) => number);
  expect([
    hits('SINGS holly', 'All', 'gm'),
    hits('secret', 'All', 'gm'),
    hits('secret', 'All', 'everyone'),
    hits('', 'Notes', 'gm'),
  ]).toEqual([[1], [2], [], [1, 2]]);
});

test('a search takes a straight apostrophe and a curly one for the same', async () => {
  const table = openTable();
  for (const text of ['D’Arcy', "D'Arcy"]) await table.do('note', { text });
  const entries = await table.entries();
  for (const text of ['D’Arcy', "d'arcy"]) expect(entries.filter(searchFor(text, 'All', 'gm'))).toHaveLength(2);
});
