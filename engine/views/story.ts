import { asOpening, asText } from '../markdown/escape';
import type { Audience } from '../model/audience';
import { GM_ONLY, isPublic, maySee } from '../model/audience';
import type { Head } from '../model/campaign';
import type { Details } from '../model/entry';
import { type Entry, headline, outcomeWords, stands } from '../model/entry';
import type { EntryView } from '../model/entry-view';
import { openViewOf } from '../model/entry-view';
import { allDice } from '../model/packed-dice';
import { isWhisperedNote } from '../model/whisper';
import { diceWords, rowWords } from '../posting/formats/plain';
import type { Progress } from '../save/backup/write';
import { scanBack } from '../save/scan';
import { readCast } from '../save/sheets';
import type { Store } from '../save/transaction';
import { Reader } from '../save/transaction';
import type { Cast } from '../sheets/cast';
import { characterIn, isOnShow, publicGlances } from '../sheets/cast';
import { outlineOf } from '../sheets/outline';
import { foldingFights } from './folding';

interface StoryOptions {
  reader: Audience;
  /** A game night's date, in the user's own calendar and time zone. */
  dateOf(at: number): string;
  progress?: Progress;
}

function points({ rows = [], changes = [] }: Details): string[] {
  return [...rows.map((row) => `${row.label}: ${rowWords(row)}`), ...changes];
}

function paragraph(told: EntryView, marks: string, isWhisper: boolean): string {
  const { narration, words = '', dice = [] } = told;
  const outcome = outcomeWords(told);
  if (told.kind === 'scene')
    return [`### ${asText(told.title)}${marks}`, narration && `> ${asOpening(narration)}`].filter(Boolean).join('\n\n');
  if (told.kind === 'note' && !isWhisper) return `${asOpening(narration ?? '')}${marks}`;
  const sentence = [
    `**${asText(headline(told).trim())}**`,
    outcome && `— ${asText(outcome)}`,
    dice.length > 0 && `(${asText(diceWords(told))})`,
  ];
  const list = points(told).map((point) => `- ${asOpening(point)}`);
  return [
    `${sentence.filter(Boolean).join(' ')}${marks}`,
    asOpening(words),
    narration && `> ${asOpening(narration)}`,
    list.join('\n'),
  ]
    .filter(Boolean)
    .join('\n\n');
}

/** What is the GM's own stands apart, so that whoever reads the story aloud can tell it from the rest. */
function privateParts({ secret = {}, marks: { revealed, aside } }: Entry): string[] {
  const hidden = revealed ? [] : [diceWords({ dice: allDice(secret) }), ...points(secret)].filter(Boolean);
  return [hidden.join('; '), aside].flatMap((words) => (words ? `> *(GM only)* ${asText(words)}` : []));
}

function passage(entry: Entry, reader: Audience): string | undefined {
  // The story is what stood. The journal on screen keeps what was undone.
  if (!stands(entry) || entry.kind === 'undo' || !maySee(reader, entry)) return undefined;
  const marks = `${entry.marks.starred ? ' ★' : ''}${isPublic(entry) ? '' : ' *(GM only)*'}`;
  return [
    paragraph(openViewOf(entry), marks, isWhisperedNote(entry)),
    ...(maySee(reader, GM_ONLY) ? privateParts(entry) : []),
  ].join('\n\n');
}

/** The journal as Markdown, in parts. Nights are counted as they are told, so the players' count betrays no secret one. */
export async function writeStory(
  store: Store,
  head: Head,
  { reader, dateOf, progress }: StoryOptions,
): Promise<string[]> {
  const nights = new Map<number, { at: number; passages: string[] }>();
  const isUnfolded = foldingFights(reader);
  let read = 0;
  for await (const { entries, reached } of scanBack(store, head)) {
    read += entries.length;
    for (const entry of entries) {
      const text = passage(entry, reader);
      if (text === undefined || !isUnfolded(entry)) continue;
      const passages = nights.get(entry.night)?.passages ?? [];
      passages.push(text);
      nights.set(entry.night, { at: entry.at, passages });
    }
    progress?.(1 - reached / head.journal.count);
  }
  const chapters = [...nights.values()]
    .reverse()
    .map(({ at, passages }, place) => `\n## Night ${place + 1}: ${dateOf(at)}\n\n${passages.reverse().join('\n\n')}\n`);
  const loss = read < head.journal.count ? ['\n*Some entries are damaged, and are left out.*\n'] : [];
  return [
    `# ${asText(head.name)}\n`,
    ...loss,
    ...chapters,
    ...sheetsOf(await readCast(new Reader(store), head), reader),
  ];
}

/** The GM has every sheet in full, and the players the party's public fields. */
function sheetsOf(cast: Cast, reader: Audience): string[] {
  const isWhole = maySee(reader, GM_ONLY);
  const told = cast.board.people
    .filter((person) => isWhole || isOnShow(person))
    .flatMap(({ id, name }) => {
      const character = characterIn(cast, id);
      if (!character) return [];
      const notes = cast.sheets.get(id)?.notes;
      const parts = isWhole
        ? [
            asOpening(character.sheet.kind ?? ''),
            outlineOf(character).markdown,
            notes && `> *(GM only)* ${asText(notes)}`,
          ]
        : [
            publicGlances(character)
              .map((glance) => `- ${asOpening(`${glance.name}: ${glance.reading}`)}`)
              .join('\n'),
          ];
      return `\n${[`### ${asText(name)}`, ...parts].filter(Boolean).join('\n\n')}\n`;
    });
  return told.length > 0 ? ['\n## Characters\n', ...told] : [];
}
