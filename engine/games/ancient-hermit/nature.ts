import * as v from 'valibot';
import type { Die, Row, Tone } from '../../model/entry';
import { groupedBy, present, sum } from '../../values';
import { withSecrecyOf } from '../maybe-secret';
import type { Turn } from '../turn';
import { type Force, yetToRoll } from './circle';
import { type BasisView, momentOf, seasonKey } from './moment';
import { watchStats } from './odds';
import { effectOf, type NatureEvent, SEASONS_TABLE } from './seasons-table';
import { IN_A_CROWD, MOST_ROWS, shortNamesIn } from './short-names';
import { move, type State } from './state';

export const nature = move({
  name: 'Roll nature',
  during: ['nature'],
  input: v.object({ all: v.boolean() }),
  by: ({ state, input }) => (input.all ? [] : [present(yetToRoll(state)[0]).id]),
  against: (view: BasisView, { all }) => (all ? [seasonKey(view), view.step] : momentOf(view)),
  offers({ state }) {
    const [next, ...later] = yetToRoll(state);
    return [
      ...(later.length > 0 ? [{ label: 'Roll all of nature', input: { all: true } }] : []),
      { label: `Roll nature for ${next?.name}`, input: { all: false } },
    ];
  },
  play({ state, input, turn }) {
    const statChanges = watchStats(state);
    const rolls = yetToRoll(state)
      .slice(0, input.all ? undefined : 1)
      .map((force) => rollFor(force, state, turn));
    const mushroomDice = rolls.findLast(({ mushrooms }) => mushrooms.length > 0)?.mushrooms ?? [];
    const changes = statChanges();
    if (mushroomDice.length > 0) changes.push(`${state.season.mushrooms} stands in for Wisdom this season`);
    if (changes.length === 0) changes.push('No change');
    const { row, event } = present(rolls[0]);
    if (rolls.length === 1) {
      const dice = [row.die, ...mushroomDice];
      turn.tell({
        who: row.label,
        title: `Nature in ${state.season.name}`,
        outcome: event,
        tone: row.tone,
        dice,
        changes,
      });
      return;
    }
    const tones = new Set(rolls.flatMap((roll) => roll.row.tone ?? []));
    const tone = tones.size > 1 ? 'mixed' : [...tones][0];
    turn.tell({
      title: 'The Forces of Nature',
      outcome: `A ${tone ? MOODS[tone] : 'quiet'} ${state.season.name}`,
      tone,
      dice: mushroomDice,
      rows: rolls.length > MOST_ROWS ? rowsByFace(state, rolls) : rolls.map((roll) => roll.row),
      changes,
    });
  },
});

const MOODS = { good: 'kind', mixed: 'fickle', bad: 'harsh' };

function rollFor({ id, name: who, part }: Force, { hermit, season }: State, turn: Turn) {
  const person = String(id);
  const face = turn.die({ label: `Nature in ${season.name}`, who, person, sides: 6 });
  const result = present(SEASONS_TABLE[season.name][face - 1]);
  const { event } = result;
  hermit.teeth += result.teeth ?? 0;
  hermit.wisdom += result.wisdom ?? 0;
  // Ruling: Remoteness does not go below 0.
  hermit.remoteness = Math.max(0, hermit.remoteness + (result.remoteness ?? 0));
  season.searchModifier += result.search ?? 0;
  let effect = effectOf(result);
  let mushrooms: Die[] = [];
  if (result.mushrooms) {
    // Ruling: mushrooms are rolled once, and the later of two stands.
    const { sides } = result.mushrooms;
    const faces = turn.roll({ label: event, who, person, ...result.mushrooms });
    season.mushrooms = sum(faces);
    effect += `: ${season.mushrooms}`;
    mushrooms = faces.map((face) => ({ sides, face, label: 'Mushroom' }));
  }
  part.nature = withSecrecyOf(turn, { face, event, effect, gaveFact: false });
  const row = { label: who, text: event, hint: effect, tone: toneOf(result), die: { sides: 6, face } } satisfies Row;
  return { id, row, event, mushrooms };
}

/** What they add up to is told below them. */
function rowsByFace({ circle }: State, rolls: ReturnType<typeof rollFor>[]): Row[] {
  const shortName = shortNamesIn(circle, IN_A_CROWD);
  return [...groupedBy(rolls, ({ event }) => event).values()].map((alike) => {
    const { text, tone, die } = present(alike[0]).row;
    return { label: alike.map(({ id }) => shortName(id)).join(', '), text, tone, die };
  });
}

/** As the hermit feels it, who wants to keep their teeth and be left alone. */
function toneOf({ teeth = 0, wisdom = 0, remoteness = 0, search = 0, mushrooms }: NatureEvent): Tone | undefined {
  if (mushrooms) return mushrooms.sides === 6 ? 'good' : 'bad';
  const gains = [teeth, wisdom, remoteness, -search];
  const [helps, hurts] = [gains.some((gain) => gain > 0), gains.some((gain) => gain < 0)];
  if (helps) return hurts ? 'mixed' : 'good';
  return hurts ? 'bad' : undefined;
}
