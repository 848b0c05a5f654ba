import type { Row } from '../../model/entry';
import type { Guidance } from '../contract';
import { ideaAt } from '../idea-deck';
import { ESCAPES, REFLECTIONS, SILENCES } from './ideas';
import { readRoll } from './roll';
import { MOST_ROLLS, type Quest } from './state';
import type { PublicView } from './views';

const rows = (...pairs: [string, string][]): Row[] => pairs.map(([label, text]) => ({ label, text }));

const KINDS: Record<Quest['kind'], string> = {
  'A social trap': 'plays someone with a goal of their own, for which a stray child would do nicely.',
  'A task': 'sets an errand, a search, or a request that it hurts to grant.',
  'An inner struggle': 'gives a doubt a body, and stands it in the road.',
};

const WORKED_ENCOUNTER = rows(
  [
    'An example',
    'A task. The World: “The miller will pay you to fetch her ring from under the wheel. The sluice gate will not hold for long.”',
  ],
  [
    'First roll: 2',
    'Ivo wades in and gropes in the silt. Nothing. The World picks Exposure, and a plank of the gate splits.',
  ],
  [
    'Second roll: 5',
    'He dives, pushing Exhaustion for three dice. He sees the ring, and loses his bread to the current: progress, and Hunger.',
  ],
  [
    'Third roll: 3',
    'The gate bursts, which costs Exposure. The millrace throws him out a mile downstream, alive by no doing of his own.',
  ],
  [
    'The price',
    'Two days are lost, and at home Starvation rises. Ivo says that his sister would have laughed. A heron goes on fishing.',
  ],
);

export function guidance(view: PublicView): Guidance | undefined {
  const { young, world, loved, quest } = view;
  const place = view.cut + view.chronicle.length;
  switch (view.stage) {
    case 'road':
      return {
        line: view.atTheFork
          ? `One more quest may fill the bag, and may be the one that ${young} does not come back from.`
          : `${world} tells a stretch of road: bleak, with one odd and lovely thing in it.`,
        more: [
          ...rows(
            ['The tone', `This is about keeping on, and not about winning. ${young} is no hero.`],
            [world, 'You are not cruel. You simply do not care.'],
          ),
          ...WORKED_ENCOUNTER,
        ],
      };
    case 'quest':
      return quest && inQuest(view, quest);
    case 'cost':
      return { line: costLine(view) };
    case 'reward':
      return { line: `Tell how it comes into ${young}’s hands. Keep it small: nobody cheers.` };
    case 'price':
      return {
        line: `${world} tells an escape that ${young} did not earn, and what the delay does to ${loved}.`,
        more: [0, 1, 2].map((next) => ({ label: next ? 'Or' : 'Perhaps', text: ideaAt(ESCAPES, place * 3 + next) })),
      };
    case 'reflection':
      return {
        line: `To start from: ${ideaAt(REFLECTIONS, place)}`,
        more: rows(
          [young, 'Speak to yourself, or to someone who is not there. Saying it aloud is enough.'],
          [world, `Do not reply. Describe what goes on regardless: “${ideaAt(SILENCES, place)}”`],
        ),
      };
    case 'home':
      return { line: `Tell the door opening, and what ${loved} sees in ${young} that was not there before.` };
    case 'ended':
      return undefined;
  }
}

function inQuest({ young, world, loved }: PublicView, quest: NonNullable<PublicView['quest']>): Guidance {
  const { kind, rolls, scene } = quest;
  const timer = scene?.timer || 'time';
  const lines = [
    scene
      ? `${young} describes an approach. Whatever the die says happens to that approach.`
      : `${world} ${KINDS[kind]}`,
    `${world} shows ${timer} running out. ${young} tries another way.`,
    `This is the last ${scene?.timer ? `of ${timer}` : 'chance'}. What has ${young} not dared to try?`,
  ];
  return {
    line: ideaAt(lines, Math.min(rolls.length, MOST_ROLLS - 1)),
    more: [
      ...rows(
        ['Three rolls', `They are a timer in the story. ${world} names what is running out.`],
        [
          'A roll',
          `A 6 passes the quest, and so does a second 4 or 5. Anything but a 6 raises one of ${young}’s tracks.`,
        ],
        ['A push', `2 more dice, for +1 on a track at once. Say what ${young} goes without.`],
        [
          `Think of ${loved}`,
          'Once a quest: 2 dice for each step of one of their tracks. A 6 eases it; less raises another.',
        ],
        ['Relief', `${world} grants it whenever the story offers a meal, shelter or sleep.`],
      ),
      ...WORKED_ENCOUNTER,
    ],
  };
}

function costLine({ quest, young, loved, lovedCosts }: PublicView): string {
  const face = quest?.rolls.at(-1);
  const gain = face && (readRoll(face) === 'progress' ? 'It gets somewhere. ' : 'It gets nowhere. ');
  const far = lovedCosts.length > 0 ? `. At home, ${loved} worsens` : '';
  return `${gain || ''}The hurt should fit what ${young} tried${far}.`;
}
