import { decodeHTMLStrict } from 'entities/decode';

// Markdown, Homebrewery, HTML and a PDF's page are all brought to plain lines, which remember only what helps reading.

export interface Line {
  text: string;
  /** A paragraph, a bullet or a table's row begins here, so it does not go on from the line before. */
  apart: boolean;
  heading: boolean;
  /** The bold words that open it. */
  lead?: string;
}

const TAG = /<\/?(?:[abiup]|em|strong|span|div|font|small|su[bp]|img|hr|[uo]l|li|t[rdh]|table|thead|tbody)\b[^<>]*>/gi;
/** Open5e's 2024 rules keep what a link pointed to, as in `Cover|XPHB|Total Cover`. */
const LINK_REMAINS = /\b(?:Short |Long )?\w{1,20}(?: \[[\w ]{1,20}\])?\|XPHB\|/g;
const OPENING = /^(?:>\s?)*(?:\[![^\]]{0,80}\][-+]? ?)?(#{1,6} ?|[-*+•] (?!\d{1,2}(?:\)|,| to hit|$)))?/;
const BOLD = /^[*_]{2,3}([^*_]{1,120})[*_]{2,3}/;
/** Rules, a table's edges, and Homebrewery's blocks and breaks, and Obsidian's anchors. */
const NO_WORDS = /^(?:[-_*=:|%[\]\s]*|\{\{[\w,:#%-]*|\\(?:page|column)\w*|```[\w-]*|\^[\w-]+)$/;
const FURNITURE =
  /^(?:\d{1,3} )?(?:System Reference Document 5[\d.]*(?: \d{1,3})?$|Not for resale\. Permission|(?:Legacy ?)?This doesn.t reflect the latest|(?:Legacy|Learn More|Edit Page Content)$)/;

/** The words of a line, without marks of emphasis, links or pictures, and with a keyboard's signs in its numbers. */
export function plain(marked: string): string {
  return decodeHTMLStrict(marked.replace(TAG, ' '))
    .replace(/!\[\[[^[\]]*\]\]|!\[[^[\]]*\]\([^()]*\)/g, '')
    .replace(LINK_REMAINS, '')
    .replace(/`dice:[^`]{0,200}(?:text\(([^()]*)\)[^`]{0,50}`|(?<!text\([^`]{0,99})` \(`([^`]{1,40})`\))/g, '$1$2')
    .replace(/\[\[(?:[^[\]|]*\|)?([^[\]|]*)\]\]|\[([^[\]]*)\]\([^()\s]*(?: "[^"()]*")?\)/g, '$1$2')
    .replace(/`(?:dice: ?)?([^`|]*)(?:\|[^`]*)?`/g, '$1')
    .replace(/\\([!-/:-@[-`{-~])|\*|(?<![\p{L}\d_])_+|(?<!_)_+(?![\p{L}\d_])|\{\{[\w,:#%-]*|\}\}|::|\\$/gu, '$1')
    .replace(/[-‐‑]{0,2}[‐‑]|[−–](?= ?\d)|(?<=\d ?)[−–]|(?<=[ (])—(?=\d)/g, '-')
    .replace(/[ﬀ-ﬆ０-９＋－：]/g, (sign) => sign.normalize('NFKC'))
    .replace(/\s+/g, ' ')
    .trim();
}

const HEAD =
  'Armou?r Class|AC|Hit Points|HP|Speed|Saving Throws|Skills|Senses|Languages|Challenge|CR|Gear|Items|Perception \\+\\d+;|' +
  'MOD SAVE|STR|Str|(?:Damage |Condition )?(?:Resistances|Immunities|Vulnerabilities)';
const ACTIONS = '(?:(?:Bonus|Legendary|BONUS|LEGENDARY) )?(?:Actions|ACTIONS)|Traits|TRAITS|Reactions|REACTIONS';
const BREAKS = new RegExp(
  [
    `(?<!Damage|Condition|SAVE|Throws|[,(]) (?=(?:${HEAD}) )`,
    `(?<!Bonus|Legendary|BONUS|LEGENDARY|[,(]|Costs \\d) (?=(?:${ACTIONS}) \\p{Lu})|(?<= (?:${ACTIONS})) (?=\\p{Lu})`,
    '(?<=(?<!ft|vs)\\.|XP\\)|PB \\+\\d\\)|Creature -?\\d{1,2}|CREATURE -?\\d{1,2}) (?=\\p{Lu})',
    '(?<=^[^.]{1,60}(?<! or| of)) (?=(?:Tiny|Small|Medium|Large|Huge|Gargantuan) [^.]{3,90} (?:AC|Armor Class) )',
    '(?<![.:]| or) (?=(?:Melee|Ranged) (?!Weapon|Spell|Attack|or ))',
    '(?<= [\\p{Ll}\\d]{1,20}) (?=(?:\\p{Lu}\\p{Ll}{1,20} ){1,3}\\[)',
  ].join('|'),
  'gu',
);

/** Some ways of copying put a whole stat block on one line. A break too many reads as any other wrapped line does. */
function unflattened(line: string): string[] {
  const isFlat = line.length > 150 && /\b(?:AC|Armou?r Class) \d/.test(line) && /\b(?:STR|Str) [-+\dD]/.test(line);
  return isFlat && /\b(?:HP|Hit Points) \d/.test(line) ? line.replace(/\s+/g, ' ').split(BREAKS) : [line];
}

export function linesOf(text: string): Line[] {
  const lines: Line[] = [];
  let apart = true;
  const sources = text
    .replace(/<!--[^<>]*-->/g, '')
    .replace(/<\/?(?:b|strong)>/gi, '**')
    .replace(/<h[1-6]\b[^<>]*>|^`{3,4}ad-\w+\ntitle: /gim, '\n# ')
    .split(/[\n\f\v]|<br ?\/?>|<\/(?:p|div|li|tr|h[1-6])>/i)
    .flatMap(unflattened);
  for (const source of sources) {
    const trimmed = source.trim();
    const [opening = '', mark = ''] = OPENING.exec(trimmed) ?? [];
    const rest = trimmed.slice(opening.length).trim();
    const isRow = rest.startsWith('|');
    const words = NO_WORDS.test(rest) ? '' : plain(rest);
    const text = isRow ? words.replace(/^[| ]+|(?<![| ])[| ]+$/g, '') : words;
    if (!text) apart = true;
    if (!text || FURNITURE.test(text)) continue;
    const heading = mark.startsWith('#') || opening.includes('[!');
    const lead = BOLD.exec(rest)?.[1];
    lines.push({ text, apart: apart || isRow || mark !== '', heading, lead: lead && plain(lead) });
    apart = heading;
  }
  return lines;
}

export const endsSentence = (text: string) => /[.!?]["”’)]?$/.test(text.slice(-2));

/** Wrapped lines as one. A word that was broken at the margin is whole again. */
export function unwrapped(lines: readonly string[]): string {
  return lines
    .join('\n')
    .replace(/(?<=\p{L})(?<!\b(?:non|half|self|one|two|foot))-\n(?=\p{Ll})/gu, '')
    .replace(/(?<=[\p{L}\d.][-/]|\()\n/gu, '')
    .replaceAll('\n', ' ')
    .trim();
}
