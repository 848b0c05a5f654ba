import * as v from 'valibot';
import { idSchema, NAME_LIMIT, whole } from '../schemas';
import { blowSchema, owedSchema } from './blow';
import { conditionSchema } from './condition';

export const FIGHT_LIMITS = {
  combatants: 60,
  conditions: 8,
  name: NAME_LIMIT,
  condition: 30,
  rounds: 999,
  level: 99,
  armour: 999,
  points: 1_000_000,
};

const flag = v.optional(v.boolean());

export const combatantNameSchema = v.pipe(
  v.string(),
  v.trim(),
  v.nonEmpty('Everyone in a fight needs a name.'),
  v.maxLength(FIGHT_LIMITS.name, `A name in a fight can be ${FIGHT_LIMITS.name} characters at most.`),
);
export const armourSchema = whole(0, FIGHT_LIMITS.armour, 'Armour class');
export const hitPointsSchema = whole(1, FIGHT_LIMITS.points, 'Hit points');

const combatantSchema = v.object({
  id: idSchema,
  name: combatantNameSchema,
  /** The id of the person whose row this is. Most foes are nobody in particular, and have none. */
  person: v.optional(idSchema),
  /** The stamp of the fight's copy of the creature that it was made from. Namesakes share one. */
  foe: v.optional(v.string()),
  /** What this row has left of its creature's meters, by their ids. One that is not here is full. */
  meters: v.optional(v.record(v.string(), v.number())),
  /** For what is rolled once a turn, a recharge or a death save, the round in which it last was. */
  tried: v.optional(v.record(v.string(), v.number())),
  /** What an attack must reach. */
  armour: v.optional(armourSchema),
  /** Temporary hit points, which damage takes first. */
  temp: v.optional(whole(1, FIGHT_LIMITS.points, 'Temporary hit points')),
  /** The dice of their initiative. */
  rolls: v.optional(v.string()),
  max: v.optional(hitPointsSchema),
  /** Its number among namesakes. */
  copy: v.optional(whole(1)),
  initiative: v.optional(v.number()),
  damage: whole(0, FIGHT_LIMITS.points),
  /** Down, whatever its hit points. */
  felled: v.optional(v.union([v.boolean(), v.literal('dead')])),
  /** Its person is of the party. It is kept here too, so that turns can be told from a fight alone. */
  party: flag,
  hidden: flag,
  conditions: v.array(conditionSchema),
  owes: v.optional(v.array(owedSchema)),
});
export type Combatant = v.InferOutput<typeof combatantSchema>;

export const fightSchema = v.object({
  /** The number of the entry that began it. */
  began: v.number(),
  round: whole(1),
  /** The id of whoever has the turn. */
  turn: v.optional(idSchema),
  /** It is here until the players have seen a turn pass, and has the ids of the hidden who have had theirs meanwhile. */
  opening: v.optional(v.array(idSchema)),
  order: v.pipe(v.array(combatantSchema), v.maxLength(FIGHT_LIMITS.combatants)),
  /** Those who fell in plain sight and were then removed, for the summary. */
  cleared: v.array(v.pick(combatantSchema, ['name', 'copy', 'person', 'felled'])),
  /** Any others whom the players saw and see no more. One who was `felled` was hidden after falling. */
  left: v.optional(v.array(v.pick(combatantSchema, ['id', 'name', 'copy', 'person', 'felled']))),
  /** The latest, oldest first. */
  blows: v.optional(v.array(blowSchema)),
  /** The numbers of the entries that offered the blows which it has let go. */
  dealt: v.optional(v.array(v.number())),
});
export type Fight = v.InferOutput<typeof fightSchema>;

export function labelOf({ name, copy }: Pick<Combatant, 'name' | 'copy'>): string {
  return copy === undefined ? name : `${name} ${copy}`;
}

export function isDown({ felled, max, damage }: Combatant): boolean {
  return Boolean(felled) || (max !== undefined && damage >= max);
}

/** One of the party who is down may yet recover, and so keeps their turn. */
export function takesTurns(one: Combatant): boolean {
  return !isDown(one) || (one.party === true && one.felled !== 'dead');
}

/** "42/59", or the damage taken by someone whose hit points are not kept. With temporary ones, "24+5" or "20+5/24". */
export function pointsOf({ max, damage, temp }: Pick<Combatant, 'max' | 'damage' | 'temp'>): string {
  const extra = temp ? `+${temp}` : '';
  if (max === undefined) return (damage > 0 ? `−${damage}` : '') + extra;
  return temp && damage === 0 ? max + extra : `${max - damage}${extra}/${max}`;
}
