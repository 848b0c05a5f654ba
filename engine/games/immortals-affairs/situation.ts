import type { Draft } from '../../model/draft';
import { readerOf } from '../../model/draft';
import type { Row } from '../../model/entry';
import { percent } from '../../words';
import type { Ending, Situation } from '../contract';
import { forStep } from '../step-drafts';
import { questionDraftSchema, TOPICS } from './drafts';
import { UNDERSTANDING_WORDS } from './dream';
import { ENDING_WORDS, JUST_IN_TIME } from './endings';
import { guidance } from './guidance';
import { questionFor } from './questions';
import { EVENT_KINDS, inBrief, LAST_EVENT, MOST_ACTIONS, PARTS, STATUS_WORDS } from './state';
import type { PublicView } from './views';

const STATUS_TONES = { open: undefined, settled: 'good', bad: 'bad' } as const;

export function situation(view: PublicView, drafts: readonly Draft[] = []): Situation {
  const { quickest, slowest } = view.pressure;
  const timeRunsOut = `${percent(quickest.chance)} at the quickest pace, ${percent(slowest.chance)} at the slowest`;
  return {
    ...whereWeAre(view, drafts),
    glance: `Events ${view.events.length} of ${LAST_EVENT}`,
    tracks: [
      { label: 'World Events', text: `${view.events.length} of ${LAST_EVENT}` },
      ...(view.ending ? [] : [{ label: 'Time runs out', text: timeRunsOut }]),
      ...view.affairs.map((it) => ({ label: inBrief(it), text: it.inPlay ? 'In play' : STATUS_WORDS[it.status] })),
      ...(view.current?.recalled ?? []),
      ...(view.difficult ? [{ label: view.nature, text: 'is being difficult' }] : []),
    ],
    guidance: guidance(view),
    ending: ending(view),
  };
}

export function dreamQuestion({ finished, cut }: PublicView, passed = 0): string {
  return finished ? questionFor(finished, cut + finished.index, passed) : '';
}

type Whereabouts = Pick<Situation, 'headline' | 'turn' | 'waitsFor' | 'next' | 'choices'>;

function whereWeAre(view: PublicView, drafts: readonly Draft[]): Whereabouts {
  const { stage, immortal, nature, current } = view;
  if (stage === 'ended') return { headline: 'The end', waitsFor: [], next: 'The story is over.', choices: [] };
  if (stage === 'event') return inEvent(view);
  if (stage === 'dream') return inDream(view, drafts);
  if (!current) {
    const choices = view.pickable.map((affair) => ({ label: inBrief(affair), text: STATUS_WORDS[affair.status] }));
    const [headline, task] =
      stage === 'gift' ? ['The dream’s gift', 'settle at no cost'] : ['Between affairs', 'face next'];
    const next = `${immortal} picks an affair to ${task}.`;
    return { headline, turn: immortal, waitsFor: ['immortal'], next, choices };
  }
  const action = Math.min(MOST_ACTIONS, current.actions + 1);
  const how = view.blessed ? 'says what they do: it succeeds with no roll' : 'says what they do, with three Approaches';
  const opening = current.actions === 0 && !view.blessed;
  const last = current.lastAttempt === 'must' ? ' This is the last attempt.' : '';
  return {
    headline: `${inBrief(current)}: action ${action}`,
    turn: opening ? nature : immortal,
    waitsFor: opening ? PARTS : ['immortal'],
    next: opening ? `${nature} sets the scene, then ${immortal} acts.` : `${immortal} ${how}.${last}`,
    choices: view.blessed ? [] : actionChoices(view),
  };
}

function inEvent({ events, justInTime, nature }: PublicView): Whereabouts {
  const fifth = `The fifth World Event: ${justInTime ? 'a moment too late' : 'time has run out'}`;
  return {
    headline: events.length < LAST_EVENT ? 'A World Event' : fifth,
    turn: nature,
    waitsFor: ['nature'],
    next: justInTime
      ? `${nature} says what happens. No affair is left for it to cut short: it takes only the last dream.`
      : `${nature} says what happens, and what it hits.`,
    choices: [{ label: 'It may be', text: EVENT_KINDS.join(', ').toLowerCase() }],
  };
}

function inDream(view: PublicView, drafts: readonly Draft[]): Whereabouts {
  const [silent, ...others] = PARTS.filter((part) => !view.dreams.some(({ saidBy }) => saidBy.includes(part)));
  const draft = forStep(readerOf(drafts)(TOPICS.question, questionDraftSchema), view.step);
  const question = dreamQuestion(view, draft?.passed);
  const choices = [
    { label: `${view.nature} asks`, text: question },
    ...view.dreams.map(({ name, looks, effect }) => ({ label: name, text: `${looks}. ${effect}` })),
  ];
  const both = { headline: 'The dream', waitsFor: PARTS, choices };
  if (!silent) return { ...both, next: 'You see it differently. Talk on, until one of you changes their answer.' };
  if (others.length > 0) return { ...both, next: 'Talk about what it meant. Then say how the talk went.' };
  const next = `${view[silent]} has yet to say how it went.`;
  return { ...both, turn: view[silent], waitsFor: [silent], next };
}

function actionChoices({ approaches, odds, current }: PublicView): Row[] {
  const words = ({ low, middle, high }: typeof odds.two) =>
    `backfires ${percent(low)}, in part ${percent(middle)}, beautifully ${percent(high)}`;
  return [
    { label: 'Approaches', text: approaches.join(', ') },
    { label: 'With three', text: words(odds.three) },
    { label: 'With two', text: words(odds.two) },
    ...(current?.lastAttempt === 'may' ? [{ label: 'A last attempt', text: 'settles it, unless it backfires' }] : []),
  ];
}

function ending({ ending: id, affairs, events, toldEvents, justInTime }: PublicView): Ending | undefined {
  if (!id) return undefined;
  const story: Row[] = [
    ...affairs.map(({ title, status, understanding }) => ({
      label: inBrief({ title }),
      text: status === 'open' ? 'Left undone' : STATUS_WORDS[status],
      tone: STATUS_TONES[status],
      hint: understanding && UNDERSTANDING_WORDS[understanding].name,
    })),
    { label: 'World Events', text: `${events.length} of ${LAST_EVENT}` },
    ...toldEvents.map(({ label, text, hint }) => ({ label, text, hint })),
  ];
  const { text, ...words } = ENDING_WORDS[id];
  return { id, ...words, text: justInTime ? `${JUST_IN_TIME} ${text}` : text, story, final: true };
}
