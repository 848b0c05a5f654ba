import { abilitiesIn, isOfAbilities } from './abilities';
import { isInBrackets, isKind, LEVEL, type Passage, passagesOf } from './blocks';
import { endsSentence, type Line, linesOf, unwrapped } from './lines';
import { briefAttacksIn, partsOfLine } from './one-line';
import { type Block, isTitle, type Label, type Labelled, labelled, type Part, SECTION, TO_HIT } from './parts';
import { nameOnLine } from './recognise';

// A creature's lines are gathered into paragraphs, each of which is known by how it opens.

type Opening = 'kind' | 'heading' | 'label' | 'abilities' | 'line' | 'words' | { entry: string };

const NAMED = /^((?:[^.:;!?()]|\.(?! |$)){1,70}?(?: ?\([^()]{1,90}\)){0,3})([.:!?]+)(?: |$)/;
const OPENS_SENTENCE =
  /^(?:the|it|its|if|on|an?|in|each|this|that|they|he|she|half|no|see|hit|miss|failure|success)\b/i;
const OPENS_ROLL = /^(?:melee|ranged|[-+]\d+ to hit|\w+ saving throw:)/i;
const SPELLS = /^(?:at will|cantrips|constant|\d\w{0,2}[ /-](?:day|level))/i;
const STRIKE = /^(?:Melee|Ranged)(?![a-z])(?=.{0,100}[-+]\d)/;
const SIGN = /\[[a-z -]{1,20}\]|[◆◇⬻⬺⬽⬲⤾↺►\p{Co}]|pf2:|(?:Single|Two|Three|Free) Actions?\b/u;
/** Words that go on with an ability of Pathfinder's, though they look like the name of another. */
const GOES_ON =
  /^(?:Critical|Success|Failure|Trigger|Effect|Requirements?|Frequency|Damage|Stage|Saving Throw|Maximum|Onset|Cantrips|Constant|DC)\b/;

/** The name of the fifth edition's trait or action that opens `text`. `isFresh` if what came before it has ended. */
export function entryName(text: string, isFresh: boolean): string | undefined {
  const [opening, name = '', stop] = NAMED.exec(text) ?? [];
  if (!opening || SPELLS.test(name) || /^(?:melee|ranged)\b.* attack/i.test(name)) return undefined;
  const rest = text.slice(opening.length, opening.length + 60);
  const bare = name.replace(/ ?\(.*/, '');
  const isShort = bare.split(' ').length < 5 && /^\p{Lu}/u.test(bare) && !OPENS_SENTENCE.test(bare);
  const isRoll = OPENS_ROLL.test(rest) && (TO_HIT.test(rest) || / saving throw:/i.test(rest));
  if (isRoll) return isTitle(bare) || (isFresh && isShort) ? name : undefined;
  return isFresh && stop !== ':' && rest && (isTitle(bare) || (isShort && bare !== name)) ? name : undefined;
}

/** Pathfinder's names have no full stop: a sign, a bracket or a sentence follows them. */
function pathfinderName(text: string, isFresh: boolean): string | undefined {
  if (GOES_ON.test(text)) return undefined;
  const [signed = ''] = text.slice(0, 80).split(SIGN);
  if (signed.length < Math.min(60, text.length) && isTitle(signed.trim())) return signed.trim();
  const [, spells] = /^((?:\p{Lu}\p{L}+ ){0,3}(?:Spells|Rituals)) (?:DC|\d|\()/u.exec(text) ?? [];
  if (spells || !isFresh) return spells;
  const [, name] =
    /^((?:\p{Lu}[\p{L}'’-]* (?:(?:of|the|and|in|to) ){0,2}){1,5}?)(?=\(|\d|(?:The|An?|When|If|Each|Any|This|As|Trigger|Frequency|Requirements?|DC)\b|\p{Lu}\p{Ll}+ (?!of |the |and )\p{Ll})/u.exec(
      text,
    ) ?? [];
  return name && !OPENS_SENTENCE.test(name) ? name.trim() : undefined;
}

/** Labels that follow another on its line. Pathfinder parts its own with semicolons. */
const NEXT_LABEL =
  /(?<=[\d).;,|]) (?:\| )?(?=(?:Init(?:iative)?|INITIATIVE|Fort(?:itude)?|Ref(?:lex)?|Will|Proficiency Bonus|Speed|HP|Hit Points|AC|Armor Class):? [-+]?\d)|(?<=;) (?=(?:Immunities|Weaknesses|Resistances) )/;

function labelsIn(text: string): Labelled[] {
  const labels: Labelled[] = [];
  for (const piece of text.split(NEXT_LABEL)) {
    const found = labelled(piece);
    const last = labels.at(-1);
    if (last && (!found || last.text.lastIndexOf('(') > last.text.lastIndexOf(')'))) last.text += ` ${piece}`;
    else if (found) labels.push(found);
  }
  return labels.map((each) => ({ ...each, text: each.text.replace(/^\| |[;,]$/g, '') }));
}

interface Paragraph {
  opening: Opening;
  lines: string[];
}

function paragraphsOf(lines: readonly Line[], isPathfinder: boolean): Paragraph[] {
  const paragraphs: Paragraph[] = [];
  const seen = new Set<Label | 'abilities' | 'line'>();
  let isInBody = false;

  function openingAt(at: number, open: Paragraph | undefined): Opening | undefined {
    const { text, heading, lead, apart } = lines[at] as Line;
    const above = lines[at - 1]?.text ?? '';
    const ahead = unwrapped(lines.slice(at, at + 5).map((line) => line.text.slice(0, 200)));
    const isInHead = typeof open?.opening !== 'object' && open?.opening !== 'words';
    const isEnded = apart || (endsSentence(above) && !/ (?:ft|vs)\.$/.test(above.slice(-4)));
    const found = labelled(text);
    const awaitsValue = open?.opening === 'label' && open.lines.length === 1 && labelled(above)?.text === '';

    if (
      SECTION.test(text.replace(/:$/, '')) &&
      (heading || /^\p{Lu}/u.test(text)) &&
      (isEnded || isInHead || !/^\p{Ll}/u.test(lines[at + 1]?.text ?? ''))
    )
      return 'heading';
    if (isInBrackets(lines, at) || (awaitsValue && !found && !heading && !lead)) return undefined;
    if (!seen.has('hp') && !seen.has('ac') && nameOnLine(text) !== undefined && !isPathfinder) return 'line';
    const isLabel =
      found && !seen.has(found.label) && (isPathfinder || !/perception|fort|reflex|will/.test(found.label));
    const isOwn = !/^\p{Ll}/u.test(text) || /^\d|^[-+]/.test(found?.text ?? '') || text.includes(':');
    if (isLabel && isOwn && (isPathfinder || ((isInHead || isEnded) && !/[.!]$/.test(lead ?? '')))) {
      if (!isInBody || isPathfinder || !entryName(ahead, true)) return 'label';
    }
    if (isOfAbilities(text)) {
      if (open?.opening === 'abilities') return undefined;
      const isOfSaves =
        open?.opening === 'label' && labelled(open.lines[0] ?? '')?.label === 'saves' && above.endsWith(',');
      if (!seen.has('abilities') && /^[a-z]/i.test(text) && !isOfSaves && (isInHead || isPathfinder || apart))
        return 'abilities';
    }
    if (heading) return 'heading';
    if (!open && (isKind(text) || isPathfinder)) return 'kind';
    if (isPathfinder && STRIKE.test(ahead)) return { entry: text.slice(0, text.startsWith('M') ? 5 : 6) };
    if (
      lead &&
      /^[^\p{Ll}]/u.test(lead) &&
      !GOES_ON.test(lead) &&
      !SPELLS.test(lead) &&
      !/^(?:hit|miss)\b/i.test(lead) &&
      !TO_HIT.test(ahead.slice(0, lead.length + 5)) &&
      ahead.startsWith(lead)
    )
      return { entry: (!isPathfinder && entryName(ahead, true)) || lead.replace(/[.:]$/, '') };

    // A list that is wrapped ends its line with a comma, and a list that has ended does not.
    const isListed =
      open?.opening === 'label' ||
      SPELLS.test(open?.lines[0] ?? '') ||
      (isPathfinder && STRIKE.test(open?.lines.join(' ').slice(0, 120) ?? ''));
    const isFresh = isEnded || (isInHead && !isListed) || (isListed && !/(?:[,;:]| and| plus)$/.test(above.slice(-5)));
    const name = isPathfinder
      ? open?.opening !== 'kind' && pathfinderName(ahead, isFresh)
      : entryName(ahead, isFresh || (endsSentence(above) && /^[^.]{3,}\. \p{Lu}/u.test(ahead)));
    // A name is wrapped only where nothing before it could go on.
    const isWrapped = name && name.replace(/ ?\(.*/, '').length > text.length;
    if (
      name &&
      (!isWrapped || isEnded || open?.opening === 'heading' || labelled(open?.lines[0] ?? '')?.label === 'challenge')
    )
      return { entry: name };
    if (
      isInHead &&
      !isPathfinder &&
      briefAttacksIn(text).length > 0 &&
      !awaitsValue &&
      (open?.opening !== 'line' || apart) &&
      isFresh
    )
      return 'line';
    if (open?.opening === 'line')
      return apart || (/^\p{Lu}\p{Ll}/u.test(text) && !above.endsWith(',')) ? 'words' : undefined;
    const isBroken = !isInHead && !endsSentence(above) && /^[\p{Ll}\d(+-]/u.test(text);
    const isAfterEnd = open?.opening === 'heading' || open?.opening === 'abilities';
    return !open ||
      isAfterEnd ||
      (SPELLS.test(text) && text.includes(':')) ||
      (apart && !isBroken && open.opening !== 'kind')
      ? 'words'
      : undefined;
  }

  for (const [at, { text }] of lines.entries()) {
    const open = paragraphs.at(-1);
    // A page's number.
    if (typeof open?.opening === 'object' && /^\d{2,3}$/.test(text) && !lines[at + 1]?.text.startsWith('(')) continue;
    const opening = openingAt(at, open);
    if (opening) paragraphs.push({ opening, lines: [text] });
    else open?.lines.push(text);
    if (opening === 'label') for (const { label } of labelsIn(text)) seen.add(label);
    if (opening === 'abilities') seen.add(opening);
    if (typeof opening === 'object') isInBody = true;
  }
  return paragraphs;
}

function partsOf({ opening, lines }: Paragraph): Part[] {
  const text = unwrapped(lines);
  if (typeof opening === 'object')
    return [{ type: 'entry', name: opening.entry, text: text.slice(opening.entry.length).replace(/^[.:!?]* ?/, '') }];
  if (opening === 'label') return labelsIn(text);
  if (opening === 'line') return partsOfLine(text);
  if (opening !== 'abilities') return [{ type: opening, text }];
  const abilities = abilitiesIn(text);
  return [abilities.length > 0 ? { type: 'abilities', abilities } : { type: 'words', text }];
}

function blockOf({ name, lines, before }: Passage): Block {
  const [first] = lines;
  const level = first && first.text.length < 120 && LEVEL.exec(first.text)?.[0].trim();
  const isPathfinder =
    Boolean(level) ||
    lines.some(({ text }) => /^AC:? \d.{0,80}\bFort(?:itude)?:? [-+]\d/.test(text) && !text.includes('touch'));
  const own = level ? [{ ...first, text: level, heading: false, lead: undefined }, ...lines.slice(1)] : lines;
  const above = before.filter(({ text }) => text !== name).map(({ text }): Part => ({ type: 'words', text }));
  return { name, parts: [...paragraphsOf(own, isPathfinder).flatMap(partsOf), ...above] };
}

export const blocksInText = (text: string): Block[] => passagesOf(linesOf(text)).map(blockOf);
