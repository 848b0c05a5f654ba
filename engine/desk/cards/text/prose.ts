// Pasted prep, cut into cards. A heading either names one thing, whose card takes all that stands under it, or holds
// several, as "NPCs" and "Session 12" do.
import { readMarkdown } from '../../../markdown/read';
import { isA, plainText } from '../../../markdown/tree';
import { CARD_LIMITS, type CardKind, type NewCard } from '../../../model/card';
import { groupedBy } from '../../../values';
import { folded, shortened } from '../../../words';
import { kindLabelled, kindNamed } from './guess-kind';
import { bodyOf, isGroup, type Line, linesOf, marked, numbered, type Section, sectionsOf, wordsIn } from './sections';

/** A section, with those that stand under it. */
interface Topic extends Section {
  name: string;
  topics: Topic[];
  isRoom?: boolean;
  /** Its heading is not Markdown's, and so has no level to tell what it belongs to. */
  isFlat?: boolean;
}

/** Headings that tell one side of a person or a place, and name nothing by themselves. */
const ASPECT = new RegExp(
  `^(?:the |gm |dm |key |special )?(?:${[
    'secret|truth|note|description|summary|overview|detail|background|backstory|history|appearance|look|personality',
    'manner|mannerism|voice|quirk|trait|ideal|bond|flaw|fear|want|need|goal|motive|motivation|role|relationship|know',
    'knowledge|race|class|age|occupation|alignment|quote|stat|stat ?block|statistic|action|attack|tactic|equipment',
    'inventory|loot|treasure|reward|feature|trap|exit|read[- ]aloud|development|clue|what (?:he|she|it|they) .*',
    '(?:his|her|its|their) .*|early life|(?:in )?combat|role-?playing.*',
  ].join('|')})s?$`,
);
const CHAPTER = /^(?:session|act|chapter|part|episode|level|floor|day)\b|\bprep\b/i;

const linesIn = (topic: Topic): Line[] => [...topic.lines, ...topic.topics.flatMap(linesIn)];

const textOf = (lines: readonly Line[]) =>
  lines
    .map(({ source }) => source)
    .join('\n')
    .replace(/^(?:[^\S\n]*\n)+/, '')
    .trimEnd();

/** Each section under the last one before it that has a higher heading. */
function outline(lines: readonly Line[], within?: string): Topic[] {
  const { sections, by } = sectionsOf(lines, within);
  const top: Topic[] = [];
  let above: Topic[] = [];
  for (const section of sections) {
    const topic = {
      ...section,
      name: section.heading?.name ?? '',
      topics: [],
      isRoom: by === numbered,
      isFlat: by !== marked,
    };
    above = above.filter(({ heading }) => heading && heading.level < (section.heading?.level ?? 0));
    (above.at(-1)?.topics ?? top).push(topic);
    above.push(topic);
  }
  return top;
}

const everyOf = (topics: readonly Topic[]): Topic[] => topics.flatMap((topic) => [topic, ...everyOf(topic.topics)]);

class Cutter {
  readonly cards: NewCard[] = [];
  private readonly repeated = new Set<string>();

  private isAspect({ name }: Topic): boolean {
    return ASPECT.test(folded(name)) || this.repeated.has(folded(name));
  }

  /** Sections that stand side by side. An aspect among them belongs to the one before it. */
  cut(topics: readonly Topic[], kind?: CardKind): void {
    for (const [name, { length }] of groupedBy(everyOf(topics), ({ name }) => folded(name)))
      if (length > 1 && name) this.repeated.add(name);
    const own: Topic[] = [];
    for (const topic of topics) {
      const last = own.at(-1);
      const name = folded(topic.name);
      const isSide = this.repeated.has(name) || (topic.isFlat ? ASPECT : /^(?:gm |dm )?secrets?$/).test(name);
      if (last?.heading && isSide && own[0]?.name !== topic.name && topic.topics.length === 0) last.topics.push(topic);
      else own.push(topic);
    }
    const isTitle = own.filter(({ heading }) => heading).length === 1;
    for (const topic of own) this.topic(topic, kind, isTitle);
  }

  private topic(given: Topic, kindAbove: CardKind | undefined, isTitle: boolean): void {
    const { name } = given;
    const isHolder = isGroup(name) || CHAPTER.test(name);
    const topic = isHolder || isTitle || kindNamed(name) === 'place' ? withNamesWithin(given) : given;
    const { topics } = topic;
    const isMostlyAspects = topics.filter((one) => this.isAspect(one)).length * 2 >= topics.length;
    // With no text of its own, "Monsters" holds several things. "Silas" is one, whose name must not be lost.
    const isBareList = !textOf(bodyOf(topic)) && /[^aisu]s$/i.test(name);
    const holds = isHolder || (!kindAbove && !isMostlyAspects && (isTitle || isBareList));
    const standsAlone = (one: Topic) =>
      (isGroup(one.name) && withNamesWithin(one).topics.length > 0) ||
      /^(?:Room |Area )?[A-Z]?\d+[a-z]?[.):] /.test(one.name) ||
      (holds && !(isGroup(name) ? ASPECT.test(folded(one.name)) : this.isAspect(one)));
    // An aspect that follows a name is that one's, and not the holder's.
    const first = holds ? topics.findIndex(standsAlone) : -1;
    const apart = first < 0 ? topics.filter(standsAlone) : topics.slice(first);
    const leaving = new Set(apart);
    const text = textOf([...bodyOf(topic), ...topics.filter((one) => !leaving.has(one)).flatMap(linesIn)]);
    const isLabel = isGroup(name) || (apart.length > 0 && (isBareList || (isHolder && wordsIn(name) <= 2)));
    if (text || !isLabel) this.cards.push(cardOf(topic, text, kindAbove));
    this.cut(apart, isGroup(name) ? kindLabelled(name) : undefined);
  }
}

/** Where a heading has no headings under it, its text may still be a list of names. */
function withNamesWithin(topic: Topic): Topic {
  if (!topic.heading || topic.topics.length > 0 || topic.heading.rest) return topic;
  const [first, ...others] = outline(bodyOf(topic), topic.name);
  if (!first) return topic;
  const headingLines = topic.lines.slice(0, topic.heading.lines ?? 1);
  return first.heading
    ? { ...topic, lines: headingLines, topics: [first, ...others] }
    : { ...topic, lines: [...headingLines, ...first.lines], topics: others };
}

function cardOf(topic: Topic, text: string, kindAbove?: CardKind): NewCard {
  const firstWords = () => plainText(readMarkdown(text.slice(0, 5000))).split(/[.!?\n]/)[0];
  const title = topic.name || shortened(firstWords() || 'Notes', 40);
  const [, label = '', named] = /^(\w+): +(\S.*)/.exec(title) ?? [];
  const labelled = kindLabelled(label);
  const name = (labelled && named) || title;
  const isTooLong = name.length > CARD_LIMITS.name;
  return {
    kind: labelled ?? kindAbove ?? (topic.isRoom ? 'place' : kindNamed(name)),
    name: isTooLong ? shortened(name, 50) : name,
    audience: 'gm',
    known: '',
    secret: isTooLong ? `${name}\n${text}` : text,
  };
}

/** All of their text is secret. A heading such as "NPCs" gives its kind to those under it. */
export function cardsInProse(text: string): NewCard[] {
  const cutter = new Cutter();
  const [top] = readMarkdown(text.slice(0, 20_000));
  const lines = linesOf(text);
  const properties = lines.splice(0, isA('properties')(top) ? (top.lines?.[1] ?? 0) : 0);
  cutter.cut(outline(lines));
  const [first = cardOf({ name: '', lines: [], topics: [] }, ''), ...others] = cutter.cards;
  return properties.length > 0
    ? [{ ...first, secret: `${textOf(properties)}\n${first.secret}` }, ...others]
    : cutter.cards;
}
