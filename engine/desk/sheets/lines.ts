import { TARGET } from '../../checks/check';
import { isSecretCommand } from '../../dice/recognise';
import { isPublic } from '../../model/audience';
import { findPerson } from '../../model/people';
import { EXACT } from '../../prompt/names';
import {
  asChosen,
  asSlips,
  type Found,
  LAST,
  type LineContext,
  type Lines,
  MOST_SUGGESTIONS,
  noteSuggestion,
  type Reading,
  type Suggestion,
} from '../../prompt/suggestion';
import { foesOn, readCast } from '../../save/sheets';
import { type Cast, characterIn, isOfParty, isOfRest, isOnShow, rollerOf } from '../../sheets/cast';
import { characterLine, restLine } from '../../sheets/lines/changing';
import type { AtHand, Meaning } from '../../sheets/lines/meaning';
import { AS_NEW, readSheetLine } from '../../sheets/lines/read';
import { areDice } from '../../sheets/lines/rolling';
import { changed } from '../../words';
import { readRowLine } from '../fights/find-rolls';
import { aimOfHost } from '../fights/rules/aiming';
import { rowOf } from '../fights/rules/party';
import { isForRow, lastingWounds } from '../fights/rules/sheet-rows';
import { RAISED } from './commands';

export const lines: Lines = {
  heading: 'Characters',
  commands: [
    {
      example: '/character Vesper: Stress 2/9, Prowl +2',
      does: 'Make a character',
      read: (rest, context) => commanded(context, (at, { board }) => characterLine(rest, at, board.people)),
    },
    {
      example: '/rest',
      does: 'Rest the party',
      read: (rest, context) =>
        commanded(context, (at, cast) => {
          const resting = cast.board.people.map((person) => {
            const { id, name, max = 0 } = person;
            const wounds = lastingWounds(cast, person);
            return {
              id,
              name,
              isOfParty: isOfRest(person),
              mends: person.dead ? RAISED : wounds ? changed('Hit points', max - wounds, max) : undefined,
            };
          });
          return restLine(rest, at, resting);
        }),
    },
  ],
  find,
  examples: [
    { example: 'vesper prowl', does: 'Roll from a sheet' },
    { example: 'vesper stress +2', does: 'Change a sheet' },
    { example: 'ilse d20+@dex', does: 'Roll dice with a field' },
  ],
};

function atHand(cast: Cast, { settings }: LineContext): AtHand {
  const people = cast.board.people.filter(({ id }) => cast.sheets.has(id));
  const own = people.filter(({ shared }) => !shared);
  const [usual, another] = own.some(isOfParty) ? own.filter(isOfParty) : own;
  return {
    people,
    usual: another ? undefined : usual?.id,
    rollerOf: (id) => rollerOf(cast, id, 'gm'),
    dialect: settings.dialect,
    aim: aimOfHost(cast),
  };
}

async function commanded(context: LineContext, read: (at: AtHand, cast: Cast) => Meaning[]): Promise<Reading> {
  const cast = await readCast(context.reader, context.head);
  return { suggestions: read(atHand(cast, context), cast).map((meaning) => suggestionOf(meaning, context)) };
}

/** Below the score of a name in full, so that a tracker, a table, a card or a combatant of that name wins. */
const BEST = EXACT - 0.2;
/** With no name before it, the start of a field's name comes after the start of any other. */
const UNNAMED_START = 0.2;

async function find(text: string, context: LineContext, picked?: string): Promise<Found[]> {
  const { head, reader } = context;
  const { board } = head;
  const readsSheet = text.includes('@') && areDice(text);
  const hasSheets = board.ruleset || board.people.some(({ sheet }) => sheet) || foesOn(board).length > 0;
  if ((text.startsWith('/') && !readsSheet) || !hasSheets) return [];
  const cast = await readCast(reader, head);
  const at = { ...atHand(cast, context), picked };
  const readings = [readRowLine(text, cast, at), readSheetLine(text, at)];
  const all = readings.flatMap(({ meanings }) => meanings).sort((one, other) => other.fit - one.fit);
  const meanings = all.filter(({ key }, place) => all.findIndex((other) => other.key === key) === place);
  const slips = meanings.length > 0 ? [] : readings.flatMap((each) => each.slips).slice(0, 1);
  // It comes before the note that a row's own finder makes of any word that it does not know.
  if (slips.length > 0)
    return asSlips(
      slips.map((slip) => suggestionOf(slip, context)),
      text,
    ).map((each) => (each.problem && board.fight ? { ...each, score: LAST * 1.5 } : each));
  const found = meanings.slice(0, MOST_SUGGESTIONS).map(({ fit, rest, ...meaning }): Found => {
    const fighter = meaning.person && rowOf(board, meaning.person) && characterIn(cast, meaning.person);
    const isRows = fighter && rest && isForRow(fighter, rest);
    const isLoose = rest === undefined && meaning.opens?.kind !== 'sheet' && fit > AS_NEW && fit < 3;
    const score = isRows ? Math.min(fit, AS_NEW) : isLoose ? UNNAMED_START + fit / 10 : (fit * BEST) / EXACT;
    // Dice that read a sheet come before the word that dice alone cannot.
    return { ...suggestionOf(meaning, context), score: readsSheet ? EXACT : score };
  });
  const isDoubtful = found.length > 0 && found.every(({ score }) => score <= AS_NEW) && text.includes(' ');
  return isDoubtful ? [...found, { ...noteSuggestion(text, 'gm'), score: LAST / 2 }] : found;
}

const VEILED: Partial<Record<string, string>> = {
  rollCheck: 'A roll from a sheet',
  editSheet: 'Change a sheet',
  createCharacter: 'New character',
  rest: 'Rest',
};

function suggestionOf({ person: id, row, reach, ...meaning }: Meaning, context: LineContext): Suggestion {
  const { command, details, input, opens } = meaning;
  const person = findPerson(context.head.board, id);
  const isShown = row === undefined && (!person || isOnShow(person));
  const isHidden = context.head.board.fight?.order.some(
    (one) => one.hidden && (person ? one.person === id : one.id === row),
  );
  const shown = { ...meaning, veiledLabel: (command && VEILED[command]) ?? 'A sheet' };
  if (command === 'rollCheck') {
    // A roll that changes a sheet is no more public than that sheet.
    const isKept = isHidden || (reach ? !isShown : person && !isPublic(person));
    const usual = isKept ? (context.audience ?? 'gm') : asChosen('dice', context).audience;
    const audience = details?.kind === 'chances' && isSecretCommand(details.prepared.dice ?? '') ? 'gm' : usual;
    const hasTarget = details?.kind === 'chances' && details.prepared.values[TARGET] !== undefined;
    return {
      ...shown,
      audience,
      usesMask: true,
      tellsSecret: Boolean(person ?? row) || hasTarget,
      input: { ...input, audience },
    };
  }
  if (command === 'createCharacter') {
    const audience = person?.audience ?? context.audience ?? 'everyone';
    return { ...shown, audience, usesMask: !person, tellsSecret: details !== undefined, input: { ...input, audience } };
  }
  if (opens) return { ...shown, tellsSecret: !isShown };
  return {
    ...shown,
    audience: isShown && reach && reach !== 'none' ? 'everyone' : 'gm',
    tellsSecret: !isShown || reach !== 'all',
  };
}
