import { rollFormula } from '../dice/roll';
import type { Dice } from '../dice/source';
import type { Row } from '../model/entry';
import { Refusal } from '../result';
import { present } from '../values';
import { numeral } from '../words';
import { type Pick, pickRows } from './pick';
import { BRACKETS, callOf } from './references';
import type { Rollable } from './rollable';
import { beforePunctuation, formulaIn, LOOSE_DICE } from './row-dice';
import { cellsOf, LIMITS, type TableRow, textOf } from './table';

export interface Surroundings {
  dice: Dice;
  /** The table that a row of `from` means by this name. */
  find(name: string, from: Rollable): Promise<Rollable | undefined>;
  /** The rows already drawn from a table without repeats. The roll adds to it. */
  drawn(table: Rollable): Set<number>;
}

export interface Rolled extends Pick {
  /** The text of each row hit, with its dice rolled and the tables within it filled in. */
  texts: string[];
  /** What the tables that were rolled next gave, and any that could not be. */
  further: Row[];
}

const MOST_ROLLS = 500;

const MARKS = new RegExp(`${BRACKETS.source}|${LOOSE_DICE}`, 'gi');

/** Converted books repeat a formula after its roll, for readers whose tools roll nothing. */
const ECHOED = /(\[\[([-+\dd ]{2,40})\]\]) \(\2\)/g;

/** One roll on a table, with every roll that its result leads to. */
export class TableRoll {
  private rolls = 0;

  constructor(private readonly around: Surroundings) {}

  /** `path` is the tables that led here, and `seen` the rows that this roll should not give again. */
  async on(table: Rollable, modifier = 0, path: Rollable[] = [], seen?: Set<number>): Promise<Rolled | undefined> {
    this.requireDepth(table, path);
    const drawn = table.noRepeats ? this.around.drawn(table) : undefined;
    const spent = new Set([...(drawn ?? []), ...(seen ?? [])]);
    const pickOne = () => pickRows(table, this.around.dice, modifier, spent);
    const pick = await pickOne();
    if (!pick) return undefined;
    const picks = [pick];
    while (table.eachColumn && picks.length < (table.columns?.length ?? 0)) picks.push(present(await pickOne()));
    for (const [place] of picks.flatMap(({ hits }) => hits)) {
      drawn?.add(place);
      seen?.add(place);
    }
    const rolled: Rolled = { ...pick, dice: picks.flatMap(({ dice }) => dice), texts: [], further: [] };
    for (const row of rowsFor(picks)) {
      this.count();
      rolled.texts.push(await this.filled(row.text.replace(ECHOED, '$1'), table, path, rolled.further));
      await this.follow(
        row,
        table,
        path,
        new Set([...(seen ?? []), ...pick.hits.map(([place]) => place)]),
        rolled.further,
      );
    }
    return rolled;
  }

  private count(): void {
    this.rolls += 1;
    if (this.rolls <= MOST_ROLLS) return;
    throw new Refusal(
      'too-many-rolls',
      `That leads to more than ${MOST_ROLLS} rows and rolls, the most for one result.`,
    );
  }

  /** A table may lead back to itself, as long as some row ends it. So a loop shows only by how deep it goes. */
  private requireDepth(table: Rollable, path: Rollable[]): void {
    if (path.length <= LIMITS.levels) return;
    const from = path.findLastIndex(({ id }) => id === table.id);
    const loop = [...path.slice(from), table].map(({ name }) => `“${name}”`).join(' → ');
    if (from >= 0)
      throw new Refusal('table-loop', `These tables go round in a loop: ${loop}. Correct a row to end it.`);
    throw new Refusal(
      'too-deep',
      `“${path[0]?.name}” leads through more than ${LIMITS.levels} levels of tables, the most for one roll.`,
    );
  }

  private async filled(text: string, table: Rollable, path: Rollable[], further: Row[]): Promise<string> {
    let [done, end] = ['', 0];
    for (const { 0: mark, 1: inside, index } of text.matchAll(MARKS)) {
      const written = inside?.trim() ?? beforePunctuation(mark);
      let value = this.diceIn(written, table);
      if (value === undefined && inside !== undefined) {
        const within = await this.named({ name: written }, table, path, further);
        value = within?.rolled.texts.join(', ').replaceAll('\n', ', ');
        further.push(...(within?.rolled.further ?? []));
      }
      done += text.slice(end, index) + (value ?? written);
      end = index + (inside === undefined ? written : mark).length;
    }
    return done + text.slice(end);
  }

  private diceIn(written: string, { dialect }: Rollable): string | undefined {
    const formula = formulaIn(written, dialect);
    if (!formula) return undefined;
    this.count();
    const rolled = rollFormula(formula, this.around.dice);
    return rolled.ok ? `${numeral(rolled.value.total)} (${written})` : undefined;
  }

  private async follow(row: TableRow, table: Rollable, path: Rollable[], own: Set<number>, further: Row[]) {
    const seenIn = new Map([[table.id, own]]);
    for (const name of row.next ?? []) {
      const next = await this.named(callOf(name), table, path, further, (id) => {
        if (!seenIn.has(id)) seenIn.set(id, new Set());
        return row.repeats ? new Set(id === table.id ? own : []) : seenIn.get(id);
      });
      if (!next) continue;
      const texts = next.rolled.texts.map((text) => ({ label: next.name, text: text.replaceAll('\n', ': ') }));
      further.push(...texts, ...next.rolled.further);
    }
  }

  private async named(
    { name, die }: { name: string; die?: string },
    from: Rollable,
    path: Rollable[],
    further: Row[],
    seen?: (id: string) => Set<number> | undefined,
  ) {
    const found = await this.around.find(name, from);
    const table = found && die ? { ...found, formula: die } : found;
    const within = [...path, from];
    // When every other row has been seen, a repeat is better than nothing.
    const rolled = table && ((await this.on(table, 0, within, seen?.(table.id))) ?? (await this.on(table, 0, within)));
    if (table && rolled) return { name: table.name, rolled };
    const text = table
      ? 'No row is left to roll.'
      : 'This table is missing. Import it, or correct the name in the row.';
    further.push({ label: table?.name ?? name, text, tone: 'bad' });
    return undefined;
  }
}

/** The rows hit, or with a roll for each column, one row made of the cells hit. */
function rowsFor(picks: Pick[]): TableRow[] {
  const rows = present(picks[0]).hits.map(([, row]) => row);
  if (picks.length === 1) return rows;
  const cells = picks.map((pick, column) =>
    pick.hits.map(([, row]) => cellsOf(row.text, picks.length)[column]).join(', '),
  );
  return [{ ...present(rows[0]), text: textOf(cells) }];
}
