import { holdsStatBlock } from '../../engine/creatures/recognise';
import { folded } from '../../engine/words';
import { isMeantAsRuleset } from '../rulesets/files';
import { board } from '../store/board';
import { importing } from '../tables/importing';
import { line } from './line';
import { type } from './use-prompt';

/** Several lines, a ruleset or a stat block are no line of the prompt's, and open a preview, unless they are a character's fields. */
export async function onPromptPaste(event: ClipboardEvent & { currentTarget: HTMLInputElement }): Promise<void> {
  const text = event.clipboardData?.getData('text/plain') ?? '';
  const { value, selectionStart, selectionEnd } = event.currentTarget;
  const isCommand = /^\s*(?:\/|note:)/i.test(text);
  if (value === '' && !isCommand && (isMeantAsRuleset(text) || holdsStatBlock(text))) {
    event.preventDefault();
    importing.value = { as: 'either', text };
    return;
  }
  const before = value.slice(0, selectionStart ?? undefined);
  const after = value.slice(selectionEnd ?? value.length);
  const people = board.peek()?.people ?? [];
  const isNamed = people.some(({ name, sheet }) => sheet && folded(name) === folded(before.replace(/:? *$/, '')));
  const isForSheet = isNamed || /^\s*\/character\b/i.test(before + text);
  if (!text.trim().includes('\n') || !(isForSheet || (value === '' && !isCommand))) return;
  event.preventDefault();
  const { asOneLine, pastedCharacter } = await import('../../engine/sheets/lines/pasted');
  const lacksColon = /^(?!\s*\/character\s*$)[^:]+$/i.test(before);
  const typed = isForSheet
    ? `${lacksColon ? `${before.trimEnd()}: ` : before}${asOneLine(text)}${after}`
    : pastedCharacter(
        text,
        people.map(({ name }) => name),
      );
  if (typed) type(typed + line.peek().text.slice(value.length));
  else importing.value = { as: 'either', text };
}
