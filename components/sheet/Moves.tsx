import { ChevronRight, Dices } from 'lucide-preact';
import { useEffect, useState } from 'preact/hooks';
import type { NamedMove } from '../../engine/sheets/moves';
import { movesOf } from '../../engine/sheets/moves';
import { groupedBy } from '../../engine/values';
import { folded, numeral } from '../../engine/words';
import { useDraft } from '../game-kit/drafts';
import { TextField } from '../kit/TextField';
import type { SheetAccess } from './access';
import { RollButton, tryToPrepare } from './Roll';
import { sheetTopic } from './Words';
import './character.css';

/** A list of more than this many has a search. */
export const MOST_UNSEARCHED = 10;

interface Sought {
  name: string;
  heading?: string;
  text?: string;
}

/** Those whose name has every typed word come first, and then those that have them only in their heading or words. */
export function found<Item>(items: readonly Item[], typed: string, soughtOf: (item: Item) => Sought): Item[] {
  const words = folded(typed).split(/\s+/);
  const hasAll = (...texts: (string | undefined)[]) => words.every((word) => folded(texts.join(' ')).includes(word));
  const byName = items.filter((item) => hasAll(soughtOf(item).name));
  return [...new Set([...byName, ...items.filter((item) => hasAll(...Object.values(soughtOf(item))))])];
}

/** The moves that the roller can make, by group. */
export function Moves({ access }: { access: SheetAccess }) {
  const [typed, setTyped] = useDraft(sheetTopic(access.roller.id, 'move sought'), '');
  const [opened, setOpened] = useState<string>();
  const moves = movesOf(access.roller.character);
  const isSearched = typed.trim() !== '';
  const isReading = isSearched || opened !== undefined;
  useEffect(() => void (isReading && access.want?.('moves')), [isReading]);
  if (moves.length === 0) return null;
  const shown = found(moves, typed, ({ name, group, text }) => ({ name, heading: group, text }));
  const byName = found(moves, typed, ({ name }) => ({ name }));
  const open = opened ?? (isSearched && (byName.length === 1 || shown.length === 1) ? shown[0]?.name : undefined);
  const lines = (own: NamedMove[]) => (
    <ul>
      {own.map((move) => (
        <MoveLine
          key={move.name}
          access={access}
          move={move}
          isOpen={move.name === open}
          onToggle={() => setOpened(move.name === open ? '' : move.name)}
        />
      ))}
    </ul>
  );
  const groups = [...groupedBy(shown, ({ group }) => (isSearched ? undefined : group))];
  return (
    <section class="sheet-group" aria-label="Moves">
      <h3>Moves</h3>
      <div class="sheet-card">
        {moves.length > MOST_UNSEARCHED && (
          <TextField
            class="sheet-search"
            data-reads
            label="Find a move"
            hideLabel
            placeholder="Find a move"
            value={typed}
            onInput={(text) => {
              setTyped(text || undefined);
              setOpened(undefined);
            }}
          />
        )}
        {shown.length === 0 && <p class="hint sheet-line">No move has those words.</p>}
        {groups.map(([group, own], place) =>
          group === undefined ? (
            <div key="">{lines(own)}</div>
          ) : (
            <details key={group} class="move-group" open={place === 0 || moves.length <= MOST_UNSEARCHED}>
              <summary class="row">
                <ChevronRight size={14} aria-hidden />
                <span class="grow">{group}</span> <span class="hint">{own.length}</span>
              </summary>
              {lines(own)}
            </details>
          ),
        )}
      </div>
    </section>
  );
}

interface MoveLineProps {
  access: SheetAccess;
  move: NamedMove;
  isOpen: boolean;
  onToggle(): void;
}

function MoveLine({ access, move, isOpen, onToggle }: MoveLineProps) {
  return (
    <li class={isOpen ? 'move move-open' : 'move'}>
      <button type="button" class="move-name row spread" aria-expanded={isOpen} data-reads onClick={onToggle}>
        {move.name} {move.check && <Dices size={14} aria-hidden />}
      </button>
      {isOpen && <MoveRolls access={access} move={move} />}
    </li>
  );
}

/** Its buttons come before its words, which may arrive later and must not move them. */
function MoveRolls({ access, move: { name, text, check, stats: declared } }: Pick<MoveLineProps, 'access' | 'move'>) {
  const prepared = tryToPrepare(access.roller, { move: name });
  const stats = prepared.ok ? prepared.value.stats : [];
  const isExplained = stats.some((stat) => stat.text);
  return (
    <div class="stack move-rolls">
      <div class={isExplained ? 'stack move-stats' : 'row wrap'}>
        {stats.map((stat) => (
          <RollButton key={stat.id} access={access} attempt={{ move: name, field: stat.id }} class="button move-stat">
            <span>
              {stat.name} <b>{numeral(stat.number)}</b>
            </span>{' '}
            {stat.text && <small class="hint">{stat.text}</small>}
          </RollButton>
        ))}
        {stats.length === 0 && (
          <RollButton access={access} attempt={{ move: name }} class="button move-stat">
            {check ? 'Roll' : 'Make the move'}
          </RollButton>
        )}
      </div>
      {stats.length === 0 && check && declared?.length ? (
        <p class="hint">This sheet has nothing yet for it to use.</p>
      ) : null}
      {text && <p class="ruleset-words">{text}</p>}
    </div>
  );
}
