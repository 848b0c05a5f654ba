import { abilitiesIn } from './abilities';
import type { Label, Part } from './parts';

// A creature in a line or a sentence: `AC 15 HP 22, bite +4 (1d6+2)`, or Cairn's `14 HP, 1 Armor, claws (d8+d8)`.

const DICE = '\\d{0,3}d\\d{1,3}(?: ?[-+] ?(?:\\d?d)?\\d{1,4}(?!\\d)){0,3}';
const NUMBER = '(?:\\d{1,3}(?:,\\d{3}){1,2}|\\d{1,7})(?![\\dd]|[.,]\\d)';

const OTHER = '(?:ac|hp|class|points|init|initiative|level|cr|hd)';

/** A number after its label, or before it where no other label claims it: `AC 15 HP 22`, `14 HP 1 Armor`. */
function finder(label: string, value: string) {
  const after = new RegExp(`\\b(?:${label}) ?[:=]? ?(${value})`, 'i');
  const before = new RegExp(`(?<![\\w+/-]|\\d[.,]|(?<!\\d ?)\\b${OTHER}:? )(${value}) ?(?:${label})\\b`, 'i');
  return (text: string) => {
    const leading = before.exec(text);
    const following = after.exec(text);
    const rest = following ? text.slice(following.index + following[0].length) : '';
    const isClaimed = /^ (?:(?:armou?r|str|dex|wil)\b(?! class)|(?:ac|hp)\b(?!:? ?\d))/i.test(rest);
    return (leading && (!following || isClaimed) ? leading : following)?.[1];
  };
}

const FINDERS = {
  hp: finder('hp|hit points', `${DICE}|${NUMBER}(?: ?/ ?\\d{1,7})?`),
  ac: finder('ac|armou?r class', '\\d{1,2}(?![\\dd])(?: ?\\[\\d{1,2}\\])?'),
  initiative: finder('init(?:iative)?', `${DICE}|[-+]?\\d{1,2}(?!\\d)`),
} satisfies Partial<Record<Label, unknown>>;

const CAIRN = /(?<!\w)(\d{1,2}) (Armou?r(?! class)|STR|DEX|WILL?|CHA|CTRL)\b/gi;
const ABILITY = /\b(?:str|dex|con|int|wis|cha):? ?[-+]?\d{1,2}(?![\dd])/gi;
const ATTACK = new RegExp(
  `(?:^|[,;.:|)] ?|(?<=(?:hp|ac):? \\d{1,4}) )(?:(?:or|and|atk|att|attacks?):? )?(?:\\d ?[x×]? )?(\\p{L}[\\p{L}'’ -]{0,40}?(?: \\([a-z/ ]{1,20}\\))?):? ?` +
    `(?:([-+]\\d{1,2})(?: to hit)?,? \\(?|\\()(${DICE}|(?<=[-+]\\d{1,2} \\()\\d{1,2}(?=\\)))([ ,][^(),;.]{0,40})?`,
  'giu',
);
const NO_ATTACK = /\b(?:hp|hit points|hd|hit dice|ac|init(?:iative)?|na|appearing)$/i;

/** The attacks in a line, each put as the fifth edition would put it. */
export function briefAttacksIn(text: string): Part[] {
  return [...text.replace(/\) (?=or |and )/g, '), ').matchAll(ATTACK)]
    .filter(([, name = '']) => !NO_ATTACK.test(name))
    .map(([, name = '', bonus, dice, kind = '']) => ({
      type: 'entry',
      name,
      text: `${bonus ? `${bonus} to hit. ` : ''}Hit: ${dice}${kind}`,
      unshown: true,
    }));
}

/** The hit points, armour class and initiative that any words give. */
export function numbersIn(text: string): Part[] {
  return (['hp', 'ac', 'initiative'] as const).flatMap((label) => {
    const found = FINDERS[label](text);
    return found ? [{ type: 'label', label, name: label, text: found, unshown: true }] : [];
  });
}

export function partsOfLine(text: string): Part[] {
  const cairn = FINDERS.ac(text) ? [] : [...text.matchAll(CAIRN)];
  const abilities = cairn.length > 0 ? [] : abilitiesIn(text.match(ABILITY)?.join(' ') ?? '');
  return [
    { type: 'words', text },
    ...numbersIn(text),
    ...cairn.map(([, value, name = '']): Part => ({ type: 'cairn', name, value: Number(value), unshown: true })),
    { type: 'abilities', abilities, unshown: true },
    ...briefAttacksIn(text),
  ];
}
