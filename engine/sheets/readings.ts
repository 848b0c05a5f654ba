import { isSameName } from '../rulesets/lookup';
import { changed, numeral, plural, shortened } from '../words';
import { amountOn, type Character, fieldById, fullName } from './character';
import { type Field, parentOf, TICKS_IN_BOX, ticked } from './field';

// A sheet in words: what a field holds, and what has changed.

/** A field's value in a few words: "2/9", "+3", "3 boxes, 2 ticks". */
export function readingOf(field: Field): string {
  const { type, value, max, words, shape } = field;
  switch (type) {
    case 'meter':
      return max === undefined ? numeral(value) : `${numeral(value)}/${numeral(max)}`;
    case 'stat':
      return numeral(value);
    case 'track': {
      const ticks = value % TICKS_IN_BOX;
      return plural(field.number, 'box', 'boxes') + (ticks > 0 ? `, ${plural(ticks, 'tick')}` : '');
    }
    case 'ticks':
      return ticked(field).join(', ');
    case 'roll':
      return shape.dice ?? '';
    case 'list':
      return field.rows.map(({ name }) => name).join(', ');
    default:
      return words;
  }
}

/** The faces of a d6 that refill a meter: "5–6". */
export const rechargeRange = (least: number) => (least < 6 ? `${least}–6` : '6');

/** "DC 14 Con", if its targets save. */
export function saveOf(character: Character, field: Field): string | undefined {
  const { save, dc } = field.shape;
  return save && dc !== undefined ? `DC ${numeral(amountOn(field, dc, character.numberOf))} ${save}` : save;
}

/** What a roll draws on. A meter that has the name of the roll, or of its list, goes without saying. */
export function costOf(character: Character, field: Field): string | undefined {
  const { uses, cost = 1 } = field.shape;
  if (!uses) return undefined;
  const isPlain = [field, fieldById(character, parentOf(field))].some((own) => own && isSameName(own.name, uses));
  if (isPlain) return cost === 1 ? undefined : `costs ${numeral(cost)}`;
  return `uses ${cost === 1 ? '' : `${numeral(cost)} `}${uses}`;
}

/** What a roll asks of its targets and of its owner, or how a meter recharges. */
export function termsOf(character: Character, field: Field): string {
  const { half, recharge } = field.shape;
  const save = saveOf(character, field);
  return [
    save && `${save}${half ? ', half' : ''}`,
    costOf(character, field),
    recharge && `recharge ${rechargeRange(recharge)}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

/** What differs between two states of a character, in words, each with whether the others may know. */
export function changesBetween(before: Character, after: Character): { words: string; public: boolean }[] {
  // A row that comes or goes with its list is not told by itself.
  const isTold = (field: Field, other: Character) => {
    const parent = parentOf(field);
    return !fieldById(other, field.id) && (!parent || fieldById(other, parent));
  };
  const gone = before.fields.filter((each) => isTold(each, after));
  return [
    ...gone.map((each) => ({ words: `Removed ${each.name}`, public: each.public })),
    ...after.fields.flatMap((now) => {
      const was = fieldById(before, now.id);
      const told = was ? changesOf(was, now, fullName(after, now)) : isTold(now, before) ? [`Added ${now.name}`] : [];
      return told.map((words) => ({ words, public: now.public && (was?.public ?? true) }));
    }),
  ];
}

function changesOf(was: Field, now: Field, name: string): string[] {
  const { type } = now;
  if (type === 'ticks' && `${ticked(was)}` !== `${ticked(now)}`) {
    return [
      ...ticked(now)
        .filter((each) => !ticked(was).includes(each))
        .map((each) => `Marked ${each}`),
      ...was.on.filter((each) => !now.on.includes(each)).map((each) => `Cleared ${each}`),
    ];
  }
  if (was.value !== now.value)
    return [type === 'track' ? changed(name, readingOf(was), readingOf(now)) : changed(name, was.value, now.value)];
  if (was.words !== now.words) return [`${name}: ${shortened(now.words.replace(/\s+/g, ' '), 60) || '(none)'}`];
  const keysOf = ({ shape: { value: _, ...keys } }: Field) => JSON.stringify(Object.entries(keys).sort());
  return keysOf(was) === keysOf(now) ? [] : [`Changed ${name}`];
}
