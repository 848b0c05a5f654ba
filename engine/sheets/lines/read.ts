import { EXACT, matcher } from '../../prompt/names';
import type { Roller } from '../changes';
import { readTyped, type Typed } from '../typed';
import { changesIn, fieldsFor, holderOf, openingOf, rolledChangesIn } from './changing';
import type { AtHand, Fitting, Meaning } from './meaning';
import { areDice, rollOfDice, rollsIn } from './rolling';

/** Of a line that only adds fields, and so names none. */
export const AS_NEW = 0.4;

const LONGEST_NAME = 6;
const MOST_NAMESAKES = 3;

export interface SheetReading {
  /** Best first. `rest` is what follows the name, where the line has one. */
  meanings: (Fitting & { rest?: string })[];
  /** What it seems to mean, and cannot. */
  slips: Meaning[];
}

/**
 * How surely a line is about this sheet. At a seat, or after a name and a colon, nothing else could be meant. After a bare
 * name it could be a note, as `vesper owes Bazso 3` is, and with no name it could be anything.
 */
type Address = 'sure' | 'named' | 'unnamed';

const PLAINLY_FIELD = /^[^\s:]+:? (?:[-+−]\d|\d+ ?\/ ?\d|\d*d\d)|^\[/;

/** Undefined where the line is likelier to be something else. */
function fitOfFields(text: string, { fields, unread }: Typed, address: Address): number | undefined {
  const [first, second] = fields;
  if (!first) return undefined;
  const { isNew, field } = first;
  const isKnown = !isNew && (second !== undefined || unread.length === 0);
  if (address === 'sure') return isKnown ? EXACT : AS_NEW;
  if (field.type === 'text' || field.type === 'list') {
    if (!isKnown || address === 'unnamed') return undefined;
    return text.includes(':') ? EXACT : field.type === 'list' ? AS_NEW : undefined;
  }
  return isKnown ? EXACT : field.type === 'track' || PLAINLY_FIELD.test(text) ? AS_NEW : undefined;
}

const hasPick = (meanings: readonly Meaning[], { picked }: AtHand) => meanings.some(({ key }) => key === picked);

function meaningsFor(roller: Roller, text: string, at: AtHand, address: Address): SheetReading {
  const rolledChanges = rolledChangesIn(roller, text);
  if (areDice(text))
    return { meanings: roller.id ? [...rolledChanges, { ...rollOfDice(roller, text), fit: EXACT }] : [], slips: [] };
  const { rolls, slips } = rollsIn(roller, text, at);
  if (hasPick(rolls, at)) return { meanings: rolls, slips };
  const changes = [...rolledChanges, ...changesIn(roller, text)];
  if (!roller.id || changes.some(({ fit }) => fit === EXACT)) return { meanings: [...rolls, ...changes], slips };
  const typed = readTyped(roller.character, text, at.dialect);
  const fit = fitOfFields(text, typed, address);
  const field = typed.fields[0]?.field;
  if (!field || fit === undefined) {
    const isRefused = !field && /\d/.test(text) && (address === 'sure' || PLAINLY_FIELD.test(text));
    return {
      meanings: [...rolls, ...changes],
      slips: isRefused ? [...slips, ...fieldsFor(holderOf(roller), typed)] : slips,
    };
  }
  const fields = fieldsFor(holderOf(roller), typed).map((each) => ({ ...each, fit }));
  // `Dex +3` gave the sheet that stat, so it sets it. A roll, or a ruleset's stat, is rolled with such a bonus.
  const isBonus = (field.type === 'roll' || !field.own) && /^[^:]*[-+−] ?\d+$/.test(text) && !/\bd\d|\dd\d/.test(text);
  // In a fight, `ilse dex 15` is a roll against 15, as `drake dex 15` is. A colon after her name makes it her Dex.
  const isTarget = roller.fighting && address !== 'sure' && /^[^:]* \d+$/.test(text);
  return {
    meanings: isBonus || isTarget ? [...rolls, ...changes, ...fields] : [...fields, ...rolls, ...changes],
    slips,
  };
}

/** Those whom the line's first words name, each with the rest of it. The longest name that fits is the one meant. */
function addressed(text: string, { people }: AtHand) {
  const words = text.split(' ');
  for (let count = Math.min(words.length, LONGEST_NAME); count > 0; count--) {
    const [, name = '', mark] = /^(.*?)(?:['’]s)?([:,])?$/s.exec(words.slice(0, count).join(' ')) ?? [];
    const score = matcher(name);
    const rest = words.slice(count).join(' ');
    const isShort = rest !== '' && name.length < 3;
    const found = people
      .map((person) => ({ person, rest, hasColon: mark === ':', fit: score(person.name) }))
      .filter(({ fit }) => fit === EXACT || (fit > 0 && !isShort && /^[^-+@?]*[\p{L}\p{N}]$/u.test(name)))
      .sort((one, other) => other.fit - one.fit);
    if (found.length > 0) return found.slice(0, found[0]?.fit === EXACT && rest ? 1 : MOST_NAMESAKES);
  }
  return [];
}

/** `takesAny` is for a prompt in which nothing else could be meant, so that any name and number make a field. */
export function readSheetLine(typed: string, at: AtHand, takesAny = false): SheetReading {
  const text = typed.replace(/[^\S\n]+/g, ' ').trim();
  const readings = addressed(text, at).map(({ person, rest, hasColon, fit }): SheetReading => {
    if (rest === '') return { meanings: [{ ...openingOf(person), fit }], slips: [] };
    const { meanings, slips } = meaningsFor(at.rollerOf(person.id), rest, at, takesAny || hasColon ? 'sure' : 'named');
    // A first name is as good as the whole, but the closer name comes first.
    const loss = (EXACT - fit) / 100;
    return {
      meanings: meanings.map((each) => ({ ...each, rest, fit: each.fit - loss })),
      slips: fit >= 2 ? slips : [],
    };
  });
  // Bare dice are nobody's.
  if ((!areDice(text) || text.includes('@')) && !readings.some(({ meanings }) => hasPick(meanings, at))) {
    const isNamed = readings.some(({ meanings, slips }) => meanings.length + slips.length > 0);
    const { meanings, slips } = meaningsFor(at.rollerOf(at.usual), text, at, takesAny ? 'sure' : 'unnamed');
    const own = meanings
      .filter(({ fit }) => !isNamed || fit > AS_NEW)
      .map((each) => ({ ...each, fit: each.fit - 0.05 }));
    // With no name, `-5` is a sum.
    readings.push({ meanings: /\p{L}/u.test(text) ? own : [], slips: takesAny ? slips : [] });
  }
  const meanings = readings.flatMap((each) => each.meanings).sort((one, other) => other.fit - one.fit);
  return {
    meanings: meanings.filter(({ key }, place) => meanings.findIndex((other) => other.key === key) === place),
    slips: meanings.length > 0 ? [] : readings.flatMap(({ slips }) => slips).slice(0, 1),
  };
}
