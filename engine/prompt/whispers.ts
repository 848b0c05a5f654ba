import { meaningsOfWhisper } from '../dice/whispered';
import { idsOf, opensWithName, type Recipient, readAddressing, readersInWords } from '../model/recipients';
import { afterLooseWhisper, WHISPER_COMMAND, wordsForHost } from '../model/whisper';
import { readRecipients } from '../save/seating';
import { listed } from '../words';
import type { LineContext, Lines, Reading, Suggestion } from './suggestion';
import { MOST_SUGGESTIONS, noteSuggestion } from './suggestion';

export const whisperLines: Lines = {
  heading: 'The table',
  commands: [
    { example: '/w Ada The reeve is lying', does: 'Whisper to a player', also: WHISPER_COMMAND, read: readWhisper },
    {
      example: '/pause',
      does: 'Pause the game',
      read: () => ({
        suggestions: [{ key: 'pause', label: 'Pause the game on every screen', sort: 'Pause', command: 'pause' }],
      }),
    },
  ],
};

/** `w Ada Do you trust him?` must not be put to the oracle before the whole table. Nor is it sent on a guess. */
export const looseWhisperLines: Lines = {
  async read(text, context) {
    const addressed = afterLooseWhisper(text);
    if (!addressed) return undefined;
    const all = await readRecipients(context.reader, context.head);
    if (wordsForHost(addressed) === undefined && !opensWithName(addressed, all)) return undefined;
    const whispers = (await readWhisper(addressed, context)).suggestions.filter(({ key }) => key !== 'note');
    return { suggestions: [...whispers, noteSuggestion(text, 'gm')], problem: 'A whisper opens with /w and a name.' };
  },
};

/** Whatever the mask says, and whatever is wrong with it, it is never public. */
const SECRET = { audience: 'gm', tellsSecret: true } as const;

async function readWhisper(text: string, context: LineContext): Promise<Reading> {
  const { dialect } = context.settings;
  const own = wordsForHost(text);
  if (own !== undefined) {
    const [first] = meaningsOfWhisper(own, { whom: 'you', dialect, rollsFirst: true });
    const roll = first?.command === 'ask' ? [{ ...first, ...SECRET }] : [];
    return { suggestions: [...roll, { ...noteSuggestion(own, 'gm'), problem: first?.problem }] };
  }

  const all = await readRecipients(context.reader, context.head);
  const read = readAddressing(text, all);
  if (!read.ok) {
    const refused = { key: 'whisper', label: 'Whisper', sort: 'Whisper', problem: read.error.message, ...SECRET };
    // A completion takes the place of the line, so it is offered only while no words would be lost.
    return { suggestions: [refused, ...(/\s/.test(text) ? [] : all.slice(0, MOST_SUGGESTIONS).map(completion))] };
  }
  const { recipients, rest } = read.value;
  const to = idsOf(recipients);
  const whom = listed(recipients.map(({ name }) => name));
  return {
    suggestions: meaningsOfWhisper(rest, { whom, dialect, rollsFirst: false }).map((meaning) => ({
      ...meaning,
      ...SECRET,
      // If the name has come to mean someone else since the preview, the line is refused.
      key: `${meaning.key} ${to}`,
      veiledLabel: 'Whisper',
      readers: recipients.map((each) => readersInWords([each])),
      input: { ...meaning.input, to },
    })),
  };
}

function completion(recipient: Recipient): Suggestion {
  return {
    key: `whisper to ${recipient.id}`,
    label: readersInWords([recipient]),
    sort: 'Player',
    opens: { kind: 'line', text: `/w ${recipient.name}: ` },
  };
}
