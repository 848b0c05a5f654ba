import type { Board } from '../../../model/campaign';
import { conditionWords } from '../../../model/condition';
import type { Die } from '../../../model/entry';
import { type Combatant, FIGHT_LIMITS, type Fight, labelOf, pointsOf } from '../../../model/fight';
import { findPerson, requireUnusedName } from '../../../model/people';
import { Refusal } from '../../../result';
import { isSameName } from '../../../rulesets/lookup';
import type { Cast } from '../../../sheets/cast';
import { characterIn } from '../../../sheets/cast';
import { fieldWithRole } from '../../../sheets/character';
import { requireInRange } from '../../../sheets/field';
import { clamp, present } from '../../../values';
import { capitalised, changed, listedFew, numeral, plural } from '../../../words';
import { isRolled, type Roller, splitAmount } from './amount';
import type { Change } from './change';
import { endCondition, putCondition, withName } from './condition';
import { bringIntoSight, renameRow } from './joining';
import { counted, renameWords, type StepReport, turnWords } from './news';
import { remove, setInitiative } from './order';
import { setParty } from './party';
import { stateOf } from './projected';
import { playedBy } from './row-rolls';
import { characterOfRow, isWorkedOut, knownConditions, meterFor } from './sheet-rows';
import { conditionsOf, giveTurn, reorder } from './turns';

export function runningFight({ fight }: Board): Fight {
  if (!fight) throw new Refusal('no-fight', 'No fight is running. Start one with /fight and who is in it.');
  return fight;
}

export function requireRow(board: Board, id: string | undefined): Combatant {
  const one = runningFight(board).order.find((candidate) => candidate.id === id);
  if (!one) throw new Refusal('unknown-combatant', 'That combatant has left the fight.');
  return one;
}

/** Any change but damage and healing, which are blows. */
export type RowChange = Exclude<Change, { kind: 'damage' | 'heal' }>;

/** What a change is made with. `unused` has an id for each row, in case it becomes a person. A rehearsal needs none. */
interface Means {
  roll: Roller;
  cast: Cast;
  unused?: readonly string[];
}

/** What the GM is told of a condition that this row's sheet says it is immune to. */
export function immunityOf(cast: Cast, one: Combatant, name: string): string[] {
  const character = characterOfRow(cast, one);
  const listed = (character && fieldWithRole(character, 'immunities')?.words)?.split(/[,;.]|\band\b/) ?? [];
  const spelled = (words: string) => words.replace(/yse/i, 'yze');
  return listed.some((each) => isSameName(spelled(each), spelled(name))) ? [`immune to ${name.toLowerCase()}`] : [];
}

const MOST_REMEMBERED = 50;

function cure(fight: Fight, one: Combatant, { name, secret }: Change & { kind: 'cure' }): string {
  const had = conditionsOf(fight, one).find((each) => isSameName(conditionWords(each), name));
  endCondition(one, had?.name ?? name, secret);
  return `no longer ${had?.name ?? name}`;
}

function afflict(board: Board, cast: Cast, one: Combatant, change: Change & { kind: 'condition' }): string {
  const fight = runningFight(board);
  const rule = withName(knownConditions(cast, one), change.name);
  const name = rule?.name ?? change.name;
  const secret = change.secret || undefined;
  if (change.by !== undefined) {
    if (!rule?.levels)
      throw new Refusal('no-levels', `${capitalised(name)} has no levels. Give its rounds with no sign.`);
    const had = conditionsOf(fight, one).find((each) => isSameName(each.name, name) && each.secret === secret);
    const number = Math.max(0, (had ? (had.level ?? 1) : 0) + change.by);
    return afflict(board, cast, one, { ...change, by: undefined, number, rounds: had?.left });
  }
  if (change.number === 0 && !rule?.levels)
    throw new Refusal('no-rounds', `The number of rounds must be 1 or more. To end it, type -${name}.`);
  if (change.number === 0) return cure(fight, one, { kind: 'cure', name, secret });
  if (!rule?.levels && change.number && change.rounds)
    throw new Refusal('no-levels', `${capitalised(name)} has no levels. Give its rounds alone.`);
  const level = rule?.levels ? (change.number ?? 1) : undefined;
  const rounds = rule?.levels ? change.rounds : (change.rounds ?? change.number);
  const character = characterIn(cast, one.person);
  if (level)
    requireInRange((character && meterFor(character, name)) ?? { name: 'A level', max: FIGHT_LIMITS.level }, level);

  const others = conditionsOf(fight, one).filter((had) => had.secret === secret && !isSameName(had.name, name));
  if (others.length >= FIGHT_LIMITS.conditions)
    throw new Refusal('too-many-conditions', `${FIGHT_LIMITS.conditions} conditions are the most. End one first.`);
  putCondition(fight, one, { name, level, secret }, rule, rounds);
  if (!rule && !secret) board.conditions = [...new Set([...(board.conditions ?? []), name])].slice(-MOST_REMEMBERED);
  return conditionWords({ name, level }) + (rounds ? ` for ${plural(rounds, 'round')}` : '');
}

/** A person has one name, on their row and everywhere else. */
function rename(board: Board, one: Combatant, name: string): void {
  const person = findPerson(board, one.person);
  if (person?.part)
    throw new Refusal('in-game', `${person.name} is part of the game. Rename them under Menu → People.`);
  if (person) {
    requireUnusedName(board, person, name);
    person.name = name;
  }
  renameRow(board, one, name);
}

function apply(board: Board, one: Combatant, change: RowChange, { roll, cast }: Means, unused: string): StepReport {
  const fight = runningFight(board);
  const name = labelOf(one);
  const points = pointsOf(one);
  const place = fight.order.indexOf(one);
  const withPoints = (title: string, dice?: Die[]) => ({
    title,
    dice,
    changes: [...(dice ? [title] : []), changed('hp', points || '0', pointsOf(one) || '0')],
  });
  const rolled = (amount: string) => {
    const { total, dice } = roll(splitAmount(amount).bare, name);
    return { amount: Math.max(0, Math.floor(total)), dice };
  };
  switch (change.kind) {
    case 'points': {
      const { amount, dice } = rolled(change.amount);
      if (amount > (one.max ?? 0)) one.max = amount;
      Object.assign(one, { damage: (one.max ?? 0) - amount, felled: amount === 0 ? one.felled || true : undefined });
      return withPoints(`${name} = ${numeral(amount)}`, dice);
    }
    case 'temp': {
      const { amount, dice } = rolled(change.amount);
      one.temp = (change.replace || amount === 0 ? amount : Math.max(amount, one.temp ?? 0)) || undefined;
      return withPoints(`${name}: ${plural(amount, 'temporary hit point')}`, dice);
    }
    case 'max': {
      // A foe's maximum is being corrected, so its wounds stay. A character's is being drained, so her hit points do.
      const lost = playedBy(cast, one) ? Math.max(0, (one.max ?? 0) - change.max) : 0;
      Object.assign(one, { max: change.max, damage: clamp(one.damage - lost, 0, change.max) });
      return withPoints(`${name}: ${plural(change.max, 'hit point')}`);
    }
    case 'armour': {
      const character = characterIn(cast, one.person);
      if (character && isWorkedOut(character, 'defence'))
        throw new Refusal('worked-out', `${name}’s sheet works that number out. Change what it is made from.`);
      one.armour = change.armour;
      return { title: `${name}: AC ${change.armour}` };
    }
    case 'rename':
      rename(board, one, change.name);
      return { title: renameWords(name, labelOf(one)) };
    case 'initiative': {
      // `ilse init` rolls the dice that the row came with.
      const amount = change.amount || (one.rolls ?? '');
      const { total, dice } = roll(amount, `${name}, initiative`, one);
      if (isRolled(amount)) one.rolls = amount;
      reorder(fight, () => setInitiative(fight, one, total));
      const title = `${name}: initiative ${numeral(total)}`;
      return { title, dice, changes: [title] };
    }
    case 'condition':
      return {
        title: `${name}: ${afflict(board, cast, one, change)}`,
        changes: immunityOf(cast, one, change.name).map((words) => `${name} is ${words}`),
      };
    case 'cure':
      return { title: `${name}: ${cure(fight, one, change)}` };
    case 'down':
    case 'dead':
      one.felled = change.kind === 'dead' ? 'dead' : true;
      return { title: `${name} is ${stateOf(one)}` };
    case 'up':
      Object.assign(one, {
        felled: undefined,
        damage: Math.min(one.damage, (one.max ?? Number.POSITIVE_INFINITY) - 1),
      });
      return { title: `${name} is up again` };
    case 'hide':
      one.hidden = true;
      return { title: `${name} is hidden` };
    case 'reveal':
      if (one.hidden) bringIntoSight(fight, [one]);
      return { title: `${name} is revealed`, changes: labelOf(one) === name ? undefined : [`It was ${name}`] };
    case 'earlier':
    case 'later': {
      const to = clamp(place + (change.kind === 'later' ? 1 : -1), 0, fight.order.length - 1);
      if (to !== place) reorder(fight, () => fight.order.splice(to, 0, ...fight.order.splice(place, 1)));
      return { title: `${name} goes ${change.kind}` };
    }
    case 'turn':
      giveTurn(fight, { turn: one.id, round: fight.round });
      return { title: turnWords(name, fight.round) };
    case 'remove':
      remove(fight, one);
      return { title: `Out of the fight: ${name}` };
    case 'party':
      setParty(board, one, change.party, unused);
      return { title: `${name} is ${change.party ? 'in' : 'not in'} the party` };
  }
}

const FOR_ONE: RowChange['kind'][] = ['rename', 'turn', 'earlier', 'later'];

/** Makes one change to each of these rows, as one step. */
export function changeCombatants(board: Board, ids: readonly string[], change: RowChange, means: Means): StepReport {
  const rows = [...new Set(ids)].map((id) => requireRow(board, id));
  if (rows.length > 1 && FOR_ONE.includes(change.kind))
    throw new Refusal('for-one', 'That is for one combatant at a time.');
  const names = rows.map(labelOf);
  const all = rows.map((one, at) => apply(board, one, change, means, means.unused?.[at] ?? `unused-${at}`));
  if (all.length === 1) return present(all[0]);
  const told = all.map(({ title }) => title);
  // "Goblin 1: prone" and "Goblin 2: prone" are "Goblin ×2: prone".
  const [what, other] = new Set(
    told.map((title, at) => title.replace(present(names[at]), '').replace(/^(?::| is)? |: $/, '')),
  );
  return {
    title: other === undefined ? `${counted(rows)}: ${what?.replace(/^Out/, 'out')}` : listedFew(told),
    dice: all.flatMap(({ dice = [] }) => dice),
    rows: all.flatMap(({ title, changes = [] }, at) => {
      const text = changes.filter((words) => words !== title || other !== undefined).join(' · ');
      return text ? { label: present(names[at]), text: text.replace(`${names[at]}: `, '') } : [];
    }),
  };
}
