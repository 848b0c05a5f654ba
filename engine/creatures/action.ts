import { capitalised } from '../words';
import { amountsIn, type Damage, damageIn, mended, PRINTED } from './damage';
import { type Entry, TO_HIT } from './parts';

// The one reading of an attack, and of whatever else an action rolls.

export interface Action {
  name: string;
  /** `first` may be dealt only after a save, and is then no part of `damage`. `traits` are Pathfinder's. */
  attack?: { bonus?: number; damage: Damage[]; first?: string; traits?: string };
  save?: { stat: string; dc: number; half: boolean; damage: Damage[] };
  /** Of an action that needs neither an attack nor a save. */
  damage: Damage[];
  /** How often it can be used. */
  limit?: { max: number; recharge?: number; refill?: string };
  cost?: number;
  /** What it speaks of, in numbers that could not be read. */
  unread?: 'attack' | 'damage';
}

const sentencesOf = (text: string) => text.replace(/\.$/, '').split(/(?<!\b(?:ft|vs))\. /);

const STAT = '(str|dex|con|int|wis|cha|fortitude|reflex|will)(?:ength|terity|stitution|elligence|dom|risma)?\\b';
const SAVE = new RegExp(
  `\\bDC ?(\\d{1,2}) (?:basic )?${STAT}(?= sav| or \\w+ sav| half| negates|[),;.]|$)|` +
    `\\b${STAT}(?: save| saving throw|(?<=Throw \\w+))[:,]?(?: against)? \\(?DC ?(\\d{1,2})(?!\\d| plus| ?\\+)`,
  'i',
);
const FAILURE =
  /^(?:(?:first )?failure|on an? (?:fail|unsucc))|\bfails? (?:the|this|its) sav|\bthat fails?\b|\bon a fail/i;
const LATER = /\b(?:Stage \d|at the (?:start|end) of (?:each|its)|every \d|for every|each time)\b/i;
const HALF = /\bhalf(?:\)| as much| (?:the |that |this )?(?:\w+ )?damage)/i;

function saveIn(text: string, isAfterHit: boolean): Action['save'] {
  const found = SAVE.exec(text);
  if (!found) return undefined;
  const stat = capitalised((found[2] ?? found[3] ?? '').toLowerCase());
  const above = sentencesOf(text.slice(0, found.index)).slice(-2);
  // What follows a second save is that one's.
  const end = found.index + found[0].length;
  const next = text.slice(end).search(SAVE);
  const [rest = '', ...below] = sentencesOf(text.slice(found.index, next < 0 ? undefined : end + next));
  // The save that keeps a swallowed creature down is the swallower's own.
  if (/regurgitate/.test(rest)) return undefined;
  const isBasic = /\bbasic\b/i.test(text.slice(Math.max(0, found.index - 10), found.index + 20));
  // Damage that a save halves may be told before it, as Pathfinder's always is.
  const isToldFirst = !isAfterHit && (isBasic || HALF.test(`${above.at(-1)} ${rest}`));
  const failure = below.find((each) => FAILURE.test(each)) ?? '';
  const otherwise = below.find((each) => /^(?:Otherwise,|It otherwise)/.test(each)) ?? '';
  const candidates = [rest, ...(isToldFirst ? above.toReversed() : []), failure, failure && otherwise];
  const sentence = candidates.find((each) => amountsIn(each).length > 0) ?? '';
  const [first] = amountsIn(sentence);
  const isLater = first && LATER.test(sentence.slice(Math.max(0, first.index - 60), first.end + 30));
  const damage = isLater ? [] : damageIn(sentence);
  return { stat, dc: Number(found[1] ?? found[4]), half: damage.length > 0 && (isBasic || HALF.test(text)), damage };
}

// Pathfinder's, after "Melee" or "Ranged": the action's sign in any font, the weapon, its bonuses, and its traits.
const SIGN = '\\[[^\\]]{0,20}\\]|\\(\\w{1,9}(?: action)?\\)|pf2:\\w|(?:single|one|1)[ -]action|[^\\p{L}+]{1,4}|\\p{L} ';
const BONUSES = '([-+]\\d{1,2})(?:(?: ?/ ?[-+]\\d{1,2}){2}| ?[[(][-+\\d/, ]{1,14}[\\])])?';
const STRIKE = new RegExp(
  `^(?:${SIGN})? ?(.{1,80}?) ${BONUSES}(?: to hit)?(?: ?\\( ?((?:[^()]|\\([^()]{0,40}\\)){0,200}?) ?\\))?(?= ?[,;.]|$| Damage| Effect)`,
  'iu',
);
const IS_STRIKE = /^(?:melee|ranged)$/i;

/** `rest` is what follows its damage. */
function attackIn(name: string, text: string): { name: string; attack: Action['attack']; rest: string } | undefined {
  const strike = IS_STRIKE.test(name) ? STRIKE.exec(text) : null;
  const toHit = strike ?? TO_HIT.exec(text);
  // A spellcaster's bonus, or one that is mentioned in passing, is no attack.
  const isOwn = toHit && (strike || (toHit.index < 40 && !/spellcasting/i.test(name)) || /\bHit:/.test(text));
  if (!isOwn && !text.startsWith('Hit: ')) return undefined;
  const bonus = strike ? strike[2] : toHit?.slice(1).find(Boolean);
  const after = text.slice(toHit ? toHit.index + toHit[0].length : 0);
  const hit = (strike ? /\bDamage:? / : /(?<!to )\bHit ?(?:[:.]|\(\d+\):?|(?=\d+ ?\(\d*d)) ?/i).exec(after);
  // Open5e's copy of the 2024 rules has no "Hit:", so there the damage follows the reach.
  const rest = hit ? after.slice(hit.index + hit[0].length) : after.replace(/^[^.]*(?:ft\.[^.]*){0,2}\. (?=\d)/, '');
  const [sentence = ''] = sentencesOf(rest);
  const [first] = amountsIn(sentence, true);
  const lead = sentence.slice(0, first?.index);
  const isDealt = first && !/saving throw/i.test(lead) && !LATER.test(lead);
  const attack = {
    bonus: bonus === undefined ? undefined : Number(bonus.replace(' ', '')) + 0,
    damage: isDealt ? damageIn(sentence, true) : [],
    first: first?.dice,
    traits: strike?.[3]?.replaceAll(' ,', ','),
  };
  return { name: strike?.[1] ?? name, attack, rest: isDealt ? rest.slice(first.end) : rest };
}

const USAGE = / ?\((?=[^()]{0,60}(?:recharge|\d ?\/ ?(?:day|rest|short|long)|\bcosts? \d|\d actions))([^()]{1,90})\)/i;

function limitIn(usage: string, text: string): Action['limit'] {
  const recharge = /recharges?:? (?:on (?:a )?)?([1-6])/i.exec(usage)?.[1];
  if (recharge) return { max: 1, recharge: Number(recharge) };
  const times = /([1-9]\d?) ?\/ ?(?:day|rest|short|long)/i.exec(usage)?.[1];
  const isOnce = /recharges? .*rest/i.test(usage) || text.includes('Frequency once per day');
  return times || isOnce ? { max: Number(times ?? 1), refill: 'rest' } : undefined;
}

export function actionOf({ name, text: printed }: Entry): Action {
  const text = mended(printed);
  const struck = attackIn(name, text);
  const save =
    /spellcasting|spells$/i.test(name) || IS_STRIKE.test(name)
      ? undefined
      : saveIn(struck?.rest ?? text, struck !== undefined);
  const [opening = ''] = sentencesOf(text);
  const isPlain = !struck && !save && /\b(?:takes?|deals?) \d/.test(opening) && !LATER.test(opening);
  const usage = USAGE.exec(text.startsWith('(') ? name + text.slice(0, 60) : name)?.[1] ?? '';
  const cost = /(\d) actions|costs? (\d)/i.exec(usage);
  const isAttack = IS_STRIKE.test(name) || /^(?:melee|ranged)\b.{0,30}\battack\b/i.test(text);
  const dice = (struck || save) && PRINTED.exec(text);
  const isDamageLost = dice && /^[^)]*\) \w+ damage/.test(text.slice(dice.index)) && !amountsIn(dice[0], true)[0];
  return {
    name: (struck?.name ?? name).replace(USAGE, '').trim() || name,
    attack: struck?.attack,
    save,
    damage: isPlain ? damageIn(opening) : [],
    limit: limitIn(usage, text),
    cost: cost ? Number(cost[1] ?? cost[2]) : undefined,
    unread: isAttack && !struck ? 'attack' : isDamageLost ? 'damage' : undefined,
  };
}
