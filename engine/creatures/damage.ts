// Damage as stat blocks print it: `7 (2d4 + 2) piercing damage`, `2d4+2 piercing`, or `1 piercing damage`.

export interface Damage {
  dice: string;
  kind?: string;
}

const KINDS =
  'acid|bludgeoning|cold|fire|force|lightning|necrotic|piercing|poison|psychic|radiant|slashing|thunder|' +
  'electricity|sonic|mental|spirit|vitality|void|positive|negative|bleed|precision|good|evil|lawful|chaotic';
const DIE = '(?:[1-9]\\d{0,2})?d[1-9]\\d{0,2}';
/** Not where something unknown is added, as in `1d8 + your level`. */
const DICE = `${DIE}(?: ?[-+] ?(?:${DIE}|\\d{1,3})){0,4}(?!\\w| ?[-+×] ?\\w)`;
const AMOUNT = `(?:\\d{1,4} ?)?\\( ?(${DICE}) ?\\)|(${DICE})(?: \\([\\dd+-]{1,12}\\))?|(\\d{1,3})(?: \\(\\d{1,3}\\))?(?![\\w(]| \\()`;
const KIND = ` ?(?:points? of |(?:non)?magical )?(persistent )?(${KINDS})\\b((?:,? or |, )(?:${KINDS})\\b){0,4}`;
const DAMAGE = new RegExp(`(?<![\\w+/-]|[\\d(]d\\w{1,3} [-+] )(?:${AMOUNT})(?:${KIND})?( damage)?`, 'gi');

/** An average with its dice, whether or not they can be read. */
export const PRINTED = /\b(\d{1,3}) ?\(([\dlIOS ]{1,5}d[^()]{1,30})\)/;

/** A PDF's copy has `Slash- ing`, and a scan `l6d8` for 16d8. Dice are mended only where their printed average agrees. */
export function mended(text: string): string {
  const words = text.replace(/(?<=\p{L})- (?=\p{Ll})/gu, '').replace(/\bDC [lI](?=\d)/g, 'DC 1');
  return words.replace(new RegExp(PRINTED, 'g'), (printed, average: string, scanned: string) => {
    const dice = scanned.replace(/[lI]/g, '1').replaceAll('O', '0').replaceAll('S', '5').replaceAll(' ', '');
    const [, count, sides, bonus = 0] = /^(\d+)d(\d+)([-+]\d+)?$/.exec(dice) ?? [];
    const isRight = Math.floor((Number(count) * (Number(sides) + 1)) / 2) + Number(bonus) === Number(average);
    return isRight ? `${average} (${dice})` : printed;
  });
}

/** Each amount of damage in a text. One that names no kind is damage only if the text `opensWith` it. */
export function amountsIn(text: string, opensWith = false) {
  const amounts = [...text.matchAll(DAMAGE)].flatMap((found) => {
    const { 0: words, 1: bracketed, 2: bare, 3: flat, 4: persistent, 5: kind, 6: choice, 7: said, index } = found;
    const isDamage = kind || (said && !flat) || (opensWith && index === 0 && (!flat || said || words === text));
    const dice = (bracketed ?? bare ?? flat ?? '').replaceAll(' ', '').toLowerCase();
    const end = index + words.length;
    return isDamage ? { dice, kind: choice ? undefined : kind?.toLowerCase(), persistent, index, end } : [];
  });
  // Where the first cannot be read, the second must not pass for it.
  const printed = PRINTED.exec(text);
  const isLost = printed && /^ \w+ damage/.test(text.slice(printed.index + printed[0].length));
  return isLost && printed.index + printed[0].length < (amounts[0]?.index ?? 0) ? [] : amounts;
}

const ADDED = /(?:\bplus|\band|\+|^,)(?: an (?:extra|additional))? $/i;
const CONDITIONAL = /^,? \(?(?:if|when|while|against|unless|to|on a (?!fail|hit)|per|for|at the|each|every)\b/i;

/** A sentence's first damage, with what is always added to it. Neither an "or" nor an "if" is. */
export function damageIn(sentence: string, opensWith = false): Damage[] {
  const amounts = amountsIn(sentence, opensWith);
  const parts: Damage[] = [];
  let isPastChoice = false;
  for (const [at, { dice, kind, persistent, index, end }] of amounts.slice(0, 8).entries()) {
    const between = sentence.slice(amounts[at - 1]?.end ?? 0, index);
    const isAdded = ADDED.test(between.slice(-30));
    if (at > 0 && !isPastChoice && /\b(?:if|must|saving throw|takes?)\b/i.test(between)) break;
    if (at > 0 && !isAdded) isPastChoice = true;
    // What is added after an alternative belongs to both, unless the first has had its own.
    const isAlways = isAdded && !CONDITIONAL.test(sentence.slice(end, end + 30)) && !(isPastChoice && parts.length > 1);
    if (!persistent && (at === 0 || isAlways)) parts.push({ dice, kind });
  }
  return parts;
}
