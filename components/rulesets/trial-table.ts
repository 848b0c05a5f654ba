import { signal } from '@preact/signals';
import { parseSeries } from '../../engine/dice/series';
import { diceFrom } from '../../engine/dice/source';
import { tellSeries } from '../../engine/dice/tell';
import type { EntryContent } from '../../engine/model/entry';
import type { Attempt, OpenSheet } from '../../engine/model/sheet';
import { blankTracker } from '../../engine/model/tracker';
import { asFailure, ok, Refusal, type Result, unwrap } from '../../engine/result';
import type { Ruleset } from '../../engine/rulesets/format';
import { entryOf } from '../../engine/rulesets/lookup';
import { tablesOf } from '../../engine/rulesets/tables';
import { isPlain, prepare } from '../../engine/sheets/attempt';
import { afterChanges, type Holder, holdersOf, type Roller } from '../../engine/sheets/changes';
import { characterOf } from '../../engine/sheets/character';
import { edited, refills, type SheetEdit } from '../../engine/sheets/edits';
import type { Fallen } from '../../engine/sheets/judgement';
import type { Taken } from '../../engine/sheets/offers';
import { following } from '../../engine/sheets/offers';
import { play, replay } from '../../engine/sheets/play';
import { TableRoll } from '../../engine/tables/roll';
import { rollable } from '../../engine/tables/rollable';
import { tellRoll } from '../../engine/tables/tell';
import { present } from '../../engine/values';
import { complain, dismiss } from '../kit/Notices';
import { random } from '../kit/random';
import type { SheetCommands, SheetSend } from '../sheet/access';

const dice = diceFrom(random);
const ID = 'trial';

/** A new character of this kind, with each array handed out in order. */
function newSheet(ruleset: Ruleset, kind: string | undefined): OpenSheet {
  const dealt = characterOf(ruleset, { kind, fields: [] }).groups.flatMap(({ array = [], fields }) =>
    fields.filter(({ type }) => type === 'stat').map(({ shape: { name } }, place) => ({ name, value: array[place] })),
  );
  return { kind, fields: dealt.filter(({ value }) => value !== undefined) };
}

function newRoller(ruleset: Ruleset, wanted: string | undefined): Roller {
  const [kind] = entryOf(ruleset.kinds, wanted) ?? [];
  const characterFor = (own: string | undefined) => characterOf(ruleset, newSheet(ruleset, own));
  const shared = Object.entries(ruleset.kinds ?? {}).flatMap(([name, each], place): Holder[] =>
    each.shared && name !== kind ? [{ id: `${ID}-${place}`, name, character: characterFor(name) }] : [],
  );
  const trackers = Object.entries(ruleset.trackers ?? {}).flatMap(
    ([name, { type = 'counter', start = 0, max = blankTracker(type).max, secret }]) =>
      secret ? [] : { id: name, name, value: start, max },
  );
  return { id: ID, name: 'A new character', character: characterFor(kind), shared, trackers };
}

/** One character and their latest roll, played by the engine's own rules and kept nowhere. */
export class TrialTable {
  readonly roller;
  readonly latest = signal<{ content: EntryContent; fallen?: Fallen; taken: Taken[] } | undefined>(undefined);
  /** What a table gave that the latest roll offered. */
  readonly rolledNext = signal<EntryContent | undefined>(undefined);

  constructor(
    private readonly ruleset: Ruleset,
    kind: string | undefined,
  ) {
    this.roller = signal(newRoller(ruleset, kind));
  }

  /** Takes what a sheet would send to a campaign. */
  readonly send: SheetSend = (command, input) =>
    answered(() => {
      const handle = this.handlers[command];
      if (!handle) throw new Refusal('trial', 'That can be done once the ruleset is in use.');
      handle(input);
    });

  private readonly handlers: { [Name in keyof SheetCommands]?: (input: SheetCommands[Name]) => void } = {
    rollCheck: ({ person: _, paidFor, ...attempt }) => this.roll({ ...attempt, spends: paidFor }),
    editSheet: ({ person, edits }) => this.edit(person, edits),
    rest: ({ name }) => this.edit(ID, refills(this.roller.value.character, name)),
    setKind: ({ kind }) => {
      this.roller.value = newRoller(this.ruleset, kind);
    },
  };

  private edit(person: string, edits: SheetEdit[]): void {
    const roller = this.roller.value;
    const { sheet } = present(holdersOf(roller).find(({ id }) => id === person)).character;
    const character = characterOf(this.ruleset, edited(this.ruleset, sheet, edits));
    const shared = roller.shared?.map((each) => (each.id === person ? { ...each, character } : each));
    this.roller.value = { ...roller, shared, ...(person === ID && { character }) };
  }

  private roll(attempt: Attempt): void {
    const roller = this.roller.value;
    const prepared = prepare(roller, attempt);
    const outcome = !isPlain(prepared)
      ? play(roller, attempt, prepared, dice)
      : { content: tellSeries(unwrap(parseSeries(prepared.dice ?? '', prepared.dialect)), dice, prepared.title) };
    this.latest.value = { ...outcome, taken: [] };
    this.rolledNext.value = undefined;
    this.roller.value = afterChanges(roller, prepared.costs);
  }

  get following() {
    const { fallen, taken = [] } = this.latest.value ?? {};
    return fallen ? following(this.roller.value, fallen, taken, true) : [];
  }

  readonly follow = (key: string) =>
    answered(async () => {
      const chosen = this.following.find(({ offer }) => offer.key === key);
      const latest = this.latest.value;
      if (!chosen || !latest?.fallen) return;
      const { offer, changes = [] } = chosen;
      if (offer.kind === 'table') {
        this.rolledNext.value = await this.rolledOn(offer.table, chosen.modifier);
        return;
      }
      this.latest.value = chosen.spend
        ? { ...replay(this.roller.value, latest.fallen, chosen, dice), taken: [] }
        : { ...latest, taken: [...latest.taken, offer] };
      this.roller.value = afterChanges(this.roller.value, changes);
    });

  private async rolledOn(id: string, modifier = 0): Promise<EntryContent> {
    const tables = tablesOf(this.ruleset).tables.map(rollable);
    const table = tables.find((each) => each.id === id);
    if (!table) throw new Refusal('trial', 'A pack’s table can be rolled once the ruleset is in use.');
    const find = async (name: string) => tables.find((each) => each.name.toLowerCase() === name.toLowerCase());
    const rolled = await new TableRoll({ dice, find, drawn: () => new Set() }).on(table, modifier);
    return tellRoll(table, modifier, present(rolled));
  }
}

async function answered(work: () => unknown): Promise<Result<unknown>> {
  dismiss();
  try {
    return ok(await work());
  } catch (thrown) {
    const failure = asFailure(thrown);
    complain(failure.error.message);
    return failure;
  }
}
