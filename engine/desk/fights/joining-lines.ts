import { GM_ONLY, maySee } from '../../model/audience';
import { asChosen, type LineContext, type Reading, type Suggestion } from '../../prompt/suggestion';
import { screenViewerOf } from '../../save/settings';
import { plural } from '../../words';
import { Bestiary, keyOf, type Listed, mayNameCreature } from './bestiary';
import { type Choice, describeEntrants, detailOf, type Muster, muster, obstacle, pieceNaming } from './muster';
import { type Entrant, headcount } from './rules/joining';

const actionIn = ({ head }: LineContext) => (head.board.fight ? 'Add to the fight' : 'Start a fight');

/** With the party and without it, the likelier first. */
function waysToJoin({ named, absent }: Muster, context: LineContext): Suggestion[] {
  const action = actionIn(context);
  const suggest = (entrants: Entrant[], how = ''): Suggestion => {
    const audience = entrants.every(({ hidden }) => hidden) ? 'gm' : asChosen('move', context).audience;
    return {
      key: `fight${how}`,
      label: action + how,
      veiledLabel: action,
      sort: 'Fight',
      odds: plural(headcount(entrants), 'combatant'),
      audience,
      usesMask: true,
      tellsSecret: true,
      problem: obstacle(entrants, context.head.board),
      ...describeEntrants(entrants),
      command: 'joinFight',
      input: { entrants, audience },
    };
  };
  if (absent.length === 0) return [suggest(named)];
  const all = suggest([...absent, ...named], ' with the party');
  if (named.length === 0) return [all];
  const alone = suggest(named, ' with only these');
  // Someone who names part of the party is saying who is there.
  return named.some(({ party }) => party) ? [alone, all] : [all, alone];
}

/** It does what its line would. If that line leaves another name open, it goes into the prompt. */
async function choosing({ key, label, detail, line }: Choice, context: LineContext): Promise<Suggestion> {
  const mustered = await muster(line, context);
  const [way] = mustered.problem || mustered.warning ? [] : waysToJoin(mustered, context);
  const does = way ?? { tellsSecret: true, opens: { kind: 'line', text: `/fight ${line}` } as const };
  return { ...does, key: `fight with ${key}`, label, veiledLabel: 'A creature', sort: 'Fight', odds: detail };
}

export async function readJoining(roster: string, context: LineContext): Promise<Reading> {
  const mustered = await muster(roster, context);
  const { problem, warning, choices } = mustered;
  const others = await Promise.all(choices.map((choice) => choosing(choice, context)));
  if (problem) return { suggestions: others, problem, audience: 'gm' };
  return { suggestions: [...waysToJoin(mustered, context), ...others], warning };
}

function opening(listed: Listed): Suggestion {
  const { id, name } = listed;
  return {
    key: `creature ${id}`,
    label: name,
    veiledLabel: 'A creature',
    sort: 'Creature',
    odds: detailOf(listed),
    tellsSecret: true,
    opens: { kind: listed.source === undefined ? 'card' : 'creature', id },
  };
}

const MOST_FOUND = 3;
/** How many follow whatever else a line means. */
const MOST_TRAILING = 2;

/**
 * Adds the creatures that a line names to its reading: to open one, or to bring the best of them into the fight.
 * There are thousands, and many have everyday names. So they come last, unless the line means nothing else, or is
 * `onlyWords` that are a creature's whole name.
 */
export async function withCreatures(reading: Reading, onlyWords: boolean, text: string, context: LineContext) {
  if (!mayNameCreature(text) || text.startsWith('/') || /[?？]/.test(text)) return reading;
  const bestiary = await Bestiary.of(context.reader, context.head.id);
  const found = bestiary.like(text, MOST_FOUND);
  const [best] = found;
  if (!best) return reading;
  const leads = onlyWords && (reading.problem !== undefined || keyOf(best.name) === keyOf(text));
  // One secret in the list veils all of it.
  if (!leads && !maySee(screenViewerOf(context.settings), GM_ONLY)) return reading;

  // It says where, or a player of that name would be meant.
  const line = pieceNaming(best, bestiary, undefined, best.source !== undefined);
  const label = `${actionIn(context)}: ${best.name}`;
  const fighting = await choosing({ key: best.id, label, detail: detailOf(best), line }, context);
  // Unless nothing else was found, the Notebook has offered to open its cards already.
  const suggestions = found.filter(({ source }) => leads || source !== undefined).map(opening);
  suggestions.splice(leads || best.source !== undefined ? 1 : 0, 0, fighting);
  if (!leads) return { ...reading, suggestions: [...reading.suggestions, ...suggestions.slice(0, MOST_TRAILING)] };
  return { suggestions: reading.problem ? suggestions : [...suggestions, ...reading.suggestions] };
}
