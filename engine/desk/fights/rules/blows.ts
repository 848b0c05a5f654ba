import * as v from 'valibot';
import { evaluate } from '../../../checks/formula';
import { type Dice, diceFrom } from '../../../dice/source';
import { audienceSchema, isSecret } from '../../../model/audience';
import {
  type Blow,
  type DamagePart,
  damagePartSchema,
  type Hit,
  type Owed,
  SHARES,
  type Share,
  saveSchema,
  shareSchema,
} from '../../../model/blow';
import type { Board } from '../../../model/campaign';
import type { Dialect } from '../../../model/dialect';
import type { Die, Row } from '../../../model/entry';
import { type Combatant, FIGHT_LIMITS, type Fight, isDown, labelOf, pointsOf } from '../../../model/fight';
import { Refusal } from '../../../result';
import { idSchema } from '../../../schemas';
import type { Cast } from '../../../sheets/cast';
import { sum } from '../../../values';
import { capitalised, changed, listed, numeral } from '../../../words';
import { amountSchema, partsIn, rollerOf } from './amount';
import { requireRow, runningFight } from './apply';
import { concentrationOf, followWounds } from './concentration';
import { endCondition } from './condition';
import { amountTaken, byKind, traitsMet, traitWords } from './damage';
import { counted, type StepReport } from './news';
import { owedBy, owedWords, saveName } from './owed';
import { rehearse } from './rehearse';
import { rulesOfRow } from './row-rolls';
import { canDouble, legendaryResistanceOf, rollSave, shareAfter, shareOnSuccess, spendResistance } from './saves';
import { characterOfRow } from './sheet-rows';
import { catchUp, forgetOldBlows, replay, takenBy, vitalsAfter, vitalsOf, type Wound, woundsOf } from './wounds';

// All damage and healing in a fight is dealt here: a typed line's, a seat's, an area's and an attack's.

const savedSchema = v.object({ total: v.number(), outcome: v.string(), isMade: v.boolean() });

const asHitHasIt = ({ total, outcome, isMade }: v.InferOutput<typeof savedSchema>): Hit['save'] => ({
  total,
  outcome,
  state: isMade ? 'made' : 'failed',
});

export const blowInputSchema = v.object({
  rows: v.pipe(v.array(idSchema), v.nonEmpty('Say whom that is for.'), v.maxLength(FIGHT_LIMITS.combatants)),
  /** As it is typed: `8d6 fire`. With a save there may be no damage at all. */
  amount: v.optional(amountSchema),
  /** In place of an amount, what has been rolled already. */
  parts: v.optional(v.pipe(v.array(damagePartSchema), v.maxLength(100))),
  heals: v.optional(v.boolean()),
  save: v.optional(saveSchema),
  /** The saves that have been rolled already, and told. */
  saved: v.optional(v.array(v.object({ row: idSchema, ...savedSchema.entries }))),
  /** What each row takes, where no save decides it. */
  share: v.optional(shareSchema),
  critical: v.optional(v.boolean()),
  /** What the players are told that its saves are against. */
  title: v.optional(v.pipe(v.string(), v.maxLength(1000))),
  /** The number of the entry that offered it. It lands on each row once, and after that only its share changes. */
  of: v.optional(v.number()),
  /** Of its saves. */
  audience: v.optional(audienceSchema),
});
export type BlowInput = v.InferOutput<typeof blowInputSchema>;

export const settingSchema = v.object({
  blow: v.number(),
  row: idSchema,
  share: v.optional(shareSchema),
  /** Whether a trait that has a condition applies, by its place among the hit's. */
  trait: v.optional(v.object({ place: v.number(), applies: v.boolean() })),
  /** Spends a legendary resistance on a failed save. */
  resist: v.optional(v.literal(true)),
  /** The save as it has been corrected. */
  saved: v.optional(savedSchema),
});
export type Setting = v.InferOutput<typeof settingSchema>;

/** What a blow is dealt with. `id` is the number that its entry will have, and `by` the row whose own dice are wanted. */
export interface Dealer {
  id: number;
  cast: Cast;
  dialect: Dialect;
  dice(by?: Combatant): Dice;
}

const partsWords = (parts: readonly DamagePart[]) =>
  listed(parts.map(({ amount, kind }) => [numeral(amount), kind].filter(Boolean).join(' ')));

function amountWords({ heals, parts }: Blow, amount: number): string {
  return `${heals ? '+' : '−'}${numeral(amount)} ${listed(parts.flatMap(({ kind }) => kind ?? []))}`.trim();
}

/** What the ruleset says of damage to one of the party who is at 0 hit points already. */
function fallenWords(cast: Cast, one: Combatant, wound: Wound): string[] {
  const { max = Infinity, damage } = wound.hit.before;
  const taken = wound.blow.heals ? 0 : takenBy(wound);
  if (!one.party || one.felled === 'dead' || damage < max || taken === 0) return [];
  const { hurt = [] } = rulesOfRow(cast, one).fights.fallen ?? {};
  const given = new Map([
    ['damage', taken],
    ['critical', Number(wound.blow.critical === true || wound.hit.share === 'double')],
  ]);
  const numberOf = (key: string) => given.get(key) ?? characterOfRow(cast, one)?.numberOf(key) ?? 0;
  return typeof hurt === 'string'
    ? [hurt]
    : hurt.flatMap(({ when = 1, text }) => (evaluate(when, numberOf) ? text : []));
}

const owedFor = (fight: Fight, one: Combatant, { id }: Blow) => owedBy(fight, one).find(({ blow }) => blow === id);

/** All that the GM is told of a wound besides its numbers and the save that it calls for. */
function notesOn(cast: Cast, one: Combatant, wound: Wound): string[] {
  const { traits = [], save, concentration } = wound.hit;
  return [
    ...(save?.state === 'resisted' ? ['legendary resistance'] : []),
    ...traits.map((trait) => traitWords(trait) + (trait.chosen === false ? ' (not applied)' : '')),
    ...(concentration?.fell ? [`no longer ${concentration.condition.name.toLowerCase()}`] : []),
    ...fallenWords(cast, one, wound),
    ...(wound.blow.heals && wound.hit.before.felled === 'dead' ? ['dead, so not healed'] : []),
  ];
}

/** `was` is the row's points before this step. */
function tellWound(cast: Cast, fight: Fight, one: Combatant, wound: Wound, was: string): string[] {
  const owed = owedFor(fight, one, wound.blow);
  const notes = [...notesOn(cast, one, wound), ...(owed ? [owedWords(owed)] : [])];
  return [changed('hp', was || '0', pointsOf(one) || '0'), ...notes.map(capitalised)];
}

function rollParts({ amount, parts, save, heals }: BlowInput, label: string, { dice, dialect }: Dealer) {
  if (!parts && amount === undefined && !save) throw new Refusal('bad-amount', 'Say how much.');
  const rolled = (parts || amount === undefined ? [] : partsIn(amount)).map((part) => ({
    ...rollerOf(dice(), dialect)(part.dice, label),
    kind: part.kind,
  }));
  const all = parts ?? rolled.map(({ total, kind }) => ({ amount: Math.max(0, Math.floor(total)), kind }));
  return {
    parts: byKind(heals ? all.map(({ amount }) => ({ amount })) : all),
    dice: rolled.flatMap((part) => part.dice),
  };
}

export const blowOffered = (fight: Fight | undefined, of: number | undefined, row: string) =>
  of === undefined
    ? undefined
    : fight?.blows?.find((blow) => blow.of === of && blow.hits.some((hit) => hit.row === row));

/** Whether the damage that this entry offers was dealt too long ago to be set anew. */
export const wasDealtLongAgo = ({ dealt = [] }: Fight, of: number) => dealt.includes(of);

const tooLongAgo = () =>
  new Refusal('blow-gone', 'That was too many blows ago. Type the damage, or the difference, instead.');

/** This row's save, if the blow comes with it. */
function givenSave(cast: Cast, one: Combatant, { save, saved }: BlowInput) {
  const given = saved?.find(({ row }) => row === one.id);
  if (!save || !given) return undefined;
  const { total, outcome, isMade } = given;
  return { total, outcome, isMade, share: shareAfter(cast, one, save, given) };
}

/** Lands a blow on its rows. The damage is rolled once, and then each save. */
export function strike(board: Board, input: BlowInput, dealer: Dealer): StepReport {
  const fight = runningFight(board);
  const { id, cast } = dealer;
  const { heals, critical, of, save } = input;
  if (of !== undefined && wasDealtLongAgo(fight, of)) throw tooLongAgo();
  const named = [...new Set(input.rows)].map((row) => requireRow(board, row));
  if (heals && named.every(({ felled }) => felled === 'dead'))
    throw new Refusal('dead', `The dead are not healed. To raise them, type ${listed(named.map(labelOf))} up.`);
  // The hidden roll last, so that nobody who is asked for dice waits on theirs.
  const rows = [...named.filter(({ hidden }) => !hidden), ...named.filter(({ hidden }) => hidden)];
  const { parts, dice } = rollParts(
    input,
    rows.length === 1 ? labelOf(rows[0] as Combatant) : heals ? 'Healing' : 'Damage',
    dealer,
  );
  const blow: Blow = { id, of, parts, heals, critical, save, hits: [] };
  const struck = rows.map((one) => {
    const saved = save && (givenSave(cast, one, input) ?? rollSave(cast, one, save, dealer.dice(one)));
    const traits = heals ? [] : traitsMet(characterOfRow(cast, one), parts, of !== undefined && !save);
    const hit: Hit = {
      row: one.id,
      share: saved?.share ?? input.share ?? 'whole',
      before: vitalsOf(one),
      traits: traits.length > 0 ? traits : undefined,
      save: saved && asHitHasIt(saved),
      concentration: concentrationOf(cast, fight, one),
    };
    return { one, saved, wound: { blow, hit }, was: pointsOf(one) };
  });

  const matters = ({ one, wound }: Struck) =>
    JSON.stringify(vitalsAfter(wound)) !== JSON.stringify(wound.hit.before) || notesOn(cast, one, wound).length > 0;
  if (save || of !== undefined || dice.length > 0 || struck.some(matters)) {
    for (const { one, wound } of struck) {
      catchUp(fight, one);
      blow.hits.push(wound.hit);
      replay(one, [wound]);
      followWounds(cast, fight, one, [wound]);
      const stable = one.conditions.length > 0 && rulesOfRow(cast, one).fights.fallen?.stable;
      if (stable && takenBy(wound) > 0) endCondition(one, stable);
    }
    fight.blows = [...(fight.blows ?? []), blow];
    forgetOldBlows(fight);
  }
  return { blow: id, ...tellBlow(cast, fight, blow, struck, dice, input) };
}

interface Struck {
  one: Combatant;
  wound: Wound;
  was: string;
  saved?: { total: number; row?: Row };
}

function tellBlow(cast: Cast, fight: Fight, blow: Blow, struck: Struck[], dice: Die[], input: BlowInput): StepReport {
  const { save, parts } = blow;
  const [first, second] = struck;
  if (first && !second && !save) {
    const title = `${labelOf(first.one)} ${amountWords(blow, takenBy(first.wound))}`;
    return { title, dice, changes: [title, ...tellWound(cast, fight, first.one, first.wound, first.was)] };
  }
  const isOpen = ({ one }: Struck) => !one.hidden && !isSecret(input.audience);
  const rows = struck.flatMap((each): Row[] => {
    const { one, wound, was, saved } = each;
    const harm =
      parts.length > 0
        ? [amountWords({ ...blow, parts: [] }, takenBy(wound)), ...tellWound(cast, fight, one, wound, was)]
        : [];
    return [
      ...(saved?.row && !isOpen(each) ? [saved.row] : []),
      ...(harm.length > 0 ? [{ label: labelOf(one), text: harm.join(' · ') }] : []),
    ];
  });
  // Saves that came with it have been told already.
  if (!save || input.saved) {
    const title = `${counted(struck.map(({ one }) => one))} ${amountWords(blow, sum(parts.map(({ amount }) => amount)))}`;
    return { title, dice, rows, changes: [title] };
  }
  const title = [input.title, saveName(save.stat)].filter(Boolean).join(' · ');
  const outcome = parts.length > 0 ? `${partsWords(parts)}${blow.heals ? ' healing' : ' damage'}` : undefined;
  const changes = [`Against ${numeral(save.dc)}`];
  const seen = struck.filter(isOpen).flatMap(({ saved }) => saved?.row ?? []);
  return { title, rows, changes, saves: { told: { title, outcome, dice, rows: seen }, isOpen: seen.length > 0 } };
}

/** For a preview. `after` is the fight as middling dice would leave it. */
export function rehearseBlow(board: Board, cast: Cast, dialect: Dialect, input: BlowInput) {
  const dice = () => diceFrom((sides) => Math.ceil(sides / 2));
  return rehearse(board, dialect, (copy) => strike(copy, input, { id: Infinity, cast, dialect, dice }));
}

/** The row's wounds from this blow on, and the first of them as the setting would have it. */
function settled(board: Board, cast: Cast, { blow: id, row, share, trait, resist, saved }: Setting) {
  const one = requireRow(board, row);
  const wounds = woundsOf(runningFight(board), one).filter(({ blow }) => blow.id >= id);
  const [wound] = wounds;
  if (wound?.blow.id !== id) throw tooLongAgo();
  const { blow, hit } = wound;
  const next = structuredClone(hit);
  next.share = share ?? (saved && blow.save ? shareAfter(cast, one, blow.save, saved) : hit.share);
  if (saved) next.save = asHitHasIt(saved);
  const met = trait && next.traits?.[trait.place];
  if (met?.chosen !== undefined) met.chosen = trait?.applies;
  const resists = resist && hit.save?.state === 'failed';
  if (resists && next.save && blow.save) {
    next.save.state = 'resisted';
    next.share = shareOnSuccess(cast, one, blow.save);
  }
  return { one, wound, wounds, next, resists };
}

/** Whether it is so already, as after a second press. */
export function isSetSo(board: Board, cast: Cast, setting: Setting): boolean {
  const { wound, next } = settled(board, cast, setting);
  return JSON.stringify(next) === JSON.stringify(wound.hit);
}

/** Sets anew what a blow did to one row. */
export function settle(board: Board, cast: Cast, setting: Setting): StepReport {
  const fight = runningFight(board);
  const { one, wound, wounds, next, resists } = settled(board, cast, setting);
  const was = pointsOf(one);
  catchUp(fight, one);
  Object.assign(wound.hit, { share: next.share, traits: next.traits, save: next.save });
  replay(one, wounds);
  followWounds(cast, fight, one, wounds);
  const { blow, hit } = wound;
  const hasAmount = blow.parts.length > 0;
  const title = `${labelOf(one)}: ${hasAmount ? `${hit.share}, ${amountWords(blow, takenBy(wound))}` : 'the save is made'}`;
  const changes = [title, ...(hasAmount ? tellWound(cast, fight, one, wound, was) : [])];
  if (resists) changes.push(spendResistance(cast, one));
  return { blow: blow.id, title, changes };
}

/** How a blow stands for one row, and what can be pressed for it. It is all the GM's secret. */
export interface Standing {
  row: string;
  name: string;
  hidden?: boolean;
  isDown: boolean;
  save?: Hit['save'];
  share: Share;
  taken: number;
  /** What each share would come to. There is none to choose where there was no damage. */
  shares: { share: Share; amount: number }[];
  notes: string[];
  /** The traits that have a condition. */
  traits: { place: number; words: string; applies: boolean }[];
  /** The legendary resistances that it has left, if one can be spent on this save or on the one that it `owes`. */
  resistances?: number;
  owes?: Owed;
}

/** Empty once the blow is forgotten. Rows that have left the fight are left out. */
export function standingOf(fight: Fight | undefined, cast: Cast, id: number | undefined): Standing[] {
  const blow = fight?.blows?.find((each) => each.id === id);
  if (!fight || !blow) return [];
  return blow.hits.flatMap((hit) => {
    const one = fight.order.find((each) => each.id === hit.row);
    if (!one) return [];
    const { traits = [], share, save } = hit;
    const owes = owedFor(fight, one, blow);
    const isOffered = (each: Share) =>
      blow.parts.length > 0 && (each !== 'double' || share === each || (save && canDouble(cast, one)));
    const sure = { blow, hit: { ...hit, traits: traits.filter(({ chosen }) => chosen === undefined) } };
    return {
      ...{ row: one.id, name: labelOf(one), hidden: one.hidden, isDown: isDown(one), save, share },
      taken: takenBy({ blow, hit }),
      shares: SHARES.filter(isOffered).map((each) => ({ share: each, amount: amountTaken(blow.parts, each, traits) })),
      notes: notesOn(cast, one, sure),
      traits: traits.flatMap((trait, place) =>
        trait.chosen === undefined ? [] : { place, words: traitWords(trait), applies: trait.chosen },
      ),
      resistances: save?.state === 'failed' || owes?.failed ? legendaryResistanceOf(cast, one)?.value : undefined,
      owes,
    };
  });
}
