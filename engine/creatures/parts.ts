// Every format is brought to these parts. Numbers and attacks are read from them, and the text is written from them.

export const ABILITIES = ['Str', 'Dex', 'Con', 'Int', 'Wis', 'Cha'] as const;

export interface Ability {
  name: (typeof ABILITIES)[number];
  score?: number;
  modifier: number;
  save?: number;
}

/** What a label is for, with its spellings, and then what its value must open with. */
const LABELS = {
  ac: ['armou?r class|ac', '\\d'],
  hp: ['hit points|hp', '(?:\\(\\w+\\) )?d?\\d'],
  initiative: ['initiative(?: bonus| modifier)?|init', '[-+d\\d]'],
  perception: ['perception', '[-+]\\d'],
  fortitude: ['fortitude|fort', '[-+]\\d'],
  reflex: ['reflex|ref', '[-+]\\d'],
  will: ['will', '[-+]\\d'],
  speed: ['speed', '(?:\\w+:? )?\\d'],
  saves: ['saving throws|saves', '\\w+:? ?[-+]|[-–—⏤]$'],
  skills: ['skills', ''],
  weaknesses: ['(?:damage )?vulnerabilit(?:ies|y(?! to))|weakness(?:es)?', ''],
  resistances: ['damage resistances?|resistances', ''],
  immunities: ['damage immunit(?:ies|y)|immunities', ''],
  conditions: ['condition immunit(?:ies|y)', ''],
  senses: ['senses', ''],
  languages: ['languages?', ''],
  challenge: ['challenge(?: rating)?|cr', '[-—\\d½¼⅛]|none'],
  proficiency: ['proficiency(?: bonus)?', '[+\\d]|equals'],
  gear: ['gear|items', ''],
  habitat: ['habitat|environment', ''],
  treasure: ['treasure', ''],
  source: ['source', ''],
} as const;
export type Label = keyof typeof LABELS;

export interface Labelled {
  type: 'label';
  label: Label;
  /** As it was spelt. */
  name: string;
  text: string;
}

/** A trait or an action. */
export interface Entry {
  type: 'entry';
  name: string;
  text: string;
}

export type Part = (
  | Labelled
  | Entry
  | { type: 'abilities'; abilities: Ability[] }
  | { type: 'kind' | 'heading' | 'words'; text: string }
  /** Cairn's Armor and attributes, which are neither a defence nor modifiers. */
  | { type: 'cairn'; name: string; value: number }
) & {
  /** It was picked out of words that are shown whole. */
  unshown?: boolean;
};

export interface Block {
  name: string;
  parts: Part[];
  /** Why a part of it is missing, in a sentence. */
  unread?: string;
}

const labels = Object.keys(LABELS) as Label[];
const LABEL = new RegExp(
  `^(?:${Object.values(LABELS)
    .map(([spellings, value]) => `(${spellings})(?![a-z])(?: ?[:=|] ?| |(?=[-+\\d])|$)(?=${value}|$)`)
    .join('|')})`,
  'i',
);

/** The label that opens a text, with all that follows it. */
export function labelled(text: string): Labelled | undefined {
  const [opening = '', ...names] = LABEL.exec(text) ?? [];
  const at = names.findIndex(Boolean);
  const label = labels[at];
  return label && { type: 'label', label, name: names[at] ?? '', text: text.slice(opening.length) };
}

/** Labels that follow another on its line, as printed or because a PDF's copy lost the break. */
const NEXT_LABEL =
  /(?<=[\d).;,|]) (?:\| )?(?=(?:Init(?:iative)?|INITIATIVE|Fort(?:itude)?|Ref(?:lex)?|Will|Proficiency Bonus|Speed|HP|Hit Points|AC|Armor Class):? [-+]?\d)|(?<!Damage ?|Condition ?) ?(?=(?:(?:Damage |Condition )?(?:Immunities|Resistances|Vulnerabilities)|Weaknesses|Senses|Languages|Gear|CR):? \w)/;

/** Of a text that opens with a label. */
export function labelsIn(text: string): Labelled[] {
  const found: Labelled[] = [];
  let isInBrackets = false;
  for (const piece of text.split(NEXT_LABEL)) {
    const next = isInBrackets ? undefined : labelled(piece);
    const last = found.at(-1);
    if (next) found.push(next);
    else if (last) last.text += ` ${piece}`;
    if (/[()]/.test(piece)) isInBrackets = piece.lastIndexOf('(') > piece.lastIndexOf(')');
  }
  return found.map((each) => ({ ...each, text: each.text.replace(/[;,]$/, '') }));
}

export const SECTION =
  /^(?:(?:special )?(?:traits|abilities|features)|(?:(?:bonus|legendary|mythic|lair|villain) )?actions?|reactions?|regional effects|description|attributes)$/i;

/** An attack's bonus in the fifth edition, of either year. */
export const TO_HIT =
  /\b(?:(?:melee|ranged|weapon|spell|magic(?:al)?) attack(?: roll)?|attack roll(?=:)) ?[:.,]? ?([-+] ?\d{1,2})(?![\dd])|(?<![\w)])([-+] ?\d{1,2}) to hit\b|\battack: (\d{1,2}) to hit\b/i;

const SMALL_WORD = /^(?:an?|and|as|at|by|for|from|in|into|of|on|or|the|to|upon|with|without)$/;

/** Each Word Has a Capital, but for the small ones within it. */
export function isTitle(text: string): boolean {
  const words = text.split(' ');
  const isWithin = (at: number) => at > 0 && at < words.length - 1;
  return (
    words.length < 10 &&
    /^["“'‘]?[\p{Lu}\p{Lo}]/u.test(text) &&
    words.every((word, at) => !/^\p{Ll}/u.test(word) || (isWithin(at) && SMALL_WORD.test(word)))
  );
}

/** A name that was printed in capitals, as it would be written. */
export function unshouted(name: string): string {
  if (/\p{Ll}/u.test(name) || name.length < 3) return name;
  return name
    .toLowerCase()
    .replace(/(?<![\p{L}'’])\p{L}+/gu, (word, at) =>
      at > 0 && SMALL_WORD.test(word) ? word : word.charAt(0).toUpperCase() + word.slice(1),
    );
}
