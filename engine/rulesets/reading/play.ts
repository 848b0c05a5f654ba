import { bandOf, type Check, namedRolls, namesOf, SCORE, TARGET } from '../../checks/check';
import { nameKey, parseFormula, withNumbers, writtenNamesIn } from '../../checks/formula';
import { parseDice } from '../../dice/parse';
import { looksLikeSeries, parseSeries } from '../../dice/series';
import { asList } from '../../model/field';
import { blankTracker, faultOf } from '../../model/tracker';
import { unwrap } from '../../result';
import { readChange, THIS } from '../../sheets/changes';
import { BRACES } from '../../sheets/judgement';
import { STAT } from '../../sheets/moves';
import { ONE_DIE } from '../../sheets/play';
import { isAfter } from '../../sheets/spends';
import { faultsOf } from '../../tables/faults';
import { packOf } from '../../tables/packs';
import { readRanges } from '../../tables/ranges';
import { oncePer } from '../../values';
import type { DeclaredOffer, Move, RuleCheck, Ruleset, Sequel, Spend } from '../format';
import { entryOf, offerOf, spelledOut } from '../lookup';
import { tableIdOf, tableOf } from '../tables';
import { nearest, type Path, quoted } from './faults';
import { PACK_TABLES } from './pack-tables';
import { ALWAYS_GIVEN, keysOf, Names, type Proof, type Reach } from './proof';

const NO_ROLL_NAMES = [SCORE, 'and', 'or', 'not', 'this'];

/** The names at the top of a file. */
const namesIn = oncePer((ruleset: Ruleset) => ({
  checks: new Names(keysOf(ruleset.checks)),
  rolled: new Names(keysOf(ruleset.moves), keysOf(ruleset.checks)),
  tables: new Names(keysOf(ruleset.tables)),
  kinds: new Names(keysOf(ruleset.kinds)),
  trackers: new Names(keysOf(ruleset.trackers), [THIS]),
  asks: new Names(ALWAYS_GIVEN, keysOf(ruleset.asks)),
}));

const rollNamesOf = ({ roll, instead = [] }: Check) =>
  [roll, ...instead.map((each) => each.roll)].flatMap(namedRolls).map(([name]) => name);

/** What words, offers and spends can read once one of these checks has been rolled. */
function reachAfter(checks: RuleCheck[], more: string[] = []): Required<Pick<Reach, 'rolls' | 'given'>> {
  const given = checks.flatMap((check) => [...namesOf(check), ...asList(check.asks)]);
  return { rolls: new Names(checks.flatMap(rollNamesOf)), given: new Names(ALWAYS_GIVEN, given, more) };
}

/** Everything but the sheet. */
export function provePlay(proof: Proof): void {
  const { checks, moves = {}, spends = {} } = proof.ruleset;
  for (const [name, check] of Object.entries(checks)) proveCheck(proof, check, ['checks', name]);
  for (const [name, move] of Object.entries(moves)) proveMove(proof, move, ['moves', name]);
  const ofAll = reachAfter(Object.values(checks));
  for (const [name, spend] of Object.entries(spends)) proveSpend(proof, spend, ['spends', name], ofAll);
  proveFights(proof);
  proveAsks(proof);
  proveTables(proof);
  proveTrackers(proof);
  provePins(proof);
}

function proveCheck(proof: Proof, check: RuleCheck, path: Path): void {
  const { instead = [], outcomes = [], flags = [] } = check;
  const before: Reach = { given: namesIn(proof.ruleset).asks, asksOthers: true };
  const after = reachAfter([check]);
  const judging = { ...before, rolls: after.rolls };
  proveRoll(proof, check.roll, [...path, 'roll'], before);
  instead.forEach(({ when, roll }, place) => {
    const at = [...path, 'instead', place];
    proof.when([...at, 'when'], when, before);
    proveRoll(proof, roll, [...at, 'roll'], before);
    const thrown = new Names(namedRolls(roll).map(([name]) => name));
    const [lost] = namedRolls(check.roll).find(([name]) => !thrown.has(name)) ?? [];
    if (lost)
      proof.warning([...at, 'roll'], `This replaces every roll, so ${quoted(lost)} would be 0. Name it here too.`);
  });
  proof.formula([...path, 'score'], check.score, { ...judging, isScore: true });
  for (const [key, list] of Object.entries({ outcomes, flags })) {
    list.forEach((each, place) => {
      proof.when([...path, key, place, 'when'], each.when, judging);
      proveSequel(proof, each, [...path, key, place], after);
    });
  }
  const dice = [check.roll, ...instead.map(({ roll }) => roll)]
    .flatMap(namedRolls)
    .map(([, text]) => text)
    .join(' ');
  if (dice.includes('@') && !/d\d/i.test(dice) && !/d/i.test(withNumbers(dice, () => 1).replace(/round/gi, '')))
    proof.warning([...path, 'roll'], 'This throws no dice. For a die of a stat’s size, write d(@stat).');
  proveBands(proof, outcomes, [...path, 'outcomes']);
  const open = outcomes.slice(0, -1).findIndex(({ when }) => when === undefined);
  if (open >= 0) {
    proof.warning(
      [...path, 'outcomes', open],
      `${quoted(outcomes[open]?.name)} has no “when”, so the outcomes after it never come.`,
    );
  }
}

/** Enough for any game, and it bounds the work. */
const MOST_BANDS = 100;

function proveBands(proof: Proof, outcomes: NonNullable<Check['outcomes']>, path: Path): void {
  const bands = outcomes.slice(0, MOST_BANDS).map(({ when }) => bandOf(when ?? ''));
  bands.forEach((band, place) => {
    const wider = band ? bands.findIndex((other) => other && other.from <= band.from && other.to >= band.to) : -1;
    if (wider < 0 || wider === place) return;
    const [own, other] = [place, wider].map((at) => quoted(outcomes[at]?.name));
    if (wider < place)
      proof.warning([...path, place], `${own} never comes, since ${other} holds first. Put it above that.`);
  });
}

/** Whether it is one of the ruleset's tables, or is meant as one of a pack's. */
function namesTable(proof: Proof, written: string, path: Path): boolean {
  const found = tableIdOf(proof.ruleset, written);
  const pack = found?.id === written && packOf(written);
  if (pack && !PACK_TABLES.includes(written)) {
    const isLike = (id: string) => packOf(id) === pack && id.endsWith(`/${written.split(/[:/]/).at(-1)}`);
    const near = proof.maySearch() && (nearest(written, PACK_TABLES) ?? PACK_TABLES.find(isLike));
    const example = PACK_TABLES.find((id) => packOf(id) === pack);
    proof.error(
      path,
      `${pack.name} has no table ${quoted(written)}. ${near ? `Did you mean “${near}”?` : `Expected an id such as “${example}”.`}`,
    );
  }
  return found !== undefined;
}

function proveRoll(proof: Proof, roll: Check['roll'], path: Path, reach: Reach): void {
  const rolls = namedRolls(roll);
  if (rolls.length === 0) proof.error(path, 'Expected dice, such as 2d6.');
  const seen = new Names();
  for (const [name, dice] of rolls) {
    const at = typeof roll === 'string' ? path : [...path, name];
    if (!/^\p{L}[\p{L}\p{M}\p{N}_ -]*$/u.test(name) || NO_ROLL_NAMES.includes(nameKey(name)) || seen.has(name)) {
      proof.error(at, `${quoted(name)} cannot be a roll’s name. Expected a word of its own, such as “action”.`);
    }
    seen.add(name);
    const read = (numberOf: (key: string) => number) => {
      const { comment, isCommentMarked } = unwrap(parseDice(withNumbers(dice, numberOf), 'roll20', true));
      return isCommentMarked ? undefined : comment;
    };
    proof.dice(at, dice, read, reach);
  }
}

function proveMove(proof: Proof, move: Move, path: Path): void {
  const { checks, kinds } = namesIn(proof.ruleset);
  for (const kind of asList(move.kinds)) proof.require([...path, 'kinds'], kind, kinds, 'kind');
  if (move.check !== undefined && !proof.require([...path, 'check'], move.check, checks, 'check')) return;
  const check = entryOf(proof.ruleset.checks, move.check)?.[1];
  const after = reachAfter(asList(check), keysOf(move.with));
  move.stats?.forEach((stat, place) => {
    const { name, value } = spelledOut(stat);
    const at = [...path, 'stats', place];
    const fields = [proof.numbers, proof.groups, proof.lists, proof.ticks, proof.texts];
    if (value === undefined)
      proof.expect(at, name, fields, 'field or group', 'only a sheet that is given one can use it');
    else proof.formula([...at, 'value'], value);
  });
  for (const [name, amount] of Object.entries(move.with ?? {}))
    proof.formula([...path, 'with', name], amount, { given: after.given });
  const read = new Names(
    reachAfter(asList(check)).given.all,
    JSON.stringify([move.text, move.outcomes, move.offers, check]).match(/(?<=@)[^\s"()+*/{}-]+/g) ?? [],
  );
  for (const name of keysOf(move.with)) proof.require([...path, 'with', name], name, read, '@name in its check called');
  if (!check && move.outcomes) {
    proof.error([...path, 'outcomes'], 'Outcomes need a roll. Give this move a “check”.');
    return;
  }
  const outcomes = new Names([...(check?.outcomes ?? []), ...(check?.flags ?? [])].map(({ name }) => name));
  for (const [name, told] of Object.entries(move.outcomes ?? {})) {
    const at = [...path, 'outcomes', name];
    proof.require(at, name, outcomes, 'outcome');
    proveSequel(proof, typeof told === 'string' ? { text: told } : told, at, after);
  }
  proveSequel(proof, { offers: move.offers }, path, after);
}

function proveTold(proof: Proof, text: Sequel['text'] = [], path: Path, reach: Reach): void {
  if (typeof text === 'string') proveWords(proof, text, path, reach);
  else {
    text.forEach((each, place) => {
      proof.when([...path, place, 'when'], each.when, reach);
      proveWords(proof, each.text, [...path, place, 'text'], reach);
    });
  }
}

function proveSequel(proof: Proof, { text, offers = [] }: Sequel, path: Path, reach: Reach): void {
  proveTold(proof, text, [...path, 'text'], reach);
  for (const [place, offer] of offers.entries()) proveOffer(proof, offer, [...path, 'offers', place], reach);
}

function proveWords(proof: Proof, text: string, path: Path, reach: Reach): void {
  for (const [whole, formula = ''] of text.matchAll(BRACES)) {
    try {
      if (/@|score|\w\(/.test(formula)) parseFormula(formula);
      proof.atNames(path, formula, reach);
    } catch {
      proof.warning(path, `${quoted(whole)} is no formula, so it shows as it is written.`);
    }
  }
}

function proveOffer(proof: Proof, offer: DeclaredOffer, path: Path, reach: Reach): void {
  const { name, when, table, add, for: fields, do: does } = offerOf(offer);
  const { rolled, tables } = namesIn(proof.ruleset);
  proof.when([...path, 'when'], when, reach);
  for (const field of asList(fields)) proof.require([...path, 'for'], field, proof.numbers, 'field');
  proof.formula([...path, 'add'], add, reach);
  if (table !== undefined) {
    if (does !== undefined)
      proof.error([...path, 'do'], 'An offer has “do” or “table”, and not both. Make it two offers.');
    if (!namesTable(proof, table, [...path, 'table'])) proof.require([...path, 'table'], table, tables, 'table');
    return;
  }
  if (add !== undefined) proof.error([...path, 'add'], '“add” is for a table’s roll. Name the table with “table”.');
  const lines = asList(does ?? name);
  const [only = ''] = lines;
  if (lines.length === 0) proof.error(path, 'An offer needs “do” or “table”.');
  const others = lines.length === 1 ? [rolled, tables, proof.lists] : [];
  if (others.some((names) => names.has(only)) || (lines.length === 1 && namesTable(proof, only, path))) return;
  for (const [place, line] of lines.entries()) proveChange(proof, line, [...path, 'do', place], reach, others);
}

/** `others` are the names that the line could have been instead of a change. */
function proveChange(proof: Proof, line: string, path: Path, reach: Reach, others: Names[] = []): void {
  const { name, does, amount } = readChange(line);
  const numbers = [proof.numbers, proof.lists, namesIn(proof.ruleset).trackers];
  const unused = 'it is offered only on a sheet that is given one';
  if (
    does === 'tick' &&
    /^(?:step|lower|reduce|increase|lose|gain|spend|tick|mark) /i.test(name) &&
    !proof.ticks.has(name)
  ) {
    proof.warning(
      path,
      `${quoted(line)} is read as the name of a tick. A change is written as “Luck -1”, “Luck +1” or “this -1”.`,
    );
  } else if (does === 'add' || does === 'set') {
    proof.expect(path, name, numbers, 'field or tracker', unused);
    proof.formula(path, amount, reach);
  } else if (does === 'remove' || does === 'raise')
    proof.expect(path, name, [...numbers, proof.texts, proof.ticks], 'row', unused);
  else if (!proof.ticks.has(name) && numbers.some((names) => names.has(name))) {
    proof.error(path, `Expected a change to ${quoted(name)}, as in “${name} +1”.`);
  } else
    proof.expect(
      path,
      name,
      [proof.ticks, ...others],
      others.length > 0 ? 'move, table, list or tick' : 'tick',
      unused,
    );
}

function proveSpend(proof: Proof, spend: Spend, path: Path, ofAll: ReturnType<typeof reachAfter>): void {
  const { ruleset } = proof;
  const uses = asList(spend.for);
  if (!uses.every((name) => proof.require([...path, 'for'], name, namesIn(ruleset).rolled, 'check or move'))) return;
  const checks = uses
    .flatMap((name) => [name, entryOf(ruleset.moves, name)?.[1].check])
    .flatMap((name) => entryOf(ruleset.checks, name)?.[1] ?? []);
  const { rolls, given } = uses.length > 0 ? reachAfter(checks) : ofAll;
  const reach = isAfter(spend) ? { rolls, given } : { given };
  if (isAfter(spend)) proof.when([...path, 'when'], spend.when, reach);
  else proof.formula([...path, 'when'], spend.when, reach);
  for (const [place, line] of asList(spend.cost).entries()) proveChange(proof, line, [...path, 'cost', place], reach);
  for (const [name, amount] of Object.entries(spend.add ?? {})) {
    proof.require([...path, 'add', name], name, given, '@name in its checks called');
    proof.formula([...path, 'add', name], amount, reach);
  }
  for (const [name, amount] of Object.entries(spend.set ?? {})) {
    if (nameKey(name) !== SCORE) proof.require([...path, 'set', name], name, new Names(rolls.all, [SCORE]), 'roll');
    proof.formula([...path, 'set', name], amount, reach);
  }
  for (const name of asList(spend.excludes))
    proof.require([...path, 'excludes'], name, new Names(keysOf(ruleset.spends)), 'spend');
  const again = typeof spend.again === 'boolean' ? [] : asList(spend.again);
  for (const name of again.filter((each) => !rolls.has(each) && !ONE_DIE.has(nameKey(each)))) {
    if (bandOf(name)) proof.when([...path, 'again'], name, { rolls });
    else
      proof.error(
        [...path, 'again'],
        `There is no roll ${quoted(name)}. Expected true for all the dice, faces such as 1-4, lowest, highest, or a roll’s name.`,
      );
  }
}

function proveFights(proof: Proof): void {
  const { ruleset } = proof;
  const { attack, save, concentration, fallen } = ruleset.fights ?? {};
  const { checks, rolled } = namesIn(ruleset);
  const judging = (name: string, path: Path) => {
    const check = proof.require(path, name, checks, 'check') ? entryOf(ruleset.checks, name)?.[1] : undefined;
    const [lacking] = [STAT, TARGET].filter((key) => check && !namesOf(check).includes(key));
    if (lacking) proof.warning(path, `${quoted(name)} does not read @${lacking}, which a fight gives it.`);
    return check;
  };
  const requireStat = (path: Path, name: string) =>
    proof.expect(path, name, [proof.numbers], 'field', 'only a sheet that is given one can use it');

  if (attack !== undefined) judging(attack, ['fights', 'attack']);
  const check = save && judging(save.check, ['fights', 'save', 'check']);
  const outcomes = new Names(check?.outcomes?.map(({ name }) => name));
  for (const name of check ? keysOf(save?.damage) : [])
    proof.require(['fights', 'save', 'damage', name], name, outcomes, 'outcome');
  for (const [other, own] of Object.entries(save?.names ?? {})) requireStat(['fights', 'save', 'names', other], own);
  if (concentration) {
    const path = ['fights', 'concentration'];
    if (!save) proof.error(path, 'Concentration is kept by a save. Say how one is rolled, under “save”.');
    proof.expect([...path, 'condition'], concentration.condition, [proof.ticks], 'condition', 'it must be typed');
    requireStat([...path, 'save'], concentration.save);
    proof.formula([...path, 'dc'], concentration.dc, { given: new Names(['damage']) });
  }
  fallen?.rolls?.forEach(({ move, when }, place) => {
    const path = ['fights', 'fallen', 'rolls', place];
    proof.require([...path, 'move'], move, rolled, 'check or move');
    proof.when([...path, 'when'], when, {});
  });
  proveTold(proof, fallen?.hurt, ['fights', 'fallen', 'hurt'], { given: new Names(['critical', 'damage']) });
  if (fallen?.stable)
    proof.expect(['fights', 'fallen', 'stable'], fallen.stable, [proof.ticks], 'condition', 'nothing is ended');
  for (const [place, line] of (fallen?.healed ?? []).entries())
    proveChange(proof, line, ['fights', 'fallen', 'healed', place], {});
}

function proveAsks(proof: Proof): void {
  const { checks, sheet, kinds, choices } = proof.ruleset;
  const read = new Names(
    ['stat'],
    writtenNamesIn(JSON.stringify([checks, sheet, kinds, choices])),
    Object.values(checks).flatMap(({ asks }) => asList(asks)),
  );
  for (const [name, { start, min, max, options, from }] of Object.entries(proof.ruleset.asks ?? {})) {
    const path = ['asks', name];
    const sources = [proof.numbers, proof.groups, proof.lists];
    for (const source of asList(from))
      proof.expect([...path, 'from'], source, sources, 'field or group', 'only a sheet that is given one can use it');
    if (from !== undefined && [start, min, max, options].some((each) => each !== undefined))
      proof.error(
        [...path, 'from'],
        '“from” takes its options from the sheet, so it has no “options”, “start”, “min” or “max”.',
      );
    if (typeof start === 'number' && (start < (min ?? start) || start > (max ?? start)))
      proof.error([...path, 'start'], '“start” must lie between “min” and “max”.');
    if (!read.has(name)) proof.warning(path, `Nothing reads @${name}, so it is never asked for.`);
    const known = new Names(Array.isArray(options) ? options : keysOf(options));
    if (typeof start === 'string') proof.require([...path, 'start'], start, known, 'option');
    if (options && known.all.length === 0) proof.error([...path, 'options'], 'Expected one option at least.');
    if (min !== undefined && max !== undefined && min > max)
      proof.error([...path, 'min'], '“min” cannot be more than “max”.');
  }
}

/** Finding a table's gaps takes its die's odds, which can be slow. */
const MOST_WEIGHED = 20;

function proveTables(proof: Proof): void {
  let weighed = 0;
  for (const [name, table] of Object.entries(proof.ruleset.tables ?? {})) {
    const path = ['tables', name];
    if (keysOf(Array.isArray(table) ? table : table.rows).length === 0)
      proof.error(path, 'A table needs one row at least.');
    for (const [key, text] of Object.entries(Array.isArray(table) ? table : table.rows)) {
      const [formula] = /\{[^{}@]*@[^{}]*\}/.exec(text) ?? [];
      const at = Array.isArray(table) ? [...path, Number(key)] : [...path, 'rows', key];
      if (formula) proof.warning(at, `A table reads no sheet, so ${quoted(formula)} shows as it is written.`);
    }
    if (Array.isArray(table)) continue;
    const { roll, rows } = table;
    const before = proof.findings.length;
    if (roll?.includes('@'))
      proof.error(
        [...path, 'roll'],
        `A table reads no sheet. Add the number where it is offered: { table: ${name}, add: "@luck" }.`,
      );
    else if (roll !== undefined) proof.passes([...path, 'roll'], () => unwrap(parseDice(roll, 'roll20')));
    for (const range of keysOf(rows)) {
      if (!readRanges(range))
        proof.error([...path, 'rows', range], `Expected a number or a range such as 1-3, and found ${quoted(range)}.`);
    }
    if (proof.findings.length > before || weighed++ >= MOST_WEIGHED) continue;
    // Rows past the die's reach are there for an offer's `add`.
    for (const fault of faultsOf(tableOf(name, table, '')))
      if (!fault.endsWith('without a modifier.')) proof.warning(path, fault);
  }
}

function proveTrackers(proof: Proof): void {
  for (const [name, given] of Object.entries(proof.ruleset.trackers ?? {})) {
    const { type: kind = 'counter', start: value = 0, max = blankTracker(kind).max } = given;
    const isWhole = Number.isInteger(value) && Number.isInteger(max ?? 0);
    const fault = isWhole ? faultOf({ kind, value, max })?.message : 'A tracker counts in whole numbers.';
    if (fault) proof.error(['trackers', name], fault);
  }
}

function provePins(proof: Proof): void {
  proof.ruleset.pins?.forEach((pin, place) => {
    const path = ['pins', place, 'roll'];
    const roll = typeof pin === 'string' ? pin : pin.roll;
    if (namesTable(proof, roll, path)) return;
    if (looksLikeSeries(roll)) proof.passes(path, () => unwrap(parseSeries(roll, 'roll20')));
    else proof.require(path, roll, new Names(['Yes / No'], keysOf(proof.ruleset.tables)), 'table');
  });
}
