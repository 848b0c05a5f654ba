import { abilitiesIn } from './abilities';
import type { Entry, Label, Part } from './parts';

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

const OF_CAIRN = '(HP|Armou?r|STR|DEX|WILL?|CHA|CTRL)\\b';
const CAIRN = new RegExp(`\\b(?:(\\d{1,3}) ?${OF_CAIRN}|${OF_CAIRN}:? (\\d{1,3})\\b)`, 'gi');
/** Without an armour class, `Str 14` may still be the fifth edition's. */
const IS_CAIRN = /\d ?hp\b|\b(?:armou?r|wil)\b|, \d{1,2} (?:str|dex)\b/i;
const ABILITY = /\b(?:str|dex|con|int|wis|cha):? ?[-+]?\d{1,2}(?![\dd])/gi;
const ATTACK = new RegExp(
  `(?:^|[,;.:|)] ?|(?<=(?:hp|ac):? \\d{1,4}) )(?:(?:or|and|atk|att|attacks?):? )?(?:\\d ?[x×]? )?(\\p{L}[\\p{L}'’ -]{0,40}?(?: \\([a-z/ ]{1,20}\\))?):? ?` +
    `(?:([-+]\\d{1,2})(?: to hit)?,? \\(?|\\()(${DICE}|(?<=[-+]\\d{1,2} \\()\\d{1,2}(?=\\)))([ ,][^(),;.]{0,40})?`,
  'giu',
);
const NO_ATTACK = /\b(?:hp|hit points|hd|hit dice|ac|init(?:iative)?|na|appearing)$/i;

/** The attacks in a line, each put as the fifth edition would put it. */
function briefAttacksIn(text: string): Entry[] {
  return [...text.replace(/\) (?=or |and )/g, '), ').matchAll(ATTACK)]
    .filter(([, name = '']) => !NO_ATTACK.test(name))
    .map(([, name = '', bonus, dice, kind = '']) => ({
      type: 'entry',
      name,
      text: `${bonus ? `${bonus} to hit. ` : ''}Hit: ${dice}${kind}`,
      unshown: true,
    }));
}

/** A further line of attacks, and not a sentence that mentions a weapon or a poison's die. */
export const listsAttacks = (text: string) =>
  briefAttacksIn(text).some(
    ({ name, text: roll }) => roll.includes(' to hit') || (name.split(' ').length < 5 && !text.endsWith('.')),
  );

/** The hit points, armour class and initiative that any words give. */
export function numbersIn(text: string): Part[] {
  return (['hp', 'ac', 'initiative'] as const).flatMap((label) => {
    const found = FINDERS[label](text);
    return found ? [{ type: 'label', label, name: label, text: found, unshown: true }] : [];
  });
}

export function partsOfLine(text: string): Part[] {
  const found = IS_CAIRN.test(text) && !FINDERS.ac(text) ? [...text.replace(/\([^()]*\)/g, '').matchAll(CAIRN)] : [];
  const cairn = found.flatMap(([, before, trailing, leading, after]): Part[] => {
    const name = (trailing ?? leading ?? '').toUpperCase();
    return name === 'HP' ? [] : [{ type: 'cairn', name, value: Number(before ?? after), unshown: true }];
  });
  const abilities = cairn.length > 0 ? [] : abilitiesIn(text.match(ABILITY)?.join(' ') ?? '');
  return [
    { type: 'words', text },
    ...numbersIn(text),
    ...cairn,
    { type: 'abilities', abilities, unshown: true },
    ...briefAttacksIn(text),
  ];
}
