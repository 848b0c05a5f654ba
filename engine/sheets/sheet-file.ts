import * as v from 'valibot';
import { asOpening, asText, fromText } from '../markdown/escape';
import { audienceSchema, isPublic } from '../model/audience';
import { heldSchema, wordsSchema } from '../model/field';
import { MOST_PEOPLE, type Person } from '../model/people';
import { openSheetSchema, type Sheet } from '../model/sheet';
import { Refusal } from '../result';
import type { Ruleset } from '../rulesets/format';
import { idSchema, nameSchema } from '../schemas';
import { checksum } from '../values';
import { standingAlone } from './carrying';
import type { Cast } from './cast';
import { isOfParty } from './cast';
import { characterOf } from './character';
import { outlineOf } from './outline';
import { savedComment } from './saved-comment';

// In a Markdown file a sheet is a callout, for people to read, and then a comment that holds it exactly. The comment
// has a mark for each line of the callout, so a line that someone has changed since is known, and is read as typed.

const CALLOUT = /^>[^\S\n]?\[!sheet\]/gim;
const NOTES = 'GM’s notes';

const savedSchema = v.object({
  /** Of the person, in the campaign that it was saved from. */
  id: idSchema,
  name: nameSchema,
  audience: audienceSchema,
  role: v.picklist(['party', 'shared', 'npc']),
  /** Those who share it, where the whole party does not. */
  sharers: v.optional(v.array(v.object({ id: idSchema, name: nameSchema }))),
  /** The note that it lies in is that person's card. */
  hasCard: v.boolean(),
  ruleset: v.optional(nameSchema),
  sheet: openSheetSchema,
  /** Its fields, for a campaign that lacks that ruleset. */
  carried: v.optional(v.array(heldSchema)),
  notes: v.optional(wordsSchema),
  /** By its mark, the id of each line's field. */
  marks: v.record(v.string(), v.string()),
});

const comment = savedComment('sheet', savedSchema);

export const sheetFileSchema = v.object({
  saved: savedSchema,
  /** The lines that are not as they were saved. `names` are as in an outline. */
  changed: v.array(v.object({ names: v.array(v.string()), words: v.string() })),
  /** The ids of the fields whose lines are gone or changed. */
  gone: v.array(v.string()),
  notes: v.optional(wordsSchema),
});
export type SheetFile = v.InferOutput<typeof sheetFileSchema>;

const markOf = (names: readonly string[], words: string) =>
  checksum(JSON.stringify([...names, words]).replace(/\s+/g, ''));

/** A line's name and what follows its colon, as they were before they were made Markdown. */
function partsOf(text: string): { name: string; words: string } {
  const colon = /^(?:\\.|[^\\:])*/.exec(text)?.[0].length ?? 0;
  return { name: fromText(text.slice(0, colon)).trim(), words: fromText(text.slice(colon + 1)).trim() };
}

function linesIn(markdown: string) {
  const above: { indent: number; name: string }[] = [];
  return [...markdown.matchAll(/^([^\S\n]*)[-*+][^\S\n]+(.+)$/gm)].map(([, space = '', text = '']) => {
    const indent = space.replaceAll('\t', '    ').length;
    const { name, words } = partsOf(text);
    while ((above.at(-1)?.indent ?? -2) > indent - 2) above.pop();
    above.push({ indent, name });
    return { names: above.map((each) => each.name), words };
  });
}

/** All that is said of a sheet besides its fields: "Lurk · Forged in the Dark". */
export const captionOf = ({ name }: Pick<Ruleset, 'name'>, { kind }: Pick<Sheet, 'kind'>) =>
  [kind, name].filter(Boolean).join(' · ');

/** The callout and its comment. It holds the GM's notes if `sheet` does. */
export function sheetBlock({ board, ruleset }: Cast, person: Person, sheet: Sheet, hasCard: boolean): string {
  const { kind, plain, fields, notes } = sheet;
  const { shared } = person;
  const { lines, markdown } = outlineOf(characterOf(ruleset, sheet));
  const saved: SheetFile['saved'] = {
    ...{ id: person.id, name: person.name, audience: person.audience, hasCard, notes },
    role: shared === 'party' ? 'shared' : isOfParty(person) ? 'party' : 'npc',
    // The file may be handed to a player.
    sharers: Array.isArray(shared)
      ? board.people.filter((each) => shared.includes(each.id) && isPublic(each)).map(({ id, name }) => ({ id, name }))
      : undefined,
    ruleset: ruleset.name || undefined,
    sheet: { kind, plain, fields },
    carried: ruleset.name ? standingAlone(ruleset, sheet).fields : undefined,
    marks: Object.fromEntries(
      linesIn(markdown).map(({ names, words }, place) => [markOf(names, words), lines[place]?.field.id ?? '']),
    ),
  };
  const body = [asOpening(captionOf(ruleset, sheet)), markdown, notes && `${NOTES}: ${asText(notes)}`]
    .filter(Boolean)
    .join('\n\n');
  const callout = [`[!sheet] ${asText(person.name)}`, ...(body ? body.split('\n') : [])].map((line) =>
    `> ${line}`.trimEnd(),
  );
  return `${callout.join('\n')}\n\n${comment.line(saved)}`;
}

export const holdsSheet = comment.isIn;

/** Takes the sheets out of a note whose lines end in `\n`. Throws a Refusal for one that is damaged. */
export function sheetsIn(note: string): { text: string; sheets: SheetFile[] } {
  const sheets: SheetFile[] = [];
  const text = comment.takenFrom(note, (saved, before) => {
    if (sheets.length >= MOST_PEOPLE) throw new Refusal('bad-sheet', `It holds more than ${MOST_PEOPLE} sheets.`);
    const start = [...before.matchAll(CALLOUT)].at(-1)?.index;
    const callout = start === undefined || /^(?!>)[^\S\n]*\S/m.test(before.slice(start)) ? '' : before.slice(start);
    sheets.push(
      callout
        ? fileOf(saved, callout.replaceAll('\u00a0', ' ').replace(/^> ?/gm, ''))
        : { saved, changed: [], gone: [], notes: saved.notes },
    );
    return before.slice(0, before.length - callout.length);
  });
  return { text, sheets };
}

function fileOf(saved: SheetFile['saved'], body: string): SheetFile {
  const lines = linesIn(body).map((line) => ({ line, mark: markOf(line.names, line.words) }));
  const marks = new Set(lines.map(({ mark }) => mark));
  const [, written] = /^GM['’]s notes:(.*)$/m.exec(body) ?? [];
  const notes = written && fromText(written).trim();
  const isAsSaved = !notes || markOf([], notes) === markOf([], fromText(asText(saved.notes ?? '')));
  return {
    saved,
    changed: lines.flatMap(({ line, mark }) => (Object.hasOwn(saved.marks, mark) ? [] : line)),
    gone: Object.entries(saved.marks).flatMap(([mark, id]) => (marks.has(mark) ? [] : id)),
    notes: isAsSaved ? saved.notes : notes,
  };
}
