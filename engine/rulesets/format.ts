import * as v from 'valibot';
import { checkSchema, flagSchema, outcomeSchema } from '../checks/check';
import {
  amountSchema,
  DIE,
  declaredRowSchema,
  declaredSchema,
  labelsSchema,
  namesSchema,
  numberSchema,
  shapeSchema,
  valueSchema,
  wordsSchema,
} from '../model/field';
import { nameSchema } from '../schemas';

// A ruleset as its file has it. Every collection at the top is a mapping by name, and names are compared by `nameKey`.

export const RULESET_LIMITS = { bytes: 1024 * 1024, pieces: 150_000, moves: 500, kinds: 100 };
export const RULESET_TOO_LARGE = 'A ruleset can be 1 MB at most.';
/** The JSON Schema of this format, in the package. */
export const SCHEMA_FILE = 'ruleset.schema.json';

const byName = <Item extends v.GenericSchema>(item: Item) => v.optional(v.record(nameSchema, item));
const lineSchema = v.pipe(v.string(), v.maxLength(300, 'That can be 300 characters at most.'));

/**
 * Lines such as `Momentum +1`, `Stress +(6 - score)`, `Momentum = @reset`, `Wounded` (a tick), `not Wounded`,
 * `remove this` and `raise this` (a track's rank). `this` is the field that was rolled.
 */
const changesSchema = v.union([lineSchema, v.array(lineSchema)]);

/** By itself, a line is a change, or the name of a move, a table, or a list to add a row to. */
const offerSchema = v.union([
  lineSchema,
  v.strictObject({
    /** The words on its button. */
    name: v.optional(nameSchema),
    when: v.optional(amountSchema),
    /** It is offered only after a roll of one of these fields. */
    for: v.optional(namesSchema),
    do: v.optional(changesSchema),
    /** One of the ruleset's by its name, or one of a pack's by its id. */
    table: v.optional(lineSchema),
    /** To the table's roll. */
    add: v.optional(amountSchema),
  }),
]);
export type DeclaredOffer = v.InferOutput<typeof offerSchema>;

/** `{score - @target}` in it stands for that number. Of several, each whose `when` holds is told. */
const toldSchema = v.union([
  wordsSchema,
  v.array(v.strictObject({ when: v.optional(amountSchema), text: wordsSchema })),
]);

const sequelSchema = v.strictObject({ text: v.optional(toldSchema), offers: v.optional(v.array(offerSchema)) });
export type Sequel = v.InferOutput<typeof sequelSchema>;

/** What becomes of the dice that come after an attack's first: `1d8+4` in `d20+7; 1d8+4`. */
const damageSchema = v.optional(v.picklist(['none', 'dice twice', 'twice', 'half']));
const consequences = { ...sequelSchema.entries, damage: damageSchema };

const ruleCheckSchema = v.strictObject({
  ...checkSchema.entries,
  outcomes: v.optional(v.array(v.strictObject({ ...outcomeSchema.entries, ...consequences }))),
  flags: v.optional(v.array(v.strictObject({ ...flagSchema.entries, ...consequences }))),
  /** Asked for besides its own `@names`, because only its words or offers read them. */
  asks: v.optional(namesSchema),
  /** Words for its score. */
  labels: v.optional(labelsSchema),
});
export type RuleCheck = v.InferOutput<typeof ruleCheckSchema>;

/** How an `@name` that is no field is asked for. */
const askSchema = v.strictObject({
  name: v.optional(nameSchema),
  text: v.optional(wordsSchema),
  /** A number, or one of its options. */
  start: v.optional(v.union([numberSchema, nameSchema])),
  min: v.optional(numberSchema),
  max: v.optional(numberSchema),
  /** Groups, lists or fields of the sheet, one of which is chosen for its number. */
  from: v.optional(namesSchema),
  /** Each with its number. Those in a list count as they read, if all do (`2`, `d6`, `Yes`), or else from 1. */
  options: v.optional(v.union([v.array(nameSchema), v.record(nameSchema, numberSchema)])),
});

/** Its own keys are the defaults of its fields. */
const groupSchema = v.union([
  v.array(declaredSchema),
  v.strictObject({
    ...shapeSchema.entries,
    /** Numbers that a new character hands out among its stats. */
    array: v.optional(
      v.array(
        v.union([
          numberSchema,
          v.pipe(v.string(), v.regex(DIE, 'Expected a number with no quotes, or a die such as d8.')),
        ]),
      ),
    ),
    fields: v.array(declaredSchema),
  }),
]);
const groupsSchema = byName(groupSchema);
export type Groups = NonNullable<v.InferOutput<typeof groupsSchema>>;

const kindSchema = v.strictObject({
  text: v.optional(wordsSchema),
  /** The party has it together, and it has only its own groups. */
  shared: v.optional(v.boolean()),
  /** Starting values, by their fields' names. */
  start: byName(valueSchema),
  sheet: groupsSchema,
});

const moveSchema = v.strictObject({
  /** Its heading in the list of moves. */
  group: v.optional(nameSchema),
  /** Only these kinds have it. */
  kinds: v.optional(namesSchema),
  text: v.optional(wordsSchema),
  /** Without one, making the move only tells its words and offers. */
  check: v.optional(nameSchema),
  /** Each is a field, a group, a list for any of its rows, a part of a row, or a number with a name of its own. */
  stats: v.optional(
    v.array(
      v.union([
        nameSchema,
        v.strictObject({ name: nameSchema, value: v.optional(amountSchema), text: v.optional(lineSchema) }),
      ]),
    ),
  ),
  /** Numbers for the check's `@names`, which then are not asked for. */
  with: byName(amountSchema),
  /** By the name of one of the check's outcomes or flags. */
  outcomes: byName(v.union([wordsSchema, sequelSchema])),
  /** Whatever the outcome. */
  offers: v.optional(v.array(offerSchema)),
});
export type Move = v.InferOutput<typeof moveSchema>;

const spendSchema = v.strictObject({
  text: v.optional(wordsSchema),
  /** The checks or moves that it is for. Left out, it is for all. */
  for: v.optional(namesSchema),
  /** It is offered after the roll, and replaces the result. One that has `set` or `again` always is. */
  after: v.optional(v.boolean()),
  /** Left out, it is offered while its cost can be paid in full. */
  when: v.optional(amountSchema),
  cost: v.optional(changesSchema),
  /** To the check's `@names`. */
  add: byName(amountSchema),
  /** What `score`, or a roll's total, counts as. */
  set: byName(amountSchema),
  /** The rolls that are thrown again, or `true` for all; or only some dice: `1-4`, `lowest`, `highest`. */
  again: v.optional(v.union([v.boolean(), namesSchema])),
  /** The spends that cannot be made before the same roll. */
  excludes: v.optional(namesSchema),
  /** It can be spent more than once on one roll. */
  repeat: v.optional(v.boolean()),
});
export type Spend = v.InferOutput<typeof spendSchema>;

const tableSchema = v.union([
  v.array(wordsSchema),
  v.strictObject({ roll: v.optional(lineSchema), rows: v.record(lineSchema, wordsSchema) }),
]);

const trackerSchema = v.strictObject({
  type: v.optional(v.picklist(['clock', 'counter'])),
  start: v.optional(numberSchema),
  max: v.optional(numberSchema),
  secret: v.optional(v.boolean()),
});

/** All that a fight does by the rules. What is left out, the game does not have. */
const fightsSchema = v.strictObject({
  /** The check that judges an attack which names none. */
  attack: v.optional(nameSchema),
  save: v.optional(
    v.strictObject({
      check: nameSchema,
      /** By the check's outcomes. One that is not here takes all of it. */
      damage: byName(v.picklist(['none', 'half', 'twice'])),
      /** The saves that stand for those of another game, as `{ Dex: Reflex }`. */
      names: byName(nameSchema),
    }),
  ),
  /** Damage to someone who has this condition calls for this save. `dc` reads `@damage`. */
  concentration: v.optional(v.strictObject({ condition: nameSchema, save: nameSchema, dc: amountSchema })),
  /** For one of the party at 0 hit points. */
  fallen: v.optional(
    v.strictObject({
      /** The first whose `when` holds is offered on their turn. */
      rolls: v.optional(v.array(v.strictObject({ move: nameSchema, when: v.optional(amountSchema) }))),
      /** What is said when they take damage. A `when` reads `@critical`. */
      hurt: v.optional(toldSchema),
      /** The condition of one who is out of danger. Damage ends it. */
      stable: v.optional(nameSchema),
      /** The changes that their sheet takes when it has hit points again. */
      healed: v.optional(v.array(lineSchema)),
    }),
  ),
});

const conditionRuleSchema = v.strictObject({
  name: nameSchema,
  text: v.optional(wordsSchema),
  /** A number after its name is its level, and not its rounds. A meter of the same name holds that level on a sheet. */
  levels: v.optional(v.boolean()),
  /** Its level falls by one at the end of each of its bearer's turns. */
  fades: v.optional(v.boolean()),
});
export type ConditionRule = v.InferOutput<typeof conditionRuleSchema>;

export const rulesetSchema = v.strictObject({
  name: nameSchema,
  credit: v.optional(
    v.partial(
      v.strictObject({
        designer: lineSchema,
        url: lineSchema,
        terms: lineSchema,
        text: wordsSchema,
        /** It goes with each result that tells the ruleset's words. */
        footnote: lineSchema,
      }),
    ),
  ),
  /** How to play. */
  help: v.optional(wordsSchema),
  /** It is played alone or with no GM, so everything starts public. */
  solo: v.optional(v.boolean()),
  checks: v.record(nameSchema, ruleCheckSchema),
  asks: byName(askSchema),
  sheet: groupsSchema,
  kinds: byName(kindSchema),
  /** By a list's name, the rows that can be picked for it, under their headings. */
  choices: byName(v.record(nameSchema, v.array(declaredRowSchema))),
  /** What the table has called the fields that it may rename. */
  names: byName(nameSchema),
  /** The ticks that one mark is worth on a track of each rank. */
  ranks: byName(numberSchema),
  /** Shortest first. Each also refills what those before it do. */
  rests: v.optional(v.array(nameSchema)),
  /** For fights, and the options of the field whose role is `conditions`. */
  conditions: v.optional(v.array(v.union([nameSchema, conditionRuleSchema]))),
  fights: v.optional(fightsSchema),
  moves: byName(moveSchema),
  spends: byName(spendSchema),
  tables: byName(tableSchema),
  /** The packs of tables that it switches on. */
  packs: v.optional(v.array(v.picklist(['ironsworn', 'starforged']))),
  trackers: byName(trackerSchema),
  /** Each is dice, `Yes / No`, one of its tables, or a pack's by its id. */
  pins: v.optional(v.array(v.union([lineSchema, v.strictObject({ name: nameSchema, roll: lineSchema })]))),
});
export type Ruleset = v.InferOutput<typeof rulesetSchema>;
/** A ruleset that says how a fight goes. */
export type FightRules = Ruleset & Required<Pick<Ruleset, 'fights'>>;
