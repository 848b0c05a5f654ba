import type { Die, Row, Tone } from '../../model/entry';
import { present } from '../../values';
import { numeral, percent, shortened, signed } from '../../words';
import type { GameEntry } from '../turn';
import { TOKEN } from './character';
import { sidesOf } from './contest';
import { oddsOf, readOpposed, readUnopposed, SIDES, scoreOf, type Verdict } from './roll';
import type { Contender, Contest } from './state';

const TONES: Record<Verdict['result'], Tone> = { win: 'good', tie: 'mixed', loss: 'bad' };
const NAME_IN_OUTCOME = 20;

const score = (side: Contender) => scoreOf(side, present(side.level));
const total = (side: Contender) => score(side) + present(side.face);

export function verdictOf({ actor, opponent }: Contest): Verdict {
  // A score that needs no roll reads the same on every face.
  return opponent ? readOpposed(total(actor), total(opponent)) : readUnopposed(score(actor), actor.face ?? SIDES);
}

function titleOf({ actor, opponent, target, fight }: Contest): string {
  if (opponent) return `${actor.skill} ${fight ? 'in a fight with' : 'against'} ${opponent.name}`;
  return target ? `${actor.skill}, aimed at ${target.name}` : actor.skill;
}

function adjustments(side: Contender): string[] {
  const parts = {
    modifier: side.modifier,
    wounds: -side.penalty,
    luck: TOKEN * side.luck,
    hindered: -TOKEN * side.hindered,
  };
  return Object.entries(parts).flatMap(([name, value]) => (value === 0 ? [] : `${name} ${signed(value)}`));
}

/** "Agility 6, modifier −2, luck +3". */
function workings(side: Contender): string {
  return [`${side.skill} ${side.level}`, ...adjustments(side)].join(', ');
}

function diceOf(side: Contender, label: string): Die[] {
  const drawn: Die[] = side.drawn ? [{ sides: SIDES, face: present(side.level) + 1, label: 'Level, less 1' }] : [];
  return side.face === undefined ? drawn : [...drawn, { sides: SIDES, face: side.face, label }];
}

function outcomeOf({ actor, opponent }: Contest, { result }: Verdict): string {
  if (!opponent) return result === 'win' ? 'Success' : 'Failure';
  if (result === 'tie') return 'Standoff';
  return `${shortened((result === 'win' ? actor : opponent).name, NAME_IN_OUTCOME)} wins`;
}

function sums(contest: Contest): Row[] {
  const { actor, opponent } = contest;
  if (!opponent) return [{ label: `Score ${numeral(score(actor))}`, text: workings(actor) }];
  return sidesOf(contest).map((side) => ({ label: `${side.name} ${numeral(total(side))}`, text: workings(side) }));
}

/** With a secret modifier the players get the outcome alone: a number beside it would give the modifier away. */
export function tellingOf(contest: Contest): GameEntry {
  const { actor, opponent, secret, fight, rerolls = [] } = contest;
  const verdict = verdictOf(contest);
  const outcome = outcomeOf(contest, verdict);
  const told = { who: actor.name, title: titleOf(contest), tone: TONES[verdict.result] };
  const dice = sidesOf(contest).flatMap((side) => diceOf(side, opponent ? side.name : 'Number'));
  const ended = fight && verdict.decisive ? ['That ends the fight'] : [];
  if (secret) {
    const rows = [
      ...sums(contest),
      { label: 'Margin', text: `${verdict.margin}` },
      { label: 'Odds', text: percent(oddsOf(contest).win) },
    ];
    return { ...told, outcome, changes: [...ended, ...contest.changes], secret: { dice, rows, changes: rerolls } };
  }
  const rolled = actor.face !== undefined;
  // The title names the skill, so a score with nothing added needs no workings.
  const plain = !opponent && adjustments(actor).length === 0;
  const reckoned = sums(contest).map(({ label, text }) => (plain ? label : `${label} (${text})`));
  return {
    ...told,
    dice,
    outcome: rolled && verdict.margin > 0 ? `${outcome} by ${verdict.margin}` : outcome,
    changes: [...(rolled ? ended : ['No roll needed']), ...reckoned, ...contest.changes, ...rerolls],
  };
}
