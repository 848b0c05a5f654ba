import { folded, shortened } from '../../../engine/words';
import { NAME_LIMIT } from '../../schemas';

/** Names that share this many first letters are too alike to be cut after them. */
const ALIKE = 3;

/** Each name in `most` characters, and no two the same: Christopher and Christine are "Ch…pher" and "Ch…tine". */
export function shortNames(names: readonly string[], most: number): string[] {
  const fits = (text: string) => [...text].length <= most;
  const labels = names.map((name, place) => {
    if (fits(name)) return name;
    const others = names.filter((_, at) => at !== place);
    const isOwn = (form: (name: string) => string) =>
      others.every((other) => folded(form(other)) !== folded(form(name)));
    const ends = (text: string) => `${[...text].slice(0, 2).join('')}…${[...text].slice(3 - most).join('')}`;
    const spoken = [firstWord, withInitial].find((form) => fits(form(name)) && isOwn(form));
    if (spoken) return spoken(name);
    return isOwn((text) => text.slice(0, ALIKE)) ? shortened(name, most) : ends(name);
  });
  // What is left alike is told apart by its seat's number.
  return labels.map((label, place) => {
    const number = ` ${place + 1}`;
    const clashes = labels.some((other, at) => at !== place && folded(other) === folded(label));
    return clashes ? shortened(names[place] ?? '', most - number.length) + number : label;
  });
}

/** Gives the short name of anyone in the circle. */
export function shortNamesIn(circle: readonly { id: number; name: string }[], most: number): (id: number) => string {
  const labels = shortNames(
    circle.map(({ name }) => name),
    most,
  );
  return (id) => labels[circle.findIndex((person) => person.id === id)] ?? '';
}

/** How long a name can be when these people share the width of a panel. From three on, it is `least`. */
export function roomAmong({ length }: readonly unknown[], least: number): number {
  return [NAME_LIMIT, IN_A_CROWD][length - 1] ?? least;
}

function firstWord(name: string): string {
  return name.split(/\s+/)[0] ?? name;
}

function withInitial(name: string): string {
  const [initial = ''] = name.split(/\s+/).slice(1).at(-1) ?? '';
  return `${firstWord(name)} ${initial}`.trim();
}

/** How long a name can be in a result that names a crowd. */
export const IN_A_CROWD = 12;
/** Past this many rolls, a result puts several on a line, which leaves them large enough to read. */
export const MOST_ROWS = 4;
