import fc from 'fast-check';
import { expect, test } from 'vitest';
import { forPlayers } from '../../../engine/desk/cards/text/card-text';
import { readMarkdown } from '../../../engine/markdown/read';
import { plainText } from '../../../engine/markdown/tree';
import { CARD_LIMITS, cardId } from '../../../engine/model/card';
import { postingTable } from '../posting/posting-table';
import { runs } from '../support/seeds';
import { allThatPlayersGet, TWINS } from '../support/twins';

// In these, § stands for the secret.
const IN_A_LINE = [
  '[the abbot](People/§.md)',
  '[the abbot](People/The%20§.md#§)',
  '[the abbot](People/The § (old).md)',
  '[the abbot](<People/The §.md>)',
  '[the abbot](obsidian://open?file=§)',
  '<obsidian://open?file=§>',
  '[the abbot](abbot.md "§")',
  '[a map](https://example.com/map "§")',
  '[the *old* [abbot]](§.md)',
  '[the abbot][§]',
  '![§](§.png "§")',
  '![§](https://example.com/§.png)',
  '[![§](§.png) a map](§.md)',
  '![[§.png|300]]',
  '[[§|a friend]]',
  '[[§/Abbot#§]]',
  '[[§#§|a friend]]',
  '[[§|]]',
  '[[Abbot]](§.md)',
  '%%§%%',
  '%% *§ ] `§ %%',
  '<!-- § -->',
  '<span hidden>§</span>',
  '<span class="§"><span>§</span> **§**</span>',
  '<img alt="§" src="§.png">',
  '[^§]',
  '^[§]',
  '`[[§|a friend]]`',
  '[[§#^§|a *friend*%%§%%]]',
  '`dice: [[§/Loot^§]]`',
  '![[§#§]]',
  '`= this.§`',
  '`$= dv.pages("§")`',
  '<b>%%§</b> §%%',
  '<b>[a</b>](§.md)',
  '<mark hidden>§</mark>',
];
const UNCLOSED_LINES = ['[the abbot](People/§', '[[§|a friend', '[[People/§', '![§](§', '<a href="§', '^[§'];
const BLOCKS = [
  '> [!secret]\n> §',
  '> [!secret]- §\n> §\n>\n> - §\n> - §',
  '>[!GM] §\n§',
  '> Read aloud.\n> [!secret]\n> §',
  '> [!secret]\n%% § %%\n> §',
  '> [!players]\n> Known.\n> > [!secret]\n> > §',
  '> [!secret]\n> > [!players]\n> > §',
  '[abbot]: People/§.md "§"',
  'See [the abbot][abbot].\n[abbot]: People/The §.md',
  '[^1]: He is a §,\n    and a §.\n\n    §',
  'He prays. ^§',
  'He prays %% §\n\n- §\n\n# § %% daily.',
  '<!--\n§\n\n§\n-->',
  '<details>\n<summary>§</summary>\n\n§\n\n- §\n\n</details>',
  '<section class="secret"><p>§</p></section>',
  '```ad-secret\ntitle: §\n§\n```',
  '> [!secret]: §\n> §',
  '> [!secret] §\n> ---\n> §',
  '%%\n```\n§\n```\n\n---\n%%',
  '| a |\n| - |\n| b | c | %% §\n| § | %%',
  'See [[a %% §\n§ %%',
  '1. One\n2. %% § %%\n3. Two',
  '```statblock\nname: §\n```',
  '```\n[the abbot](§.md)\n```',
  '| Who |\n| --- |\n| [[§|a friend]] |',
];
const UNCLOSED_BLOCKS = [
  '[!secret] §\n\n§',
  'He prays.\n\t> [!secret]\n\t> §',
  '> \\[!secret\\] §\n>\n> §',
  '> **[!GM]** §\n> §',
  '> [!secret §',
  '%% §\n\n§',
  '<!-- §\n\n§',
  '<div hidden>\n\n§',
  'He <span hidden>§\n\n§',
  '```yaml\n§',
];

const oneOf = (items) => fc.constantFrom(...items);
const under = (first, rest) => (text) => first + text.replaceAll('\n', `\n${rest}`);

const phrase = fc
  .tuple(oneOf([...IN_A_LINE, 'plain words']), oneOf(['', '', '*', '**', '~~']))
  .map(([words, mark]) => `${mark}so ${words} too${mark}`);
const line = fc.array(phrase, { minLength: 1, maxLength: 3 }).map((phrases) => phrases.join(' '));
const { block } = fc.letrec((tie) => ({
  block: fc.oneof(
    { maxDepth: 3 },
    line,
    oneOf(BLOCKS),
    fc.tuple(line, oneOf(UNCLOSED_LINES)).map((parts) => parts.join(' ')),
    line.map((words) => `## ${words}`),
    line.map((words) => `| Who | What |\n| - | - |\n| ${words.replaceAll('|', '\\|')} | here |`),
    fc
      .tuple(tie('blocks'), oneOf([under('> ', '> '), under('- ', '  '), under('1. ', '   ')]))
      .map(([inner, nest]) => nest(`Within:\n\n${inner}`)),
  ),
  blocks: fc.array(tie('block'), { minLength: 1, maxLength: 3 }).map((blocks) => blocks.join('\n\n')),
}));
const markdown = fc
  .tuple(fc.array(block, { maxLength: 4 }), oneOf(['', ...UNCLOSED_BLOCKS]), oneOf(['\n', '\r\n']))
  .map(([blocks, last, end]) => ['He is kind.', ...blocks, last].join('\n\n').replaceAll('\n', end));

const twinsOf = (text) => TWINS.map(({ word }) => text.replaceAll('§', word));

function expectSameWords(text) {
  const [one, other] = twinsOf(text).map((known) => forPlayers(known));
  expect(other).toEqual(one);
  expect(plainText(one)).toMatch(/^He is kind\./);
}

test.each([...IN_A_LINE, ...UNCLOSED_LINES, ...BLOCKS, ...UNCLOSED_BLOCKS])(
  'the players read no secret in %j',
  (form) => expectSameWords(`He is kind.\n\n${form}`),
);

test('nor in any of those, mixed and nested', () => {
  fc.assert(fc.property(markdown, expectSameWords), runs(1000));
});

test('twin cards that are shown give the players the same, everywhere', async () => {
  const shown = async (known) => {
    const table = postingTable();
    await table.connect({ automatic: true });
    await table.do('addCards', {
      cards: [{ kind: 'person', name: 'The abbot', audience: 'gm', known, secret: known }],
    });
    const { entries } = await table.do('editCard', { id: cardId(0), change: { shown: true } });
    await table.do('annotate', { entry: entries[0], marks: { starred: true } });
    return allThatPlayersGet(table);
  };
  const property = fc.asyncProperty(markdown, async (text) => {
    const [one, other] = await Promise.all(twinsOf(text).map(shown));
    expect(other).toEqual(one);
    for (const part of Object.values(one)) expect(JSON.stringify(part)).toContain('He is kind.');
  });
  await fc.assert(property, runs(40));
});

/** Without the places in the source, which would tell how long a secret is. */
const drawn = (nodes) => JSON.parse(JSON.stringify(nodes, (key, value) => (key === 'lines' ? undefined : value)));

test.each([
  'Tall, *grey* and **very** ~~kind~~ ==too==.\nHe has 2 \\* 3 keys, 5 < 6 and a [torn] coat. [x][ ][ ]',
  '## The letter\n\n> Come at dusk.\n> \n> Tell nobody.\n\n---',
  '- one\n  - within\n- [x] done\n\n3. third\n4. fourth',
  '| Ale | Price |\n| - | -: |\n| *Dark* \\| pale | 2 |',
  'See [the **map**](https://example.com/map), https://example.com or <https://example.com/a>.',
])('what is allowed comes through as the GM reads it: %j', (known) =>
  expect(forPlayers(known)).toEqual(drawn(readMarkdown(known))),
);

test.each([
  ['Ask [the *abbot*](People/Secret%20Vampire.md) or [[People/Eda#Past]].', 'Ask the *abbot* or Eda.'],
  ['[A map][m]\n\n[m]: https://example.com/map "Of the lair"', '[A map](https://example.com/map)'],

  ['One %%or%% two\n%% a line %%\nthree ^id', 'One two\nthree'],
  ['1. One\n2. %% Two %%\n3. Three', '1. One\n2. Three'],
  ['He is <b>rich</b>,<br>and <span hidden>not </span>kind.', 'He is **rich**,\nand kind.'],
  ['Before.\n\n<details>\n\n- a\n- b\n\n</details>\n\nAfter.', 'Before.\n\nAfter.'],
  ['The word is `mellon`.\n\n    Set apart.', 'The word is mellon.\n\nSet apart.'],
  ['---\nrole: traitor\n---\nA guard.', 'A guard.'],
])('%j reads as %j', (known, words) => expect(forPlayers(known)).toEqual(drawn(readMarkdown(words))));

test('a callout for the players keeps its title', () => {
  expect(plainText(forPlayers('> [!players] Rumours\n> He is rich.'))).toBe('Rumours\nHe is rich.');
});

const filled = (part) => part.repeat(CARD_LIMITS.shownText / part.length);

test.each(['>', '_a*', '*_', '!^', '- ', '![', '^[', '[a](', '<b>', '**a *', '```ad-a\n', '    '])(
  'a card that is all %j is read, and tells no path',
  (part) => expect(JSON.stringify(forPlayers(`${filled(part)} [a](secret.md)`))).not.toContain('secret'),
);

test.each([
  '**Eda:** keeps the *Black Swan*, and owes [the guild](https://example.com) 5 * 3 [old] crowns.\n',
  'A line of plain words, with a snake_case name and a stray *star in it, and more words after those.\n',
  '- **Ale** 2 cp\n  - *dark*\n    - or pale\n',
  '- Ale\n',
  '語',
  '> He **waits**.\n> \n',
  '| 12 | *Dark* ale | 2 cp | 1 |\n',
])('a full card of %j is read to its end', (part) => {
  const head = part.startsWith('|') ? '| a | b | c | d |\n| - | - | - | - |\n' : '';
  expect(plainText(forPlayers(`${head}${filled(part)}\nThe end.`))).toMatch(/The end\.$/);
});
