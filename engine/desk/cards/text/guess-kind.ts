import type { CardKind } from '../../../model/card';
import { folded } from '../../../words';

const oneOf = (words: string) => new RegExp(`\\b(?:${words.replaceAll(' ', '|')})s?\\b`);

const LABELS: [CardKind, RegExp][] = [
  ['person', oneOf('npc pc person people character cast villain allies contact suspect')],
  ['place', oneOf('place location site settlement region room area')],
  ['thread', oneOf('thread quest hook plot mystery mysteries lead front')],
];
const PLACES = oneOf(
  'inn tavern dock harbou?r temple shrine tower keep castle manor house hall market street road bridge gate forest wood marsh swamp cave mine ruin crypt cellar sewer warehouse lighthouse village town city island station bar club motel hotel office lab deck bay room chamber corridor passage entry entrance stair kitchen library barrack armou?ry cell tomb lair',
);
const TITLED =
  /^(?:sir|dame|lord|lady|king|queen|captain|sergeant|commander|dr|doctor|professor|detective|agent|father|mother|brother|sister|mr|mrs|ms)\.? /;

/** The kind that a tag, a folder or a heading such as "NPCs" stands for. */
export function kindLabelled(label: string): CardKind | undefined {
  return LABELS.find(([, words]) => words.test(folded(label)))?.[0];
}

/** What a vault files under "Characters" or tags `character` without its being anyone. */
const RULES = oneOf(
  'rule mechanic option creation feat feature trait ability abilities skill spell class classe race ancestry ancestries background item equipment condition template table generator',
);

/** The kind that a tag or a folder names as a whole, as "2. Major NPCs" does and "Character options" does not. */
export function kindFiledUnder(label: string): CardKind | undefined {
  const words = folded(label).match(/\p{L}+/gu) ?? [];
  const isPhrase =
    words.length > 3 || words.slice(0, -1).some((word) => /^(?:\p{L}{3,}ing|an?|the|your|to|of|for)$/u.test(word));
  return isPhrase ? undefined : kindLabelled(words.at(-1) ?? '');
}

export const isOfRules = (label: string) =>
  RULES.test(
    folded(label)
      .match(/\p{L}+/gu)
      ?.at(-1) ?? '',
  );

/** Only a first guess, which the preview offers to change. */
export function kindNamed(name: string): CardKind {
  if (name.endsWith('?')) return 'thread';
  if (TITLED.test(folded(name))) return 'person';
  return PLACES.test(folded(name)) ? 'place' : 'note';
}
