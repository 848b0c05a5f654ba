// Asked of every paste, before the reader itself is loaded, so it only glances and imports nothing.

const GLANCE = 60_000;

const JSON_TEXT = /^\s*(?:```\w*\s*)?(?:\[\s*)?\{\s*"/;
const JSON_CREATURE = /"(?:armor_class|hit_points|prototypeToken)\\?"\s*:|"(?:hp|ac)\\?"\s*:\s*[{["\d]/i;
/** A ruleset, and a character's own file. */
const OF_SIDETABLE = /^"?(?:sheet|checks)"?:|"format"\s*:\s*"?sidetable|<!-- ?sidetable/im;

const MARKS = /^[ \t>#|•-]+|[*_`]|<\/?\w{1,8}>/gm;
const AC = /^(?:armou?r class|ac)[\s:|]{0,9}\d/im;
const HP = /^(?:hit points|hp)[\s:|]{0,9}(?:\(\w+\) )?d?\d/gim;
/** What a whole stat block has, and a character's typed fields have not. */
const OF_BLOCK =
  /^(?:size: )?(?:tiny|small|medium|large|huge|gargantuan)\b|\battack(?: roll)?: ?[-+]\d|\bfort [-+]\d.{0,40}\bref [-+]\d|^(?:challenge|cr):? "?\d|^stats:/im;

const VITAL = '(?:(?:armou?r class|ac|hit points|hp|init(?:iative)?) ?[:=]? ?[-+d]?\\d|\\d[\\d,]{0,8} ?(?:hp|ac)\\b)';
const NAMED = new RegExp(`^(?:([^\\s\\d.:;,(][^.:;(]{0,59}?)(?: ?[:,.(–—-] ?| ))??(?=${VITAL})`, 'i');
const HAS_HP = /\b(?:hp|hit points) ?[:=]? ?d?\d|\d ?hp\b/i;
const HAS_ARMOUR = /\b(?:ac|armou?r class) ?[:=]? ?\d|\d (?:ac|armou?r|str|dex|wil)\b|\binit(?:iative)?:? ?[-+]\d/i;
const SENTENCE = /\b(?:is|are|was|has|have|had|with|and|takes?|gains?|regains?|loses?|for|to|than|at|its|their)$/i;

/** The name before a line's numbers, which may be empty. Undefined unless the line is a creature by itself. */
export function nameOnLine(line: string): string | undefined {
  const opening = line.slice(0, 300);
  const found = HAS_HP.test(opening) && (HAS_ARMOUR.test(opening) || /\dhp|hp,/i.test(opening)) && NAMED.exec(opening);
  if (!found) return undefined;
  const name = found[1]?.trim() ?? '';
  return name.split(' ').length < 6 && !SENTENCE.test(name) ? name : undefined;
}

/** `HP 22/30`, or a roll as a sheet has it. */
const OF_CHARACTER = /\d\/\d{1,3}(?![\d/]| ?f)|\bd20 ?[-+]|@\w|\[[x ]\]|^(?:class|level|gold)\b/im;

function holdsBriefs(lines: string[]): boolean {
  const isBrief = (line: string) => nameOnLine(line) !== undefined;
  const briefs = lines.filter(isBrief);
  const [first = '', second = ''] = lines;
  if (briefs.length === 0) {
    const labels = lines.filter((line) => NAMED.exec(line)?.[0] === '');
    return labels.some((line) => HAS_HP.test(line)) && labels.length + (labels.length > 1 ? 3 : 0) >= lines.length;
  }
  // A table's title names its die.
  if (/\b\d?d\d+\b/.test(first) && !isBrief(first)) return false;
  const isProse = (line: string) => /[a-z]{3}[.)]{1,2} \p{Lu}\p{Ll}+ \p{Ll}|\) \p{Ll}+ \p{Ll}+ \p{Ll}/u.test(line);
  if (nameOnLine(first) !== undefined) return !isProse(first) && lines.length <= briefs.length * 8;
  const isUnderName = first.length < 60 && nameOnLine(second) === '';
  return isUnderName ? lines.length <= briefs.length * 14 : briefs.length * 2 > lines.length;
}

/** Whether a text is creatures, and not a table, a ruleset, a character, or prep that only mentions someone's numbers. */
export function holdsStatBlock(whole: string): boolean {
  const opening = whole.slice(0, GLANCE);
  if (OF_SIDETABLE.test(opening)) return false;
  if (JSON_TEXT.test(opening)) return JSON_CREATURE.test(whole);
  if (/^[> ]*(?:```|~~~) ?statblock\b/m.test(opening)) return true;
  const text = opening.replace(/[^\S\n]+/g, ' ').replace(MARKS, '');
  const blocks = [...text.matchAll(HP)];
  const isWhole = AC.test(text) && OF_BLOCK.test(text);
  if (isWhole && blocks[0]) return blocks[0].index < 2000 * blocks.length;
  if (
    /\b(?:Armor Class|AC) \d.{0,80}\b(?:Hit Points|HP) \d.{0,200}\bSTR\b.{0,40}\bDEX\b.{0,600}\b(?:Challenge|CR) \d/i.test(
      text.slice(0, 1500),
    )
  )
    return true;
  const [properties = ''] = /^\s*---\n[\s\S]*?\n---/.exec(opening.replaceAll('\r', '')) ?? [];
  if (/^hp: "?\d/im.test(properties) && /^(?:ac|modifier):/im.test(properties)) return true;
  const lines = text
    .slice(properties.replace(/[^\S\n]+/g, ' ').replace(MARKS, '').length)
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
  return !OF_CHARACTER.test(lines.slice(0, 20).join('\n')) && holdsBriefs(lines);
}

/** Far quicker than `holdsStatBlock`, and true of much that is none. */
export const mentionsHitPoints = (text: string) => /(?<![a-z])hp(?![a-z])|hit.points|statblock/i.test(text);
