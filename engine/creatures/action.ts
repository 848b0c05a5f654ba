import { capitalised } from '../words';
import { type Entry, TO_HIT } from './parts';

// The one reading of an attack, and of whatever else an action rolls.

export interface Damage {
  dice: string;
  kind?: string;
}

export interface Action {
  name: string;
  attack?: { bonus?: number; damage: Damage[]; first?: string; traits?: string };
  save?: { stat: string; dc: number; half: boolean; damage: Damage[] };
  /** Of an action that needs neither an attack nor a save. */
  damage: Damage[];
  /** How often it can be used. */
  limit?: { max: number; recharge?: number; refill?: string };
  cost?: number;
  /** It speaks of an attack or a save whose number could not be read. */
  isUnread: boolean;
}

const KINDS =
  'acid|bludgeoning|cold|fire|force|lightning|necrotic|piercing|poison|psychic|radiant|slashing|thunder|' +
  'electricity|sonic|mental|spirit|vitality|void|positive|negative|bleed|precision|good|evil|lawful|chaotic';
const DICE = '\\d{0,3}d[1-9]\\d{0,2}(?: ?[-+] ?(?:\\d{0,3}d[1-9]\\d{0,2}|\\d{1,3})(?!\\d)){0,4}';
/** `7 (2d4 + 2) piercing damage`, `2d4+2 piercing`, or `1 piercing damage`. */
const DAMAGE = new RegExp(
  `(?<![\\w+/-])(?:(?:\\d{1,4} ?)?\\( ?(${DICE})[^()]{0,30}\\)|(${DICE})(?: \\(\\d{1,4}\\))?|(\\d{1,3})(?: \\(\\d{1,3}\\))?(?![\\w(]| \\())` +
    `(?: ?(?:points of |(?:non)?magical )?(persistent )?(${KINDS})\\b((?:,? or |, )(?:${KINDS})\\b){0,4})?( damage)?`,
  'gi',
);
const CONDITIONAL =
  /^,? \(?(?:if|when|while|against|unless|to|on an?|per|for (?:each|every)|at the (?:start|end)|each|every)\b/i;
const SENTENCE_END = /(?<!\b(?:ft|vs))\. /;

const firstSentence = (text: string) => text.split(SENTENCE_END, 1)[0] ?? '';

/** Each amount of damage in a text. A number that names no kind is damage only if the text `opensWith` it. */
function amountsIn(text: string, opensWith = false) {
  return [...text.matchAll(DAMAGE)].flatMap((found) => {
    const { 0: words, 1: bracketed, 2: bare, 3: flat, 4: persistent, 5: kind, 6: choice, 7: said, index } = found;
    const isDamage = kind || (said && !flat) || (opensWith && index === 0 && (!flat || said || words === text));
    const dice = (bracketed ?? bare ?? flat ?? '').replaceAll(' ', '').toLowerCase();
    const end = index + words.length;
    return isDamage && !/^0+d/.test(dice)
      ? [{ dice, kind: choice ? undefined : kind?.toLowerCase(), persistent, index, end }]
      : [];
  });
}

/** A sentence's first damage, with what is always added to it. Neither an "or" nor an "if" is. */
function damageIn(sentence: string, opensWith = false): Damage[] {
  const amounts = amountsIn(sentence, opensWith);
  const parts: Damage[] = [];
  let isPastChoice = false;
  for (const [at, { dice, kind, persistent, index, end }] of amounts.entries()) {
    const between = sentence.slice(amounts[at - 1]?.end ?? 0, index);
    const isAdded = /(?:\bplus|\band|\+|^,)(?: an (?:extra|additional))? $/i.test(between.slice(-30));
    if (at > 0 && /\b(?:if|must|saving throw|takes?)\b/i.test(between) && !isPastChoice) break;
    if (at > 0 && !isAdded) isPastChoice = true;
    // What is added to an alternative belongs to both, unless the first has had its own.
    const isAlways = isAdded && !CONDITIONAL.test(sentence.slice(end, end + 30)) && !(isPastChoice && parts.length > 1);
    if (!persistent && (at === 0 || isAlways)) parts.push({ dice, kind });
  }
  return parts.slice(0, 6);
}

const STAT = '(str|dex|con|int|wis|cha|fortitude|reflex|will)(?:ength|terity|stitution|elligence|dom|risma)?';
const SAVE = new RegExp(
  `\\bDC ?(\\d{1,2}) (?:basic )?${STAT}\\b(?= sav| or \\w+ sav|\\)|[,;.]|$)|\\b${STAT} sav(?:e|ing throw)[:,]? \\(?DC ?(\\d{1,2})|\\bDC (\\d{1,2}) (fortitude|reflex|will)\\b`,
  'i',
);
const LATER = /\b(?:at the (?:start|end) of (?:each|its)|every \d|for every|each time)\b/i;

function saveIn(text: string): Action['save'] {
  const found = SAVE.exec(text);
  if (!found) return undefined;
  const above = text.slice(0, found.index).split(SENTENCE_END).at(-1) ?? '';
  const [rest = '', ...below] = text.slice(found.index).split(SENTENCE_END);
  // The save that keeps a swallowed creature down is the swallower's own.
  if (/regurgitate/.test(rest)) return undefined;
  const failure =
    below.find((sentence) =>
      /^(?:failure|on a fail|if (?:it|the \w+(?: \w+)?) fails|an? \w+ (?:that fails|takes .{0,80} on a fail))|fails? (?:the|this) sav/i.test(
        sentence,
      ),
    ) ?? '';
  const isBasic = /\bbasic\b/i.test(above.slice(-10) + rest.slice(0, 20));
  const before = isBasic || /^(?:fort|ref|will)/i.test(found[2] ?? found[3] ?? found[6] ?? '') ? above : '';
  const sentence = [before, rest, failure].find((each) => amountsIn(each).length > 0) ?? '';
  const [first] = amountsIn(sentence);
  const isLater = first && LATER.test(sentence.slice(Math.max(0, first.index - 60), first.end + 30));
  const damage = isLater ? [] : damageIn(sentence);
  return {
    stat: capitalised((found[2] ?? found[3] ?? found[6] ?? '').toLowerCase()),
    dc: Number(found[1] ?? found[4] ?? found[5]),
    half: damage.length > 0 && (isBasic || /\bhalf (?:as much|(?:the |that |this )?(?:\w+ )?damage)/i.test(text)),
    damage,
  };
}

/** Pathfinder's, after "Melee" or "Ranged": the action's sign, the weapon, the bonus, and traits in brackets. */
const STRIKE =
  /^(?:\[[^\]]{0,20}\]|\(\w{1,9}\)|pf2:\w|(?:single|one)[ -]action|[^\p{L}+]{1,4}|\p{L} )? ?(.{1,80}?) ([-+]\d{1,2})(?:(?:\/[-+]\d{1,2}){2}| ?\[[-+\d/ ]{1,12}\])?(?: ?\(([^()]{0,200})\))?(?=[,;.]|$| Damage| Effect)/iu;

function attackIn({ name, text }: Entry): { name: string; attack: Action['attack']; rest: string } | undefined {
  const strike = /^(?:melee|ranged)$/i.test(name) ? STRIKE.exec(text) : null;
  const toHit = strike ? null : TO_HIT.exec(text);
  const isOwn = toHit && (toHit.index < 40 ? !/spell/i.test(name) || !/^[-+]/.test(toHit[0]) : /\bHit:/.test(text));
  if (!strike && !isOwn && !text.startsWith('Hit: ')) return undefined;
  const written = strike?.[2] ?? toHit?.slice(1).find(Boolean);
  const after = text.slice(strike ? strike[0].length : toHit ? toHit.index + toHit[0].length : 0);
  const hit = (strike ? /\bDamage:? / : /\bHit ?[:.] ?/i).exec(after);
  const rest = hit ? after.slice(hit.index + hit[0].length) : after;
  const sentence = firstSentence(rest).replace(/\.$/, '');
  const [first] = amountsIn(sentence, true);
  const isDealt =
    first && !/saving throw/i.test(sentence.slice(0, first.index)) && !LATER.test(sentence.slice(0, first.index));
  const attack = {
    bonus: written === undefined ? undefined : Number(written.replace(' ', '')),
    damage: isDealt ? damageIn(sentence, true) : [],
    first: first?.dice,
    traits: strike?.[3],
  };
  return { name: strike?.[1] ?? name, attack, rest: isDealt ? rest.slice(first.end) : rest };
}

const USAGE = / ?\((?=[^()]{0,60}(?:recharge|\d ?\/ ?(?:day|rest|short|long)|\bcosts? \d|\d actions))([^()]{1,90})\)/i;

function limitIn(usage: string, text: string): Action['limit'] {
  const recharge = /recharges? (?:on (?:a )?)?([1-6])/i.exec(usage)?.[1];
  if (recharge) return { max: 1, recharge: Number(recharge) };
  const times = /([1-9]\d?) ?\/ ?(?:day|rest|short|long)/i.exec(usage)?.[1];
  const isOnce = /recharges? after/i.test(usage) || /Frequency once per day/.test(text);
  return times || isOnce ? { max: Number(times ?? 1), refill: 'rest' } : undefined;
}

export function actionOf(entry: Entry): Action {
  const { text } = entry;
  const struck = attackIn(entry);
  const usage = USAGE.exec(entry.name)?.[1] ?? '';
  const isSpells = /spellcasting|spells$/i.test(entry.name);
  const save = isSpells ? undefined : saveIn(struck?.rest ?? text);
  const opening = firstSentence(text);
  const isPlain = !struck && !save && /\b(?:takes?|deals?) \d/.test(opening) && !LATER.test(opening);
  const cost = /(\d) actions|costs? (\d)/i.exec(usage);
  return {
    name: (struck?.name ?? entry.name).replace(USAGE, '').trim() || entry.name,
    attack: struck?.attack,
    save,
    damage: isPlain ? damageIn(opening) : [],
    limit: limitIn(usage, text),
    cost: cost ? Number(cost[1] ?? cost[2]) : undefined,
    isUnread: !struck && (/^(?:melee|ranged)$/i.test(entry.name) || /^(?:melee|ranged)\b.{0,30}\battack\b/i.test(text)),
  };
}
