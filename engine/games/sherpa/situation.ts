import type { Draft } from '../../model/draft';
import { type ReadDraft, readerOf } from '../../model/draft';
import type { Row } from '../../model/entry';
import { listed, percent, plural } from '../../words';
import type { Ending, Situation } from '../contract';
import { CLOSING_WORDS, countOf, FALLEN } from './adventure';
import type { Card, Figure } from './card';
import { choiceOf } from './drafts';
import { guidanceOf } from './guidance';
import { BARE_ODDS, prospectOf, type Question, termsOf } from './questions';
import { type PublicView, partyIn } from './views';

function howTheyAre(card: Card | Figure): string {
  const { status, condition, damage, stun } = card;
  const outOf = 'health' in card ? ` of ${card.health}` : '';
  const wounds = damage + stun > 0 ? `wounds ${damage + stun}${outOf}` : 'unhurt';
  if (status === 'dead') return status;
  return status === 'standing' ? wounds : `${condition.toLowerCase()}, ${wounds}`;
}

/** Each thing that a player can roll, with its chance under the GM's call, or with no modifier until there is one. */
export function chancesOf(
  { questions, options }: Pick<PublicView, 'questions' | 'options'>,
  card: Card,
  read: ReadDraft,
) {
  const question: Question = questions.find(({ who }) => who === card.id) ?? {
    ...{ call: 0, who: card.id, role: 'acts', words: '' },
    ...{ opposed: false, mayHinder: false, open: { modifier: 0 } },
  };
  const choice = choiceOf(read, card, question);
  return card.skills.map((skill) => {
    const prospect =
      question.role === 'dodges' ? undefined : prospectOf(question, card, { ...choice, using: skill.key });
    const chance =
      prospect && (options.diceless === 'only' ? plural(prospect.price, 'token') : percent(prospect.odds.win));
    return { ...skill, chance };
  });
}

function choicesOf(view: PublicView, standing: Card[], read: ReadDraft): Row[] {
  const { dying, stage, questions } = view;
  if (dying)
    return dying.rolls.map(({ luck, chance }) => ({ label: plural(luck, 'token'), text: `lives ${percent(chance)}` }));
  if (stage !== 'playing') return [];
  return standing.map((card) => {
    const question = questions.find(({ who }) => who === card.id);
    const chances = chancesOf(view, card, read).map(
      ({ key, label, level, chance }) => `${key === 'Profession' ? key : label} ${chance ?? level ?? 'drawn'}`,
    );
    return { label: card.name, text: chances.join(', '), hint: question ? termsOf(question) : BARE_ODDS };
  });
}

function whatNext({ stage, dying, freshWounds, questions }: PublicView, asked: string[]): string {
  const hurt = freshWounds.filter(({ npc }) => !npc);
  if (dying) {
    const maySoak = hurt.some(({ id }) => id === dying.id);
    return `${dying.name} ${maySoak ? 'may spend luck on the wound, and then ' : ''}rolls against death.`;
  }
  if (hurt.length > 0)
    return `${listed(hurt.map(({ name }) => name))} may spend luck: each token takes 3 off the wound.`;
  if (asked.length > 0) {
    const what = questions.every(({ role }) => role === 'dodges')
      ? 'any luck against the shot'
      : 'an attribute, and any luck';
    return `${listed(asked)} ${asked.length > 1 ? 'answer' : 'answers'} the GM’s call with ${what}.`;
  }
  if (stage === 'closed') return 'The adventure is over. Rewards come next, and then another one.';
  if (stage === 'fallen') return 'Nobody is left. A new character can take up the story.';
  return 'Anyone may act: say what you do, and spend any luck before the roll.';
}

export function situation(view: PublicView, drafts: readonly Draft[] = []): Situation {
  const { cards, dying, title, questions, freshWounds } = view;
  const party = partyIn(view);
  const standing = party.filter(({ status }) => status === 'standing');
  const asked = party.filter(({ id }) => questions.some(({ who }) => who === id));
  const names = asked.map(({ name }) => name);
  const waited = new Set([...(dying ? [dying] : asked), ...freshWounds].map(({ id }) => id));
  const luck = (card: Card | Figure) => ('luck' in card && card.status !== 'dead' ? `, luck ${card.luck}` : '');
  return {
    headline: title === countOf(view) ? title : `${title}: ${countOf(view)}`,
    glance: `${standing.length} of ${party.length} standing`,
    turn: dying?.name ?? (names.length === 1 ? names[0] : undefined),
    waitsFor: party.flatMap(({ id }) => (waited.has(id) ? String(id) : [])),
    next: whatNext(view, names),
    tracks: cards.map((card) => ({ label: card.name, text: howTheyAre(card) + luck(card) })),
    choices: choicesOf(view, standing, readerOf(drafts)),
    guidance: guidanceOf(view),
    ending: ending(view, party),
  };
}

function ending({ stage, closing, title, pastAdventures }: PublicView, party: Card[]): Ending | undefined {
  const story = [
    ...party.map((card) => ({ label: card.name, text: [howTheyAre(card), ...card.rewards].join('; ') })),
    ...pastAdventures.slice(-5).map((past) => ({ label: past.title, text: CLOSING_WORDS[past.closing].title })),
  ];
  if (stage === 'fallen') {
    return { id: 'fallen', title: FALLEN, tone: 'bad', text: `Nobody came back from ${title}.`, story, final: false };
  }
  if (!closing) return undefined;
  const living = party.filter(({ status }) => status !== 'dead').map(({ name }) => name);
  return {
    id: 'closed',
    ...CLOSING_WORDS[closing],
    text: `${listed(living)} came through ${title}.`,
    story,
    final: false,
  };
}
