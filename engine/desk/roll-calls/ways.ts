import { namesOf, TARGET } from '../../checks/check';
import { findPerson } from '../../model/people';
import type { Callee, Subject } from '../../model/roll-call';
import type { Attempt } from '../../model/sheet';
import type { Ruleset } from '../../rulesets/format';
import { everyField, isSameName } from '../../rulesets/lookup';
import { rulesOfFight } from '../../rulesets/usual';
import { type Prepared, prepare } from '../../sheets/attempt';
import { PLAIN_MOVE, sheetless, type Way } from '../../sheets/called';
import { type Cast, rollerOf } from '../../sheets/cast';
import { charactersOf, fieldOf, type Roller } from '../../sheets/changes';
import { fieldsNamed, fieldWithRole } from '../../sheets/character';
import { type Field, isCalled, isNumbered } from '../../sheets/field';
import { isRollable, moveNamed, STAT } from '../../sheets/moves';
import { saveFieldOf } from '../../sheets/saves';
import { saveName } from '../fights/rules/owed';

// From what the GM calls for to what each person rolls, by their own sheet or with none.

export const INITIATIVE = 'Initiative';

/** The check by which a ruleset rolls a stat that says nothing else. */
export function usualCheck({ checks }: Ruleset): string | undefined {
  const names = Object.keys(checks);
  return Object.entries(checks).find(([, check]) => namesOf(check).includes(STAT))?.[0] ?? names[0];
}

/** A game that has no initiative of its own rolls a d20 for it, as its fights do. */
export function initiativeIn(ruleset: Ruleset): Subject {
  const field = everyField(ruleset).find(({ role }) => role === 'initiative');
  const check = field && (moveNamed(ruleset, field.check)?.check ?? usualCheck(ruleset));
  return { title: INITIATIVE, initiative: true, check };
}

export function saveIn(ruleset: Ruleset, stat: string): Subject {
  const title = saveName(stat);
  return { title, stat: title, check: ruleset.fights?.save?.check ?? usualCheck(ruleset) };
}

/** What others would be called to roll, given one roller's attempt. An action that forces a save calls for that. */
export function subjectOf(roller: Roller, attempt: Attempt): { subject: Subject; target?: number } {
  const { ruleset } = roller.character;
  const prepared = prepare({ ...roller, fighting: undefined }, attempt);
  const { title, stat, checkName, save } = prepared;
  if (save) return { subject: saveIn(ruleset, save.stat), target: save.dc };
  const isInitiative = fieldOf(roller, attempt.field)?.shape.role === 'initiative' && isSameName(title, INITIATIVE);
  if (isInitiative) return { subject: initiativeIn(ruleset) };
  const { [TARGET]: target, [STAT]: _, ...values } = attempt.values ?? {};
  const isChosen = attempt.field !== undefined;
  const subject: Subject = {
    title: isChosen || attempt.move === undefined ? title : attempt.move,
    move: attempt.move,
    stat: isChosen ? stat?.name : undefined,
    check: checkName,
    dice: checkName ? undefined : bareDice(prepared),
    values,
    plus: attempt.plus,
  };
  return { subject, target };
}

/** `2d6` of `2d6+1; 1d8`. A d20 goes without saying. */
function bareDice({ dice = '' }: Prepared): string | undefined {
  return /^\s*(?!1?d20\b)(\d*d(?:\d+|F))/i.exec(dice)?.[1];
}

function fieldCalled(roller: Roller, { stat, initiative, rules = 'fifth-edition' }: Subject): Field | undefined {
  const { character } = roller;
  if (stat === undefined)
    return (
      initiative && (fieldWithRole(character, 'initiative') ?? fieldsNamed(character, INITIATIVE).find(isRollable))
    );
  const named = charactersOf(roller).flatMap((each) => fieldsNamed(each, stat).filter(isRollable));
  const save = / save$/i.test(stat) && saveFieldOf(character, rulesOfFight(character.ruleset, rules), stat);
  return named[0] ?? (save || undefined);
}

const BARE_D20 = /^1?d20(?:\+(?=-))?([-+]\d+)?$/i;

/** `rolls` are the dice of their last initiative. */
export function wayOf(own: Roller, { or = [], ...subject }: Subject, rolls?: string): Way {
  if (or.length === 0) return wayByOne(own, subject, rolls);
  const rated = [subject.stat, ...or].flatMap((stat) => {
    const way = wayByOne(own, { ...subject, stat });
    const number = way.plain ? way.plain.stat : prepare(own, way.attempt).stat?.number;
    return number === undefined ? [] : { way: { ...way, best: stat }, number };
  });
  return rated.sort((one, other) => other.number - one.number)[0]?.way ?? wayByOne(own, subject);
}

function wayByOne(own: Roller, subject: Subject, rolls?: string): Way {
  const { move, stat, check, dice, values, plus, initiative, rules = 'fifth-edition' } = subject;
  const roller = { ...own, fighting: undefined };
  const { ruleset } = roller.character;
  const by = (attempt: Attempt): Way => ({ attempt: { ...attempt, values, plus } });
  const plainly = (dice?: string, stat?: number): Way => ({
    ...by({ move: PLAIN_MOVE }),
    plain: { rules, dice, stat },
  });
  const ownDice = (written: string) => {
    const [first = ''] = written.split(';');
    const d20 = BARE_D20.exec(first.replace(/\s/g, ''));
    return d20 ? plainly(undefined, Number(d20[1] ?? 0)) : plainly(first, 0);
  };

  if (move !== undefined && moveNamed(ruleset, move)) {
    const { stats } = prepare(roller, { move });
    if (stat === undefined || (stats.length === 0 && own.id === undefined)) return by({ move });
    const fits = ({ id, name }: (typeof stats)[number]) => {
      const field = fieldOf(roller, id);
      return isSameName(name, stat) || (field !== undefined && isCalled(field, stat));
    };
    const choice = stats.find(fits);
    if (choice) return by({ move, field: choice.id });
  }
  const field = fieldCalled(roller, subject);
  if (field && isRollable(field)) {
    const prepared = prepare(roller, { field: field.id });
    if (prepared.check) return by({ field: field.id });
    if (prepared.dice) return ownDice(prepared.dice);
  }
  const known = field && isNumbered(field) ? field.number : undefined;
  if (initiative && stat === undefined && known !== undefined) return plainly(String(known), 0);
  if (initiative && rolls) return ownDice(rolls);
  return moveNamed(ruleset, check) ? by({ move: check }) : plainly(dice, known);
}

/** Their sheet as their own seat has it, whoever presses, and how they roll from it. */
export function rollingOf(cast: Cast, subject: Subject, { id, seat }: Callee): { own: Roller; way: Way } {
  const person = seat ? undefined : findPerson(cast.board, id);
  const own = person && cast.sheets.has(id) ? rollerOf(cast, id, { people: [id] }) : sheetless(cast.ruleset);
  return { own, way: wayOf(own, subject, person?.rolls) };
}
