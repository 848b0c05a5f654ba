// A call whose chat box exists only while its panel is open. The address ends in the box's name.
import { show } from '../screens.js';
import { byHand } from './by-hand.js';
import { editors } from './editors.js';

/** What a test can change, and the real keys that the page has heard. */
window.call = { refusing: false, whisperedTo: false, keys: [], echo: {}, asked: [] };
window.call.answer = () => window.call.asked.shift()();
addEventListener('keydown', ({ isTrusted, key }) => isTrusted && window.call.keys.push(key), true);

const panel = document.querySelector('#panel');

function send(text, isPrivate = false) {
  if (!text) return;
  if (!window.call.refusing) return show({ speaker: 'Sam', text, forPlayers: !isPrivate && text });
  panel.append(Object.assign(document.createElement('p'), { role: 'alert', textContent: `Not sent: ${text}` }));
}

function toggle() {
  if (panel.firstChild) return panel.replaceChildren();
  const draw = { ...editors, ...byHand }[location.pathname.split('/').at(-1)];
  draw(panel.appendChild(document.createElement('div')), send);
}

document.querySelector('#toggle').onclick = toggle;
toggle();
