import { type DamagePart, type Share, TRAIT_ROLES, type Trait } from '../../../model/blow';
import { FIGHT_LIMITS } from '../../../model/fight';
import type { Character } from '../../../sheets/character';
import { fieldNamed, fieldWithRole } from '../../../sheets/character';
import { groupedBy, oncePerText, sum } from '../../../values';
import { shortened } from '../../../words';

// The kinds of damage, and how much of a blow gets past a sheet's resistances, immunities and weaknesses. A trait with
// a number is Pathfinder's and one without is the fifth edition's, so the sheet itself says by which rule it works.

/** Each kind, and then the other names that it has. */
const FAMILIES = {
  physical: ['bludgeoning', 'piercing', 'slashing', 'bleed'],
  energy: [
    'acid',
    'cold frost ice',
    'fire',
    'force',
    'lightning electricity electric shock',
    'thunder sonic',
    'vitality positive',
    'void negative',
  ],
  other: ['physical', 'energy', 'holy', 'unholy', 'necrotic', 'poison', 'precision', 'psychic mental', 'radiant'],
};
const ALL = 'all';

const KINDS = new Map(
  Object.entries(FAMILIES).flatMap(([family, kinds]) =>
    kinds.flatMap((names) => names.split(' ').map((name, _, [kind = name]) => [name, { kind, family }] as const)),
  ),
);
export const KIND_NAMES = [...KINDS.keys()];

const wordsIn = (text: string): string[] => text.toLowerCase().match(/\p{L}+/gu) ?? [];

/** The kind that a roll's comment names. A game's own is taken as it is written. */
function kindIn(comment = ''): string | undefined {
  const words = wordsIn(comment).filter((word) => word !== 'damage');
  return words.find((word) => KINDS.has(word)) ?? (shortened(words.join(' '), 30) || undefined);
}

const usualName = (kind: string) => KINDS.get(kind)?.kind ?? kind;

/** One part for each kind, since a trait bears on all of that kind at once. */
export function byKind(parts: readonly DamagePart[]): DamagePart[] {
  const named = parts.map(({ amount, kind }) => ({ amount, kind: kindIn(kind) }));
  return Array.from(groupedBy(named, ({ kind }) => kind && usualName(kind)).values(), (same) => ({
    amount: Math.min(sum(same.map(({ amount }) => amount)), FIGHT_LIMITS.points),
    kind: same[0]?.kind,
  }));
}

/** One item of a sheet's list. `kinds` may name a family, or `ALL`. */
interface Listed {
  kinds: string[];
  words: string;
  by?: number;
  hasCondition: boolean;
}

const GROUP = /(?:\([^()]*\)|[^;\n])+/g;
const ITEM = /(?:\([^()]*\)|[^,])+/g;
const IDLE_WORDS = ['and', 'or', 'damage', 'effects', 'resistance', 'to'];
const MATERIAL = /^(?:cold iron|silver|adamantine|dawnsilver|orichalcum)\b/i;

function itemOf(words: string): Listed {
  const bare = words.replace(/\(.*/s, '');
  const number = /\d+/.exec(bare)?.[0];
  const by = number === undefined ? undefined : Math.min(Number(number), FIGHT_LIMITS.points);
  if (MATERIAL.test(bare)) return { kinds: ['physical'], words, by, hasCondition: true };
  const all = wordsIn(bare).filter((word) => !IDLE_WORDS.includes(word));
  // What follows these tells of the condition, as in “all except fire”.
  const end = all.findIndex((word) => /^(?:from|except|but|by|while|when|unless|that)$/.test(word));
  const kinds = (end < 0 ? all : all.slice(0, end)).filter((word) => KINDS.has(word) || word === ALL);
  if (kinds.length > 0)
    return { kinds: kinds.map(usualName), words, by, hasCondition: all.length > kinds.length || bare !== words };
  // “Area damage 5” and “damage from spells” may bear on any kind. A lone word is a game's own kind, or a condition.
  if (all.length > 1 ? by !== undefined || /damage|weapons|magical/i.test(bare) : /\bdamage\b/i.test(bare))
    return { kinds: [ALL], words, by, hasCondition: true };
  return { kinds: [all.join(' ')], words, by, hasCondition: false };
}

/** “Persistent bleed” and “Charmed (by its master)” say nothing of the kinds that are listed beside them. */
const sharesCondition = ({ kinds, words, hasCondition }: Listed) =>
  hasCondition && !kinds.includes(ALL) && !/^persistent\b/i.test(words);

/** In “piercing, slashing from nonmagical attacks” the condition is the whole group's. An item with a number stands alone. */
const listedIn = oncePerText((text): Listed[] =>
  (text.match(GROUP) ?? []).flatMap((group) => {
    const items = (group.match(ITEM) ?? []).map((item) => itemOf(item.trim().replace(/^(?:and|or) |\.$/gi, '')));
    const plain = items.filter(({ by }) => by === undefined);
    if (!plain.some(sharesCondition)) return items;
    const together = { kinds: plain.flatMap(({ kinds }) => kinds), words: group.trim(), hasCondition: true };
    return [together, ...items.filter((item) => !plain.includes(item))];
  }),
);

function bearsOn({ kinds }: Listed, kind: string): boolean {
  return [ALL, usualName(kind), KINDS.get(kind)?.family].some((name) => name && kinds.includes(name));
}

/** A sheet may have several fields of one role, and have them as lists or ticks. */
function textOf(character: Character | undefined, role: Trait['role']): string {
  return (character?.fields ?? [])
    .filter(({ shape }) => shape.role === role)
    .map(({ words, on, rows }) => words || [...on, ...rows.map(({ name }) => name)].join(', '))
    .join(';');
}

/** Any more is an armour class by another name. */
const MOST_ARMOUR = 9;

/** In a game such as Cairn there is no defence to reach, and armour comes off the damage. The GM can say that it was pierced. */
function armourOf(character: Character): Trait[] {
  const { type, name, number = 0 } = fieldNamed(character, 'Armor') ?? fieldNamed(character, 'Armour') ?? {};
  const by = Math.floor(number);
  if (type !== 'stat' || by < 1 || by > MOST_ARMOUR || fieldWithRole(character, 'defence')) return [];
  return [{ role: 'armour', words: `${name} ${by}`, parts: [], by, chosen: true }];
}

const MOST_TRAITS = 8;

/**
 * Those of a sheet's traits that bear on these parts. None bears on a part of no kind, which may have been worked out
 * already, but that of a weapon's `attack` is likely to be physical, so those traits are offered.
 */
export function traitsMet(character: Character | undefined, parts: readonly DamagePart[], isAttack = false): Trait[] {
  const met = TRAIT_ROLES.flatMap((role) =>
    listedIn(textOf(character, role)).flatMap((listed): Trait[] => {
      const placesOf = (holds: (kind?: string) => boolean) => parts.flatMap(({ kind }, at) => (holds(kind) ? at : []));
      const sure = placesOf((kind) => kind !== undefined && bearsOn(listed, kind));
      const likely = placesOf(
        (kind) => !kind && isAttack && ['physical', ...FAMILIES.physical].some((each) => bearsOn(listed, each)),
      );
      const trait = { role, words: shortened(listed.words, 100), by: listed.by };
      if (listed.hasCondition) return [{ ...trait, parts: [...sure, ...likely], chosen: false }];
      return [
        { ...trait, parts: sure },
        { ...trait, parts: likely, chosen: false },
      ];
    }),
  );
  const armour = isAttack && character ? armourOf(character) : [];
  return [...met.filter((trait) => trait.parts.length > 0).slice(0, MOST_TRAITS), ...armour];
}

const SCALES: Record<Share, number> = { none: 0, half: 0.5, whole: 1, double: 2 };

/** Of several traits of one role only the greatest counts. A weakness adds before a resistance takes away, but doubles after one halves. */
function past(traits: readonly Trait[], amount: number): number {
  const ofRole = (role: Trait['role']) => traits.filter((trait) => trait.role === role);
  const flat = (role: Trait['role']) => Math.max(0, ...ofRole(role).map(({ by = 0 }) => by));
  const scales = (role: Trait['role']) => ofRole(role).some(({ by }) => by === undefined);
  if (amount === 0 || ofRole('immunities').length > 0) return 0;
  const left = Math.max(0, amount + flat('weaknesses') - flat('resistances'));
  return Math.floor(scales('resistances') ? left / 2 : left) * (scales('weaknesses') ? 2 : 1);
}

/** The share comes first. It is of the total, so that 7 fire and 7 cold are halved to 7, and not to 6. */
export function amountTaken(parts: readonly DamagePart[], share: Share, traits: readonly Trait[] = []): number {
  const sharedUpTo = (end: number) => Math.floor(sum(parts.slice(0, end).map(({ amount }) => amount)) * SCALES[share]);
  const applied = traits.filter(({ chosen }) => chosen !== false);
  const total = sum(
    parts.map((_, at) =>
      past(
        applied.filter((trait) => trait.parts.includes(at)),
        sharedUpTo(at + 1) - sharedUpTo(at),
      ),
    ),
  );
  return Math.max(0, total - (applied.find(({ role }) => role === 'armour')?.by ?? 0));
}

const VERBS = { immunities: 'immune to', weaknesses: 'weak to', resistances: 'resists', armour: 'has' };

/** “resists fire 5” */
export const traitWords = ({ role, words }: Trait) => `${VERBS[role]} ${words}`;
