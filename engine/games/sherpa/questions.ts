import { present } from '../../values';
import { signed } from '../../words';
import { find, type Skill } from './character';
import { prepare, priceOf, readCard } from './contest';
import { modifierWords, needsNoRoll, oddsOf, scoreOf } from './roll';
import type { Action, Call, Contender, SkillKey, State } from './state';

/** A call as one of its players sees it. With a secret modifier it holds no number at all. */
export interface Question {
  call: number;
  who: number;
  /** One who is shot at rolls nothing, and can only spoil the aim. */
  role: 'acts' | 'resists' | 'dodges';
  words: string;
  opposed: boolean;
  mayHinder: boolean;
  /** The other player in it, whose level and luck are not known until they have answered. */
  awaited?: string;
  open?: { modifier: number; theirs?: Contender };
}

/** All that a player decides about a roll. */
export interface Choice {
  using: SkillKey;
  luck: number;
  hinder: number;
}

export function callWords(state: State, { actor, opponent, target, fight }: Action): string {
  const [first, other] = [actor.who, opponent?.who ?? target].map((id) => find(state, id)?.name);
  if (!other) return `${first} rolls`;
  if (opponent) return `${first} ${fight ? 'fights' : 'is up against'} ${other}`;
  return `${first} aims at ${other}`;
}

export function termsOf({ open }: Pick<Question, 'open'>): string {
  if (!open) return 'The GM keeps the modifier secret';
  return open.modifier === 0 ? 'No modifier' : `Modifier ${signed(open.modifier)}, ${modifierWords(open.modifier)}`;
}

/** Until a call, the players know nothing of what the GM has set, so their odds say what they leave out. */
export const BARE_ODDS = 'Odds before any modifier or opponent';

export function questionFor(state: State, { id, action, waiting }: Call, who: number): Question {
  const acts = action.actor.who === who;
  const opposed = action.opponent !== undefined;
  const read = prepare(state, action);
  const theirs = read.ok ? read.value[acts ? 'opponent' : 'actor'] : undefined;
  const { modifier } = acts ? action.actor : (action.opponent ?? action.actor);
  return {
    call: id,
    who,
    role: acts ? 'acts' : opposed ? 'resists' : 'dodges',
    words: callWords(state, action),
    opposed,
    mayHinder: find(state, theirs?.who)?.npc === true,
    awaited: theirs && waiting.includes(theirs.who) ? theirs.name : undefined,
    open: action.secret ? undefined : { modifier, theirs },
  };
}

export function questionsOf(state: State): Question[] {
  return state.calls.flatMap((call) => call.waiting.map((who) => questionFor(state, call, who)));
}

interface Answerer {
  name: string;
  penalty: number;
  skills: Skill[];
}

/** How an answer would stand, for the one who gives it. A secret modifier or an awaited answer leaves it unknown. */
export function prospectOf({ who, role, open, awaited }: Question, card: Answerer, { using, luck, hinder }: Choice) {
  const skill = card.skills.find(({ key }) => key === using);
  if (!open || awaited || !skill) return undefined;
  const ours = readCard(card, skill, { who, using, modifier: open.modifier, luck, hindered: 0 });
  const theirs = open.theirs && { ...open.theirs, hindered: hinder };
  const [actor, opponent] = role === 'dodges' ? [present(theirs)] : [ours, theirs];
  const { win, tie, loss } = oddsOf({ actor, opponent });
  return {
    actor,
    opponent,
    odds: role === 'dodges' ? { win: loss, tie, loss: win } : { win, tie, loss },
    skipsRoll: !opponent && actor.level !== undefined && needsNoRoll(scoreOf(actor, actor.level)),
    price: priceOf(ours),
  };
}
