import type { Ask } from '../model/ask';
import type { Improvised } from '../model/genre';
import { IMPROVISED, improvisingFolder } from '../model/genre';
import type { Oracle } from '../oracles/labelled';
import type { Likelihood } from '../oracles/question';
import { chanceOfYes, LIKELIHOODS } from '../oracles/question';
import { sentenceKind } from '../oracles/sentence';
import { allOracles } from '../oracles/twelve';
import { librarySlot } from '../save/library';
import { folded, percent, shortened } from '../words';
import type { Found, LineContext, Lines, Reading, Suggestion } from './suggestion';
import { asChosen, askSuggestion, findByName, noteSuggestion } from './suggestion';

export const oracleLines: Lines = {
  heading: 'Roll and ask',
  read: readQuestion,
  find: findOracles,
  examples: [
    { example: 'Is the gate guarded?', does: 'Ask Yes or No' },
    { example: 'Is it raining?+', does: 'A Yes is likely' },
    { example: 'Who is at the door?', does: 'Get a spark' },
  ],
};

export const improvisingLines: Lines = {
  heading: 'Roll and ask',
  find: (text, context) =>
    findByName(text.replace(/^\//, ''), IMPROVISED, String, (what) => improvising(what, context)),
  examples: [{ example: 'npc', does: 'Improvise someone' }],
};

const ENDING = /[?？]\s*(\+\+?|--?|(?:very )?(?:un)?likely)?$/i;
const SIGNS: Record<string, Likelihood> = { '--': -2, '-': -1, '+': 1, '++': 2 };

function readQuestion(text: string, context: LineContext): Reading | undefined {
  const ending = ENDING.exec(text);
  // A mistyped command, such as `/wisper Ada Do you trust him?`, may hold a secret.
  if (!ending || text.startsWith('/')) return undefined;
  const question = ending.index > 0 ? text.slice(0, ending.index + 1) : '';
  const likelihood =
    SIGNS[ending[1] ?? ''] ?? LIKELIHOODS.find(({ label }) => folded(label) === folded(ending[1] ?? ''))?.value;
  const asking = questionSuggestion(question, context, likelihood);
  if (likelihood !== undefined) return { suggestions: [asking], claim: 'certain' };
  if (sentenceKind(question) !== 'open') return { suggestions: [asking] };
  const note = { ...noteSuggestion(question, asChosen('note', context).audience), usesMask: true };
  // "When we arrive is it dark?" only opens like an open question.
  const closed = /^when\s/i.test(question) ? [asking] : [];
  return { suggestions: [improvising('Spark', context, question), note, ...closed], claim: 'guess' };
}

const SENTENCE = /^[^/]\S*\s+\S+\s+\S/;

/** Reads a line that nothing claims and that names nothing. */
export function readWords(text: string, context: LineContext): Reading {
  const question = questionSuggestion(text, context);
  // Nobody asked for a note, so it may be a slip, and is shown to nobody.
  const note = noteSuggestion(text, 'gm');
  if (SENTENCE.test(text)) {
    const spark = improvising('Spark', context, text);
    return {
      suggestions: { closed: [question, note], open: [spark, note], statement: [note, question] }[sentenceKind(text)],
    };
  }
  const problem = `Nothing is called “${shortened(text, 30)}”. Type dice such as 2d6+3, end a question with “?”, or type / for all that you can do.`;
  return { suggestions: [question, note], problem };
}

/** A `+` or `-` that is `typed` after the question mark wins over the chip that is chosen. */
function questionSuggestion(text: string, context: LineContext, typed?: Likelihood): Suggestion {
  const chosen = typed ?? context.likelihood ?? 0;
  const naming = { label: text || 'Yes / No', sort: 'Question' };
  return {
    ...askSuggestion({ kind: 'question', text, likelihood: chosen }, naming, context),
    // It stays picked when its likelihood is changed.
    key: text ? 'question' : 'yes or no',
    label: 'Ask the oracle',
    odds: `Yes ${percent(chanceOfYes(chosen))}`,
    details: { kind: 'likelihood', chosen, isTyped: typed !== undefined },
  };
}

function improvising(what: Improvised, context: LineContext, question?: string): Suggestion {
  const ask: Ask = {
    kind: 'folder',
    folder: improvisingFolder(context.head.genre, what),
    ...(question && { question }),
  };
  return {
    ...askSuggestion(ask, { label: question ?? what, sort: 'Improvise' }, context),
    // It stays picked when the genre is changed.
    key: `improvise ${what}${question ? ' an answer' : ''}`,
    label: question ? 'Get a spark' : what,
    details: { kind: 'genre' },
  };
}

async function findOracles(text: string, context: LineContext): Promise<Found[]> {
  const oracles = allOracles((await context.reader.consult(librarySlot))?.oracles ?? []);
  const consulting = ({ id, name }: Oracle) =>
    askSuggestion({ kind: 'oracle', id }, { label: name, sort: 'Oracle' }, context);
  return [
    ...findByName(text, ['Yes / No'], String, (label) => ({ ...questionSuggestion('', context), label })),
    ...findByName(text, oracles, ({ name }) => name, consulting),
  ];
}
