import { desktopTest, expect, inspect, test } from './support/index.js';
import { button, closeSheets, copied, enter, latest, openMenu, press, prompt, results } from './support/play.js';
import { emptyChats, noteOpenly, offer, playerChat, roll, statusLine } from './support/posting.js';

const hosts = ['call.test', 'chat.test'];
const box = (page) => page.getByRole('textbox', { name: 'Message' });

async function point(overlay, page, what, act) {
  await openMenu(overlay, 'Posting');
  await press(overlay, `Point at the ${what}`);
  await expect(page.getByRole('alert')).toContainText('Sidetable:');
  await act();
  await expect(page.getByRole('alert')).toHaveCount(0);
  await expect(overlay.getByRole('button', { name: 'Disconnect' })).toBeVisible();
}

async function connectCall(sidetable, call, path) {
  await call.goto(`https://call.test${path}`);
  await box(call).waitFor();
  const overlay = await sidetable.float(call);
  await point(overlay, call, 'chat box', () => box(call).click());
  await closeSheets(overlay);
  return overlay;
}

/** Real keys, which go wherever the focus is. */
async function expectFocusKept(call, overlay) {
  await expect.poll(() => overlay.evaluate('document.hasFocus() && document.activeElement.id')).toBe('prompt');
  await call.keyboard.type('next');
  await expect(prompt(overlay)).toHaveValue('next');
}

test.describe('with the call’s sites allowed', () => {
  test.use({ launch: { hosts, origins: hosts.map((host) => `https://${host}/*`) } });

  test('a call’s chat gets posts through the box that was pointed at', async ({ sidetable }) => {
    test.slow();
    const call = await sidetable.visit();
    let overlay = call.mainFrame();

    await test.step('every kind of box gets whole lines, and no key that is typed meanwhile goes astray', async () => {
      for (const editor of ['plain', 'react', 'lexical', 'slate', 'quill', 'prosemirror']) {
        await test.step(editor, async () => {
          overlay = await connectCall(sidetable, call, `/friday/${editor}`);
          await prompt(overlay).click();
          await overlay.evaluate('blurs = 0; addEventListener("blur", () => blurs++)');
          await enter(overlay, '2d6+3');
          await call.keyboard.type('/gr 1d20 assassin hides\n', { delay: editor === 'plain' ? 110 : 10 });
          await expect(latest(overlay)).toContainText(/assassin hides.*Only you/);
          await expect(results(overlay).nth(1)).toContainText('Posted to the chat');
          expect([await call.evaluate('call.keys'), await overlay.evaluate('blurs')]).toEqual([[], 0]);

          await box(call).click();
          await call.keyboard.type('brb');
          await roll(overlay, '1d8', 'The chat box holds your own text');
          await box(call).click();
          await call.keyboard.press('Enter');
          await call.getByLabel('Private notes').click();
          let typed = '';
          for (; (await playerChat(call).count()) < 3 && typed.length < 2000; typed += 'abc')
            await call.keyboard.type('abc');
          await expect(call.getByLabel('Private notes')).toHaveValue(typed);
          await expect(playerChat(call)).toHaveText([
            /^Sam: 🎲 2d6\+3 → \d+ \(\d, \d\)$/,
            'Sam: brb',
            /^Sam: 🎲 1d8 → \d \(\d\)$/,
          ]);
          await expect(latest(overlay)).toContainText('Posted to the chat');
        });
      }
    });

    await test.step('what the GM types in the chat box as a post goes out is kept, and kept out of it', async () => {
      await emptyChats(call);
      await box(call).fill('brb');
      await roll(overlay, '1d6', 'holds your own text');
      // The editor is made slow to take our line, so that the keys certainly come while it is on its way.
      await box(call).evaluate((element) => {
        const hold = (event) => {
          event.preventDefault();
          event.stopImmediatePropagation();
          element.dataset.pasting = '';
        };
        addEventListener('paste', hold, { capture: true, once: true });
      });
      await box(call).press('Enter');
      await call.locator('[data-pasting]').waitFor();
      await call.keyboard.type('back now');
      await expect(playerChat(call)).toHaveText(['Sam: brb', /^Sam: 🎲 1d6 → \d \(\d\)$/]);
      await expect(box(call)).toHaveText('back now');
      await expect(latest(overlay)).toContainText('Posted to the chat');
    });

    await test.step('Jitsi gets nothing while it writes to one person, or asks whom a post is for', async () => {
      overlay = await connectCall(sidetable, call, '/friday/jitsi');
      await call.getByRole('combobox').selectOption('Ann');
      await roll(overlay, '1d4', 'Waiting for the chat. The chat is set to write to one person');
      await call.getByRole('combobox').selectOption('Alle');
      await expect(latest(overlay)).toContainText('Posted to the chat');

      await call.evaluate('call.whisperedTo = true');
      await roll(overlay, '1d6', 'Unconfirmed in the chat. The chat has asked you a question');
      await roll(overlay, '1d8', 'Waiting for the chat. The chat has asked you a question');
      await press(call, 'Send to the group');
      await expect(playerChat(call)).toHaveText([/1d4/, /1d6/, /1d8/]);
      await expect(latest(overlay)).toContainText('Posted to the chat');
    });

    await test.step('where Enter does not send, the user points at the button', async () => {
      overlay = await connectCall(sidetable, call, '/friday/button');
      await point(overlay, call, 'Send button', () =>
        call.getByRole('button', { name: 'Send' }).click({ force: true }),
      );
      await closeSheets(overlay);
      await roll(overlay, '1d10');
      await expect(playerChat(call)).toHaveText([/1d10/]);
    });

    await test.step('a closed panel and another meeting are named, and a site is pointed at once', async () => {
      overlay = await connectCall(sidetable, call, '/friday/react?authuser=1');
      await press(call, 'Chat panel');
      await roll(overlay, '1d4', 'Open the chat in “Friday call”');
      await expect(call.getByLabel('Private notes')).toHaveValue('');
      await press(call, 'Chat panel');
      await noteOpenly(overlay, 'word '.repeat(200).trim());
      await expect(playerChat(call)).toHaveText([/1d4/, /^Sam: 📝.{400,498}…$/u]);

      await call.goto('https://call.test/sunday/react');
      const other = await sidetable.float(call);
      await roll(other, '1d6', 'The open meeting is not “Friday call”');
      await openMenu(other, 'Posting');
      await expect(button(other, 'Connect this meeting')).toBeVisible();
      await inspect(other, 'posting-call');
      await closeSheets(other);
      await press(offer(other), 'Connect');
      await expect(statusLine(other)).toBeEmpty();
      await roll(other, '1d8');
      await expect(playerChat(call)).toHaveText([/1d8/]);
    });
  });

  const asked = (call) => expect.poll(() => call.evaluate('call.asked.length')).toBe(1);
  async function answer(call) {
    await asked(call);
    await call.evaluate('call.answer()');
  }

  test('a line that a chat shows at once is not called posted once the chat marks or removes it', async ({
    sidetable,
  }) => {
    const call = await sidetable.visit();
    const overlay = await connectCall(sidetable, call, '/friday/eager');
    const refusals = [
      'line.remove()',
      'line.append("Not sent")',
      'line.append("Nicht gesendet")',
      'line.className = "str-chat__message--failed"',
      'line.firstChild.style.textDecoration = "line-through"',
      'line.parentNode.insertAdjacentHTML("beforebegin", "<p role=alert>Your message could not be sent</p>")',
    ];
    for (const [at, refusal] of refusals.entries()) {
      await call.evaluate(`call.echo = { refuse: (line) => { ${refusal} } }`);
      await roll(overlay, `${at + 1}d4`, 'Posted to the chat');
      await answer(call);
      await expect(latest(overlay)).toContainText('Unconfirmed in the chat');
    }

    await call.evaluate('call.echo = { looks: "mx_EventTile_sending" }');
    await roll(overlay, '1d6', 'Sent to the chat. The chat shows it as still on its way');
    await answer(call);
    await expect(latest(overlay)).toContainText('Posted to the chat');
    await expect(statusLine(overlay)).toContainText(`See all ${refusals.length}`);
  });

  const NEWS = {
    'the GM’s next message': (call) =>
      box(call)
        .fill('that failed')
        .then(() => box(call).press('Enter')),
    'a receipt': (call) => call.locator('.line').evaluate((line) => line.append(' Seen by Ana')),
    'an alert about something else': (call) =>
      call.evaluate(() => document.body.insertAdjacentHTML('beforeend', '<p role=alert>Camera failed to start</p>')),
  };
  for (const [what, happen] of Object.entries(NEWS)) {
    test(`a line stays posted after ${what}`, async ({ sidetable }) => {
      const call = await sidetable.visit();
      const overlay = await connectCall(sidetable, call, '/friday/grouping');
      await roll(overlay, '1d4', 'Posted to the chat');
      await call.mouse.move(0, 0);
      await happen(call);
      // The first line is looked at several times while this one settles.
      await roll(overlay, '1d6', 'Posted to the chat');
      await expect(overlay.getByText('Unconfirmed')).toHaveCount(0);
    });
  }

  test('the sender’s name is not taken for a mark on the line', async ({ sidetable }) => {
    const call = await sidetable.visit();
    const overlay = await connectCall(sidetable, call, '/friday/grouping');
    await call.evaluate('call.echo.name = "Impending Terror"');
    await roll(overlay, '1d4', 'Posted to the chat');
  });

  test('what the GM sends while a chat still holds our line goes out after it, by itself', async ({ sidetable }) => {
    const call = await sidetable.visit();
    const overlay = await connectCall(sidetable, call, '/friday/slow');
    const ways = {
      '1d6': () => call.keyboard.type('back now\n'),
      '1d8': async () => {
        await call.keyboard.insertText('back now');
        await press(call, 'Send');
      },
    };
    for (const [formula, typeAndSend] of Object.entries(ways)) {
      await emptyChats(call);
      await enter(overlay, formula);
      await asked(call);
      await box(call).click();
      await typeAndSend();
      await answer(call);
      await answer(call);
      await expect(playerChat(call)).toHaveText([/^Sam: 🎲 1d\d → \d \(\d\)$/, 'Sam: back now']);
      await expect(latest(overlay)).toContainText('Posted to the chat');
    }
  });
});

desktopTest.describe('with only the call’s own site allowed', () => {
  desktopTest.use({ launch: { hosts, origins: ['https://call.test/*'] } });

  desktopTest('a chat in another site’s frame works once that is allowed', async ({ sidetable, desktop }) => {
    const call = await sidetable.visit('https://call.test/framed');
    const frame = call.frameLocator('iframe[title="Call"]');
    await box(frame).waitFor();
    const overlay = await sidetable.float(call);
    await openMenu(overlay, 'Posting');
    const allow = button(overlay, 'Allow chat.test');
    await desktop.allow(
      () => allow.click(),
      () => allow.isHidden(),
    );
    await closeSheets(overlay);
    await point(overlay, call, 'chat box', () => box(frame).press('Enter'));
    await closeSheets(overlay);
    await roll(overlay, '1d20');
    await expect(playerChat(frame)).toHaveText([/1d20/]);
    await expectFocusKept(call, overlay);
  });
});

desktopTest('the pop-out copies what is new, and can stay on top', async ({ sidetable }) => {
  const panel = await sidetable.open('sidepanel.html');
  await openMenu(panel, 'Pop out into a window');
  const popout = await sidetable.pageNamed('popout.html');
  for (const line of ['1d4', 'Is the butler guilty?', '1d6']) await enter(popout, line);
  await expect(latest(popout)).toContainText('1d6');
  const lines = await copied(popout, async () => {
    await press(popout, 'Copy what is new');
    await expect(popout.getByText('Copied 2 new results')).toBeVisible();
    // Several lines pasted into an empty prompt would be taken for a table.
    await prompt(popout).fill('>');
  });
  expect(lines).toMatch(/^>🎲 1d4 → \d \(\d\)\s🎲 1d6 → \d \(\d\)$/);
  await press(popout, 'Copy what is new');
  await expect(popout.getByText('Nothing public is new')).toBeVisible();
  await inspect(popout, 'popout');

  await press(popout, 'Keep on top');
  await expect(popout.getByRole('heading', { name: 'Sidetable is on top' })).toBeVisible();
  const onTop = () =>
    sidetable.context
      .pages()
      .flatMap((page) => page.frames())
      .find((frame) => frame.url().endsWith('?on-top'));
  await expect.poll(onTop).toBeTruthy();
  await enter(onTop(), '1d8');
  await expect(latest(panel)).toContainText('1d8');
  await press(popout, 'Bring it back');
  await expect(latest(popout)).toContainText('1d8');
});
