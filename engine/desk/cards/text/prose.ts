import { CARD_LIMITS, type CardKind, type NewCard } from '../../../model/card';
import { shortened } from '../../../words';
import { kindLabelled, kindNamed } from './guess-kind';
import { isGroup, sectionsOf } from './sections';

/** One card for each heading, with all of its text secret. A bare heading such as "NPCs" gives its kind to those under it. */
export function cardsInProse(text: string): NewCard[] {
  let groups: { level: number; kind?: CardKind }[] = [];
  return sectionsOf(text).sections.flatMap(({ heading, lines }): NewCard[] => {
    const body = lines
      .join('\n')
      .replace(/^(?:[^\S\n]*\n)+/, '')
      .trimEnd();
    const title =
      heading?.name
        .replace(/\*\*|__|\[\[|\]\]/g, '')
        .trim()
        .replace(/:$/, '') || shortened(body.trim().split(/[.!?\n]/)[0] || 'Notes', 40);
    const [, label = '', named] = /^(\w+): +(\S.*)/.exec(title) ?? [];
    const labelled = kindLabelled(label);
    const name = (labelled && named) || title;
    const level = heading?.level ?? 7;
    groups = groups.filter((group) => group.level < level);
    const kind = labelled ?? groups.at(-1)?.kind ?? kindNamed(name);
    if (heading && isGroup(name)) groups.push({ level, kind: kindLabelled(name) });
    if (isGroup(name) && !body) return [];
    const secret = name.length > CARD_LIMITS.name ? `${name}\n${body}` : body;
    return [
      {
        kind,
        name: shortened(name, CARD_LIMITS.name / (name.length > CARD_LIMITS.name ? 4 : 1)),
        audience: 'gm',
        known: '',
        secret,
      },
    ];
  });
}
