import { useMemo, useRef, useState } from 'preact/hooks';
import type { EntryContent } from '../../engine/model/entry';
import { type Attempt, rollInput } from '../../engine/model/sheet';
import type { Ruleset } from '../../engine/rulesets/format';
import { entryOf } from '../../engine/rulesets/lookup';
import { holdersOf, type Roller } from '../../engine/sheets/changes';
import { isRollable, STAT } from '../../engine/sheets/moves';
import { plainOptions } from '../../engine/values';
import { DraftBook } from '../game-kit/draft-book';
import { Drafts } from '../game-kit/drafts';
import { EntryBody } from '../game-kit/EntryBody';
import { FollowUps } from '../game-kit/FollowUps';
import { Chips } from '../kit/Chips';
import { AddRowDialog } from '../sheet/AddRow';
import type { SheetAccess } from '../sheet/access';
import { RollDialog, RollPanel, tryToPrepare } from '../sheet/Roll';
import { SheetView } from '../sheet/SheetView';
import { TrialTable } from './trial-table';

/** The ruleset as it would play. Each new version starts with a new character, of the same kind. */
export function Trial({ ruleset }: { ruleset: Ruleset }) {
  const kind = useRef<string>(undefined);
  const table = useMemo(() => new TrialTable(ruleset, kind.current), [ruleset]);
  const ownDrafts = useMemo(() => {
    const book = new DraftBook();
    return () => book;
  }, []);
  const roller = table.roller.value;
  kind.current = roller.character.sheet.kind;
  const { send } = table;
  const access = { roller, send };
  const kinds = Object.keys(ruleset.kinds ?? {});
  const latest = table.latest.value;
  return (
    <Drafts.Provider value={ownDrafts}>
      <CheckOdds access={access} names={Object.keys(ruleset.checks)} />
      {kinds.length > 0 && (
        <Chips
          label="Kind"
          options={[{ value: undefined, label: 'No kind' }, ...plainOptions(kinds)]}
          value={kind.current}
          onChange={(kind) => send('setKind', { person: roller.id ?? '', kind })}
        />
      )}
      <SheetView access={access} heading />
      <div class="trial-result" role="log" aria-label="Trial roll">
        {latest && (
          <article class="card stack">
            <Told content={latest.content} />
            <FollowUps
              offers={table.following.map(({ offer }) => offer)}
              follow={table.follow}
              draw={(opened, close) => {
                if (opened.kind === 'move') {
                  return <RollDialog access={access} attempt={{ move: opened.move }} onClose={close} />;
                }
                if (opened.kind === 'aim') return null;
                const holder = holdersOf(roller).find(({ id }) => id === opened.person) ?? roller;
                return <AddRowDialog access={{ roller: holder, send }} list={opened.list} onClose={close} />;
              }}
            />
            {table.rolledNext.value && <Told content={table.rolledNext.value} />}
          </article>
        )}
      </div>
    </Drafts.Provider>
  );
}

function Told({ content }: { content: EntryContent }) {
  return (
    <div>
      <p class="hint">{content.title}</p>
      <EntryBody told={content} />
    </div>
  );
}

/** Until it is changed, `@stat` is that of the first field that rolls this check, since 0 may throw no dice at all. */
function withUsualStat(roller: Roller, attempt: Attempt): Attempt {
  const bare = tryToPrepare(roller, { move: attempt.move });
  if (!bare.ok || entryOf(roller.character.ruleset.asks, STAT)) return attempt;
  for (const { id } of roller.character.fields.filter(isRollable)) {
    const tapped = tryToPrepare(roller, { field: id });
    if (tapped.ok && tapped.value.stat && tapped.value.checkName === bare.value.checkName)
      return { ...attempt, values: { [STAT]: tapped.value.stat.number, ...attempt.values } };
  }
  return attempt;
}

/** One check's roll, whose odds change as its text does. */
function CheckOdds({ access, names }: { access: SheetAccess; names: string[] }) {
  const [chosen, setChosen] = useState<Attempt>({});
  const asked = names.some((name) => name === chosen.move) ? chosen : { move: names[0] };
  if (asked.move === undefined) return null;
  const attempt = withUsualStat(access.roller, asked);
  const roll = () => access.send('rollCheck', rollInput(attempt));
  return (
    <section class="card stack" aria-label="Checks">
      <Chips
        label="Check"
        options={plainOptions(names)}
        value={attempt.move}
        onChange={(move) => setChosen({ move })}
      />
      <RollPanel key={attempt.move} access={access} attempt={attempt} choosesStat onChange={setChosen} onRoll={roll} />
    </section>
  );
}
