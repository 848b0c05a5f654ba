import { isTitle, TO_HIT } from './parts';

// A paste has lost its bold type, so the name of a trait or an action is known by its capitals and by what follows it.
// `isFresh` says that whatever came before it has ended.

const NAMED =
  /^((?:(?:Variant|Action \d): )?(?:[^.:;!?()]|\.(?! |$)){1,70}?(?: ?\([^()]{1,90}\)){0,3})([.:!?]+| [-–—](?= ))(?: |$)/;
/** An attack's name needs no full stop, since the attack's own words show where it ends. */
const UNSTOPPED =
  /^(?!Melee|Ranged)([^.:()]{2,50}?(?: \([^()]{1,60}\))?)(?:\.| [-–—])? ?(?:Melee or )?(?:Melee|Ranged) (?:\w+ )?Attack(?: Roll)?:/;
const OPENS_SENTENCE = /^(?:the|its?|if|on|an?|in|each|this|that|they|he|she|half|no|see|hit|miss|failure|success)\b/i;
const OPENS_ROLL = /^(?:melee|ranged|[-+]\d+ to hit|\w+ saving throw:)/i;

export const SPELLS = /^(?:at will|cantrips|constant|\d\w{0,2}[ /-](?:day|level))\b/i;
/** Words that go on with an action, though they look like the name of another. */
export const GOES_ON =
  /^(?:Hit|Miss|Critical|Success|Failure|Trigger|Effect|Requirements?|Frequency|Damage|Stage|Saving Throw|Maximum|Onset|DC|Legendary Action Uses)\b/;

/** In the fifth edition a full stop follows it. */
export function entryName(text: string, isFresh: boolean): string | undefined {
  const unstopped = UNSTOPPED.exec(text)?.[1];
  if (unstopped && isTitle(unstopped.replace(/ ?\(.*/, ''))) return unstopped;
  const [opening, name = '', stop] = NAMED.exec(text) ?? [];
  if (!opening || SPELLS.test(name)) return undefined;
  const rest = text.slice(opening.length, opening.length + 60);
  const bare = name.replace(/ ?\(.*/, '');
  if (stop === ':' && /\battack(?: roll)?$/i.test(bare) && /^[-+\d]/.test(rest)) return undefined;
  const isShort = bare.split(' ').length < 4 && /^\p{Lu}/u.test(bare) && !OPENS_SENTENCE.test(bare);
  const isRoll = OPENS_ROLL.test(rest) && (TO_HIT.test(rest) || / saving throw:/i.test(rest));
  if (isRoll)
    return isTitle(bare) || (isFresh && bare.split(' ').length < 6 && !OPENS_SENTENCE.test(bare)) ? name : undefined;
  const isNamed =
    stop === ':' ? isTitle(bare) && !GOES_ON.test(bare) && !/throw$/i.test(bare) : isTitle(bare) || isShort;
  return isFresh && isNamed && rest ? name : undefined;
}

/** The space before an attack's name, where that did not open a line. */
export const BEFORE_ATTACK =
  /(?<=[.)]|\b\p{Ll}{4,20}) (?=\p{Lu}[\p{L}'’-]{1,30}(?: (?:of |the ){0,2}\p{Lu}[\p{L}'’-]{1,30}){0,3}(?: \([^()]{1,60}\))?\. (?:Melee|Ranged)[\w ]{1,20}Attack)/u;

const SIGN = /\[[a-z -]{1,20}\]|[◆◇⬻⬺⬽⬲⤾↺►\p{Co}]|pf2:|(?:Single|Two|Three|Free) Actions?\b/u;
const CAPITALS = "(?:\\p{Lu}[\\p{L}'’-]{0,30} (?:(?:of|the|and|in|to) ){0,2}){1,5}?";
const SENTENCE = '(?:The|An?|When|If|Each|Any|This|As|Trigger|Frequency|Requirements?|DC)\\b';
const BEFORE_SENTENCE = new RegExp(`^${CAPITALS}(?=[(\\d]|${SENTENCE}|\\p{Lu}\\p{Ll}+ (?!of |the |and )\\p{Ll})`, 'u');

/** In Pathfinder the sign of an action follows it, or a bracket, or a sentence. */
export function pathfinderName(text: string, isFresh: boolean): string | undefined {
  if (GOES_ON.test(text) || SPELLS.test(text)) return undefined;
  const sign = text.slice(0, 60).search(SIGN);
  if (sign > 0 && isTitle(text.slice(0, sign).trim())) return text.slice(0, sign).trim();
  const spells = /^(?:\p{Lu}\p{L}+ ){0,3}(?:Spells|Rituals)(?= (?:DC|\d|\())/u.exec(text)?.[0];
  const name = isFresh && !OPENS_SENTENCE.test(text) ? BEFORE_SENTENCE.exec(text)?.[0].trim() : undefined;
  return spells ?? name;
}
