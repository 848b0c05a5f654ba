import { DialectSetting } from '../dice/DialectSetting';
import { Chips } from '../kit/Chips';
import { Rows } from '../kit/Rows';
import { settings } from '../store/mirror';
import { send } from '../store/send';
import { Shortcuts } from './Shortcuts';

const THEMES = [
  { value: 'system', label: 'As the system' },
  { value: 'light', label: 'Light' },
  { value: 'dark', label: 'Dark' },
] as const;

const KEYS = [
  { label: 'Go to the prompt', text: '/' },
  { label: 'Recall what you typed', text: '↑' },
  { label: 'Keep the next result secret', text: 'Alt+G' },
  { label: 'Show the next result to everyone', text: 'Alt+Shift+G' },
  { label: 'Real dice on or off', text: 'Alt+R' },
  { label: 'Undo', text: 'Ctrl+Z' },
  { label: 'Redo', text: 'Ctrl+Shift+Z' },
];

export function Settings() {
  return (
    <>
      <Chips
        label="Theme"
        showLabel
        options={THEMES}
        value={settings.value.theme}
        onChange={(theme) => send('changeSettings', { theme })}
      />
      <DialectSetting />
      <section class="stack">
        <h3>Keys</h3>
        <Rows rows={KEYS} />
      </section>
      <Shortcuts />
    </>
  );
}
