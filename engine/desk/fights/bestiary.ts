import { type CardListing, creatureOfCard } from '../../model/card';
import type { Creature } from '../../model/creature';
import { FIGHT_LIMITS } from '../../model/fight';
import { Refusal } from '../../result';
import { type CreatureListing, creatureListSlot, isKept } from '../../save/creatures';
import type { Reader } from '../../save/transaction';
import { groupedBy, oncePer, oncePerText, present } from '../../values';
import { folded, singularsOf } from '../../words';
import { boxOf, cardBoxSlot, cardListSlot } from '../cards/boxes';
import { AWKWARD_NAME, inQuotes } from './rules/roster';

// Finds creatures by name, among a campaign's cards and in the user's library. Each list is folded once, and the names that
// three letters begin are remembered, so a keystroke looks at a few names and not at thousands.

/** A creature as its list has it. */
export type Listed = (CardListing & { source?: never }) | CreatureListing;

export const placeOf = ({ source }: Listed) => source ?? 'Notebook';

/** Names as they are compared: the same however each is capitalised and punctuated. One call is quicker than thousands. */
function keysOf(names: readonly string[]): string[] {
  return folded(names.map((name) => name.replaceAll('\n', ' ')).join('\n'))
    .replaceAll("'", '')
    .replace(/[^\p{L}\p{N}\p{Extended_Pictographic}\n]+/gu, ' ')
    .split('\n')
    .map((key) => key.trim());
}

export const keyOf = (name: string) => present(keysOf([name])[0]);

/** Any one of its words may be the plural: `giant rats`, `swarms of bats`. */
function singularKeys(key: string): string[] {
  const words = key.split(' ');
  return words.flatMap((word, place) => singularsOf(word).map((one) => words.with(place, one).join(' ')));
}

/** Fewer letters than this begin too many names. */
const BEGINNING = 3;

/** Gives those with a word that opens with these few letters, shortest first. */
const indexOf = oncePer((list: readonly Listed[]) => {
  const creatures = list.filter((one) => (one.source === undefined ? one.isCreature : isKept(one)));
  const keys = keysOf(creatures.map(({ name }) => name));
  return oncePerText((start) => {
    const word = ` ${start}`;
    const named: { listed: Listed; key: string }[] = [];
    for (const [place, listed] of creatures.entries()) {
      const key = present(keys[place]);
      if (key.startsWith(start) || key.includes(word)) named.push({ listed, key });
    }
    named.sort((one, other) => one.key.length - other.key.length);
    const awkward = named.map(({ listed }) => listed.name).filter((name) => AWKWARD_NAME.test(name));
    return { named, awkward, byKey: groupedBy(named, ({ key }) => key) };
  });
});

/** Whether text could be the beginning of a name. For any other, no list need be read. */
export const mayNameCreature = (text: string) =>
  text.length <= FIGHT_LIMITS.name && /\p{L}{3}|^\p{L}{2}$|\P{ASCII}/u.test(text);

/** Where a name may begin in a roster, and what may follow one. */
const NAME_START = /(?! )(?<=(?:^|[,;\n]) *(?:hidden )?(?:\d+ ?[x×]? )?)[\p{L}\p{N}][\p{L}\p{N}\p{M}'’]*/giu;
const NAME_END =
  /^ *(?:$|[,;\n])|^ +(?:[\d+×*(-]|x ?\d|d\d|(?:hp|ac|init|initiative|hidden|secret|pc|adv|dis)(?!\p{L}))/iu;

export class Bestiary {
  /** The campaign's cards, and then the library. */
  private readonly indexes: ReturnType<typeof indexOf>[];

  constructor(
    private readonly reader: Reader,
    private readonly campaign: string,
    lists: readonly (readonly Listed[] | undefined)[],
  ) {
    this.indexes = lists.flatMap((list) => (list?.length ? indexOf(list) : []));
  }

  /** A list that is damaged counts as empty, so that a fight can still be typed out. */
  static async of(reader: Reader, campaign: string): Promise<Bestiary> {
    await reader.preload([cardListSlot(campaign), creatureListSlot]);
    const lists = [await reader.consult(cardListSlot(campaign)), await reader.consult(creatureListSlot)];
    return new Bestiary(reader, campaign, lists);
  }

  private beginningAs(word: string) {
    return word ? this.indexes.map((withStart) => withStart(word.slice(0, BEGINNING))) : [];
  }

  private withKey(key: string): Listed[] {
    return this.beginningAs(key).flatMap(({ byKey }) => byKey.get(key)?.map(({ listed }) => listed) ?? []);
  }

  /** Those of just this name. A card comes before the library, unless the name says where: `Goblin (2024)`. */
  named(name: string, mayBePlural: boolean): { found: Listed[]; saysWhere?: true } {
    const withName = (part: string) => {
      const keys = [keyOf(part), ...(mayBePlural ? singularKeys(keyOf(part)) : [])];
      return keys.map((key) => this.withKey(key)).find(({ length }) => length > 0) ?? [];
    };
    const all = withName(name);
    const cards = all.filter(({ source }) => source === undefined);
    if (all.length > 0 || !name.endsWith(')')) return { found: cards.length > 0 ? cards : all };
    for (const { index } of name.matchAll(/\(/g)) {
      const namesakes = withName(name.slice(0, index));
      const where = name.slice(index + 1, -1).trim();
      const found = [
        where.startsWith('#') ? namesakes.filter((_, place) => where === `#${place + 1}`) : [],
        namesakes.filter((one) => keyOf(placeOf(one)) === keyOf(where)),
        namesakes.filter((one) => !where.startsWith('#') && ` ${keyOf(placeOf(one))}`.includes(` ${keyOf(where)}`)),
      ].find(({ length }) => length > 0);
      if (found) return { found, saysWhere: true };
    }
    return { found: [] };
  }

  /** The name by which `named` finds this one and no other. It says where only if it must, or is asked to. */
  fullName(listed: Listed, saysWhere = false): string {
    const { name } = listed;
    const namesakes = this.withKey(keyOf(name));
    if (namesakes.length === 1 && !saysWhere) return name;
    const placed = `${name} (${placeOf(listed)})`;
    const [only, other] = placed.length <= FIGHT_LIMITS.name ? this.named(placed, false).found : [];
    return only === listed && !other ? placed : `${name} (#${namesakes.indexOf(listed) + 1})`;
  }

  /** Those with a word that each typed word begins: names that open with the text first, and the shortest of each. */
  like(text: string, most: number): Listed[] {
    const typed = keyOf(text);
    if (typed.length < BEGINNING) return this.withKey(typed);
    for (const key of [typed, ...singularKeys(typed)]) {
      const words = key.split(' ').map((word) => ` ${word}`);
      const opening: Listed[] = [];
      const others: Listed[] = [];
      for (const { named } of this.beginningAs(words.find(({ length }) => length > BEGINNING)?.slice(1) ?? key)) {
        for (const one of named) {
          if (opening.length >= most) break;
          if (one.key.startsWith(key)) opening.push(one.listed);
          else if (others.length < most && words.every((word) => ` ${one.key}`.includes(word))) others.push(one.listed);
        }
      }
      if (opening.length + others.length > 0) return [...opening, ...others].slice(0, most);
    }
    return [];
  }

  /** Puts quotes round the names in a roster that it would otherwise take apart, such as `Vampire, Mist Form`. */
  withNamesQuoted(roster: string): string {
    let quoted = '';
    let done = 0;
    for (const { 0: word, index } of roster.matchAll(NAME_START)) {
      if (index < done) continue;
      const name = this.beginningAs(keyOf(word))
        .flatMap(({ awkward }) => awkward)
        .findLast(
          (name) =>
            folded(roster.slice(index, index + name.length)) === folded(name) &&
            NAME_END.test(roster.slice(index + name.length)),
        );
      if (!name) continue;
      quoted += roster.slice(done, index) + inQuotes(name);
      done = index + name.length;
    }
    return quoted + roster.slice(done);
  }

  async creatureOn(listing: CardListing): Promise<Creature> {
    const box = await this.reader.consult(cardBoxSlot(this.campaign, boxOf(listing)));
    const card = box?.find(({ id }) => id === listing.id);
    const creature = card && creatureOfCard(card);
    if (creature) return creature;
    throw new Refusal('damaged', `The card of “${listing.name}” is damaged and cannot be read.`);
  }
}
