// Asked of every paste, before the reader itself is loaded, so it only glances and imports nothing.

const GLANCE = 60_000;

const JSON_TEXT = /^\s*(?:```\w*\s*)?(?:\[\s*)?\{\s*"/;
const JSON_CREATURE = /"(?:armor_class|hit_points|prototypeToken)\\?"\s*:|"(?:hp|ac)\\?"\s*:\s*[{["\d]/i;
/** A ruleset, a backup, and a character's own file. */
const OF_SIDETABLE = /^(?:sheet|checks):|"(?:sheet|checks)"\s*:|"format"\s*:\s*"?sidetable|<!-- ?sidetable/im;
const STATBLOCK = /^[> ]{0,4}(?:`{3,4}|~~~) ?statblock\b/m;

const MARKS = /^[ >#|•-]+|[*_`]|<\/?\w{1,8}>/gm;
const AC = /^(?:armou?r.class|ac)[\s:|]{0,9}"?\d/im;
const HP = /^(?:hit.points|hp)[\s:|]{0,9}"?(?:\(\w+\) )?d?\d/gim;
/** A summoned creature's armour class and hit points may be words alone. */
const SUMMONED = /^armou?r class:? \w.*\s+hit points:? \p{L}.*\s+(?:.+\s+)?speed:? \d/imu;
/** A whole stat block that was copied as one line. */
const FLATTENED =
  /^.{0,160}\b(?:Armor Class|AC) \d.{0,90}\b(?:Hit Points|HP) \d.{0,200}\bStr\b.{0,40}\bDex\b|^.{0,60}\bCreature .?\d.{0,900}\bAC \d.{0,60}\bFort\b/i;
/** What a whole stat block has, and a character's typed fields have not. */
const OF_BLOCK =
  /^(?:size: )?(?:tiny|small|medium|large|huge|gargantuan)\b|\battack(?: roll)?: ?[-+]\d|\bfort:? [-+]\d.{0,40}\bref:? [-+]\d|^(?:challenge|cr)\b|^(?:stats|hit_dice):|\bstr[ |\n]+dex\b|\bmod save\b|^melee\b.{0,99}\bdamage \d|^armor class\b/im;

const VITAL = '(?:(?:armou?r class|ac|hit points|hp|init(?:iative)?) ?[:=]? ?[-+d]?\\d|\\d[\\d,]{0,8} ?(?:hp|ac)\\b)';
const NAMED = new RegExp(`^(?:([^\\s\\d.:;,(][^.:;(]{0,59}?)(?: ?[:,.(–—-] ?| ))??(?=${VITAL})`, 'i');
const HAS_HP = /\b(?:hp|hit points) ?[:=]? ?d?\d|\d ?hp\b/i;
const HAS_ARMOUR = /\b(?:ac|armou?r class) ?[:=]? ?\d|\d (?:ac|armou?r|str|dex|wil)\b|\binit(?:iative)?:? ?[-+]\d/i;
const SENTENCE = /\b(?:is|are|was|has|have|had|with|and|takes?|gains?|regains?|loses?|for|to|than|at|its|their)$/i;

/** The name before a line's numbers, which may be empty. Undefined if they are within a sentence. */
export function nameBeforeNumbers(line: string): string | undefined {
  const found = NAMED.exec(line.slice(0, 100));
  const name = found?.[1]?.trim() ?? '';
  return found && name.split(' ').length < 6 && !SENTENCE.test(name) ? name : undefined;
}

/** The same, of a line that has enough numbers to be a creature by itself. */
export function nameOnLine(line: string): string | undefined {
  const opening = line.slice(0, 300);
  const isEnough = HAS_HP.test(opening) && (HAS_ARMOUR.test(opening) || /\dhp|hp,/i.test(opening));
  return isEnough ? nameBeforeNumbers(opening) : undefined;
}

/** `HP 22/30`, or a roll as a sheet has it. */
const OF_CHARACTER = /\bhp:? ?\d{1,4} ?\/ ?\d|\bd20 ?[-+] ?\d{1,2};|@\w|\[[x ]\]|^(?:class|level|gold)\b/im;
const HAS_ATTACK = /\(\d?d\d|\d (?:STR|DEX|WIL)\b/;
const IS_PROSE = /[a-z]{3}[.)]{1,2} \p{Lu}\p{Ll}+ \p{Ll}|\) (?!or |and )\p{Ll}+ \p{Ll}+ \p{Ll}/u;

/** Creatures of one line each, with little else around them. */
function holdsOneLiners(lines: string[]): boolean {
  const own = lines.filter((line) => nameOnLine(line) !== undefined && !IS_PROSE.test(line.slice(0, 300)));
  const [first = '', second = ''] = lines;
  // With a name above them, these would be a character's.
  if (own.length === 0)
    return (
      lines.some((line) => HAS_HP.test(line)) &&
      lines.every((line) => line.length < 40 && nameBeforeNumbers(line) === '')
    );
  if (first === own[0]) return lines.length <= own.length * 8;
  // A table's title names its die.
  if (/\b\d?d\d+\b/.test(first)) return false;
  if (first.length < 60 && nameOnLine(second) === '') return lines.length <= own.length * 14;
  const armed = own.filter((line) => HAS_ATTACK.test(line)).length;
  return own.length * 2 > lines.length || lines.length <= armed * (armed > 2 ? 10 : 4);
}

/** Whether a text is creatures, and not a table, a ruleset, a character, or prep that only mentions someone's numbers. */
export function holdsStatBlock(whole: string): boolean {
  const opening = whole
    .slice(0, GLANCE)
    .replace(/\r\n|(?<!\t)\r/g, '\n')
    .replace(/[^\S\n]+/g, ' ');
  if (OF_SIDETABLE.test(opening)) return false;
  if (JSON_TEXT.test(opening)) return JSON_CREATURE.test(whole);
  const [properties = ''] = /^\s*--- ?\n[\s\S]*?\n---/.exec(opening) ?? [];
  if (STATBLOCK.test(opening) || (/^hp: "?\d/im.test(properties) && /^(?:ac|modifier):/im.test(properties)))
    return true;
  const text = opening.slice(properties.length).replace(MARKS, '');
  if (FLATTENED.test(text.trimStart())) return true;
  const [first, ...more] = text.matchAll(HP);
  // A bestiary may have a long preface, but one stat block far down a page belongs to that page.
  if (first && AC.test(text) && OF_BLOCK.test(text)) return first.index < 1200 * (1 + more.length) ** 2;
  if (SUMMONED.test(text.slice(0, 1200))) return true;
  const lines = text.split('\n').flatMap((line) => line.trim() || []);
  return !OF_CHARACTER.test(lines.slice(0, 20).join('\n')) && holdsOneLiners(lines);
}

/** Far quicker than `holdsStatBlock`, and true of much that is none. */
export const mentionsHitPoints = (text: string) => /(?<![a-z])hp(?![a-z])|hit.points|statblock/i.test(text);
