import { signal } from '@preact/signals';
import { within } from '@testing-library/dom';
import userEvent from '@testing-library/user-event';
import { options, render } from 'preact';
import { useId } from 'preact/hooks';
import { vi } from 'vitest';
import { fakeBrowser } from './fake-browser';

// Effects run at once and not a frame later, so that `settled` can know when a screen is at rest.
options.requestAnimationFrame = (run) => queueMicrotask(run);

const SURFACES = {
  panel: async () => (await import('../../../components/shell/App')).App,
  popup: async () => (await import('../../../components/shell/Popup')).Popup,
  overlay: async () => (await import('../../../components/overlay/Overlay')).Overlay,
};
const opened = new Set();

export function closeAll() {
  for (const close of opened) close();
}

/** A user's hands and eyes on one root. Each action returns once the screen is at rest. */
function handsOn(root, browser) {
  const user = userEvent.setup({ delay: null, pointerEventsCheck: 0 });
  const settled = async () => {
    for (let round = 0; round < 2; round++) {
      await browser.settled();
      await vi.dynamicImportSettled();
    }
    await browser.settled();
  };
  const then =
    (act) =>
    async (...parts) => {
      await act(...parts);
      await settled();
    };
  /** A modal dialog leaves nothing else within reach. */
  const reach = () => [...root.querySelectorAll('dialog[open]')].at(-1) ?? root;
  const get = (role, name) => within(reach()).getByRole(role, { name, hidden: true });
  const results = () => [...root.querySelectorAll('[role="log"] article')];
  const fill = async (field, text) => {
    await user.clear(field);
    if (text !== '') await user.paste(String(text));
  };
  return {
    root,
    user,
    settled,
    reach,
    get,
    find: (role, name) => within(reach()).queryByRole(role, { name, hidden: true }),
    all: (role, name) => within(reach()).queryAllByRole(role, { name, hidden: true }),
    text: () => root.textContent,
    results,
    latest: () => results()[0],
    press: then((name) => user.click(get('button', name))),
    click: then((element) => user.click(element)),
    choose: then((name) => user.click(get('radio', name))),
    tick: then((name) => user.click(get('checkbox', name))),
    fill: then((name, text) => fill(get(typeof text === 'number' ? 'spinbutton' : 'textbox', name), text)),
    /** In user-event's notation: `{Escape}`, `{Alt>}g{/Alt}`. */
    keys: then((keys) => user.keyboard(keys)),
    enter: then(async (line) => {
      await fill(get('textbox', 'Roll or ask'), line);
      await user.keyboard('{Enter}');
    }),
    typeDice: then(async (faces) => {
      await fill(get('textbox', 'Faces'), faces);
      await user.keyboard('{Enter}');
    }),
  };
}

function newRoot(onClose) {
  const root = document.body.appendChild(document.createElement('div'));
  const close = () => {
    opened.delete(close);
    onClose?.();
    render(null, root);
    root.remove();
  };
  opened.add(close);
  return { root, close };
}

/**
 * A surface of the host's, over the real engine and a store in memory. `app.table` is that engine, as the engine's
 * tests have it: it stands for every other surface. One surface is open at a time.
 */
export async function openApp({ surface = 'panel', game, browser, width = 400, ...world } = {}) {
  const app = { browser: browser ?? fakeBrowser(world) };
  app.table = app.browser.table;
  if (game) await app.table.start(game);
  /** Closes the surface, forgetting all that it held in memory, and opens it or another. */
  app.reopen = async (which = surface) => {
    app.close?.();
    vi.resetModules();
    globalThis.fakeBrowser = app.browser;
    window.happyDOM.setURL(`http://sidetable.test/${which === 'panel' ? 'sidepanel' : which}.html`);
    window.happyDOM.setViewport({ width });
    const [Surface, { mount }] = [await SURFACES[which](), await import('../../../components/shell/mount')];
    const { root, close } = newRoot(app.browser.closeSurface);
    mount(<Surface />, root);
    Object.assign(app, handsOn(root, app.browser), { close });
    await app.settled();
  };
  await app.reopen();
  return app;
}

/** Preact numbers ids from 0 in every root, and here the roots share a document, so each skips ahead. */
function OwnIds({ skip, children }) {
  for (let id = 0; id < skip; id++) useId();
  return children;
}

/** Draws `view` again whenever storage changes. */
async function follow({ browser }, view) {
  const { root, close } = newRoot(() => stop());
  const skip = opened.size * 5000;
  const draw = async () => render(<OwnIds skip={skip}>{await view()}</OwnIds>, root);
  const stop = browser.onWrite(draw);
  await draw();
  const hands = handsOn(root, browser);
  await hands.settled();
  return { ...hands, close };
}

/** The players' view of the app's open campaign. */
export async function openPlayersView(app) {
  const { PlayersView } = await import('../../../components/players/PlayersView');
  const { Pictures } = await import('../../../components/kit/Picture');
  const pictures = { get: async (hash) => app.browser.database('pictures').get(hash), whenMissing: '' };
  return follow(app, async () => (
    <Pictures.Provider value={pictures}>
      <PlayersView projection={await app.table.project()} />
    </Pictures.Provider>
  ));
}

/** A seat's game, joined straight to the engine. */
export async function openSeat(app, person, name) {
  const [{ SeatState }, { SeatGame }, { SeatDice }, { Drafts }] = await Promise.all([
    import('../../../components/seat/seat-state'),
    import('../../../components/seat/SeatGame'),
    import('../../../components/seat/SeatDice'),
    import('../../../components/game-kit/drafts'),
  ]);
  const player = await app.table.seat(person, name);
  let kept = [];
  const waiting = signal([]);
  const seat = new SeatState({
    async send(command, input, about) {
      const press = { ...about, order: { command, input, campaign: seat.projection.peek().id } };
      waiting.value = [...waiting.peek(), press];
      const result = await player.send(command, JSON.parse(JSON.stringify(input)));
      waiting.value = waiting.peek().filter((other) => other !== press);
      seat.answered(press, result, true);
      return result;
    },
    waiting,
    pressed: () => undefined,
    kept: { read: () => kept, write: (drafts) => (kept = drafts) },
  });
  // Its player pauses after every key.
  seat.drafts.own.subscribe(() => queueMicrotask(seat.sharing.soon));
  return follow(app, async () => {
    seat.show(await player.see());
    const wanted = seat.projection.value.seat.wantedDice;
    return (
      <Drafts.Provider value={seat.book}>
        {wanted && <SeatDice seat={seat} wanted={wanted} />}
        <SeatGame seat={seat} projection={seat.projection.value} player={name} />
      </Drafts.Provider>
    );
  });
}
