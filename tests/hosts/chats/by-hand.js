// Chat boxes with no editor library behind them. Each takes the focus after sending, as chats do.
const onEnter = (box, act) =>
  box.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    act();
  });

/** The server answers when a test calls `call.answer`. */
const serverAnswer = () => new Promise((answer) => window.call.asked.push(answer));

export const byHand = {
  plain(place, send) {
    place.innerHTML = '<div contenteditable role="textbox" aria-label="Message"></div>';
    const box = place.firstChild;
    onEnter(box, () => {
      send(box.textContent);
      box.replaceChildren();
      box.focus();
    });
  },

  /** A plain form: it sends whatever its box holds, and keeps the text there until its server answers. */
  slow(place, send) {
    place.innerHTML = '<textarea aria-label="Message"></textarea><button type="button">Send</button>';
    const [box, button] = place.children;
    const submit = async () => {
      const text = box.value;
      await serverAnswer();
      send(text);
      box.value = '';
      box.focus();
    };
    onEnter(box, submit);
    button.onclick = submit;
  },

  /** Puts all that one person says in a row under one heading, as Jitsi and Meet do. */
  grouping(place) {
    place.innerHTML = '<div></div><textarea aria-label="Message"></textarea>';
    const [log, box] = place.children;
    onEnter(box, () => {
      if (!log.firstChild)
        log.innerHTML = `<div><b>${window.call.echo.name ?? 'Sam'}</b><div class="lines"></div></div>`;
      const line = Object.assign(document.createElement('div'), { className: 'line', textContent: box.value });
      log.querySelector('.lines').append(line);
      box.value = '';
    });
  },

  /**
   * Shows its own line before its server answers. Element then changes the line's class from `mx_EventTile_sending`,
   * Stream's chat adds `str-chat__message--failed`, and others add words or take the line away. `call.echo` has the
   * class that a line starts with, and what a refusal does to it.
   */
  eager(place, send) {
    place.innerHTML = '<ul></ul><textarea aria-label="Message"></textarea>';
    const [log, box] = place.children;
    onEnter(box, async () => {
      const [text, { looks = '', refuse }] = [box.value, window.call.echo];
      const line = log.appendChild(Object.assign(document.createElement('li'), { className: looks }));
      line.appendChild(document.createElement('p')).textContent = text;
      box.value = '';
      await serverAnswer();
      line.className = '';
      if (refuse) refuse(line);
      else send(text);
    });
  },

  /**
   * After jitsi/jitsi-meet, react/features/chat. One box serves every recipient, and keeps the last. While
   * `call.whisperedTo` is set, a public message is held in a dialog, which a later message replaces.
   */
  jitsi(place, send) {
    place.innerHTML = `<div id="chat-recipient" role="alert" hidden>Private message to Ann</div>
      <select id="select-chat-recipient" aria-label="An">
        <option value="groupchat">Alle</option><option value="a1">Ann</option>
      </select>
      <textarea id="chat-input-messagebox" aria-label="Message"></textarea><div></div>`;
    const [notice, recipient, box, dialogs] = place.children;
    recipient.onchange = () => (notice.hidden = recipient.value === 'groupchat');
    onEnter(box, () => {
      const text = box.value.slice(0, 500);
      box.value = '';
      box.focus();
      if (!notice.hidden || !window.call.whisperedTo) return send(text, !notice.hidden);
      dialogs.innerHTML =
        '<div role="dialog" aria-modal="true">Send privately? <button>Send to the group</button></div>';
      dialogs.querySelector('button').onclick = () => {
        window.call.whisperedTo = false;
        dialogs.replaceChildren();
        send(text);
      };
    });
  },
};
