import { ChevronRight } from 'lucide-preact';
import { useEffect, useState } from 'preact/hooks';
import * as v from 'valibot';
import { looksLikeSeries } from '../../engine/dice/series';
import type { Declared, Held } from '../../engine/model/field';
import { choicesFor, isSameName, ranksOf, spelledOut } from '../../engine/rulesets/lookup';
import { NAME_LIMIT } from '../../engine/schemas';
import { fieldById } from '../../engine/sheets/character';
import { filledIn } from '../../engine/sheets/dice';
import { type Field, typeOf } from '../../engine/sheets/field';
import { groupedBy, plainOptions } from '../../engine/values';
import { wholeNumberIn } from '../../engine/words';
import { useDraft, useDraftBook } from '../game-kit/drafts';
import { Button } from '../kit/Button';
import { Chips } from '../kit/Chips';
import { Form } from '../kit/Form';
import { Sheet } from '../kit/Sheet';
import { TextField } from '../kit/TextField';
import type { OpenAccess, SheetAccess } from './access';
import { found, MOST_UNSEARCHED } from './Moves';
import { useEdits } from './use-edits';
import { sheetTopic } from './Words';
import './character.css';

interface AddRowProps<Access> {
  access: Access;
  /** The id of its field. */
  list: string;
  onClose(): void;
}

/** For a row that is added away from any sheet, as a result's offer of a vow is. */
export function AddRowDialog({ access, ...rest }: AddRowProps<SheetAccess>) {
  return <AddRow access={useEdits(access)} {...rest} />;
}

export function AddRow({ access, list: id, onClose }: AddRowProps<OpenAccess>) {
  const list = fieldById(access.roller.character, id);
  useEffect(() => access.want?.('choices'), []);
  return list ? (
    <Sheet title={`Add to ${list.name}`} onClose={onClose}>
      <RowForm access={access} list={list} onClose={onClose} />
    </Sheet>
  ) : null;
}

const newRowSchema = v.object({ name: v.string(), more: v.string() });

/** The words that stand beside a new row's name, by what the list's rows are. */
const MORE = {
  roll: { label: 'Dice', placeholder: 'such as d20+@str; 1d8+@str' },
  meter: { label: 'Most', placeholder: 'such as 6' },
  stat: { label: 'Number', placeholder: 'such as 2' },
  text: { label: 'Dice, a meter or a note', placeholder: 'such as 2d4+2, or 3/3' },
};

/** In a list that does not say what its rows are, dice make a roll, and `3/6` a meter. */
function rowFrom(name: string, more: string, type: Field['type']): Held {
  const [, value, max] = /^(\d+)\s*\/\s*(\d+)$/.exec(more) ?? [];
  if (!more) return { name };
  if (max) return { name, type: 'meter', value: Number(value), max: Number(max) };
  if (type === 'meter') return { name, max: wholeNumberIn(more) ?? more };
  if (type === 'stat') return { name, value: wholeNumberIn(more) ?? 0 };
  const isDice = type === 'roll' || looksLikeSeries(filledIn(more, () => 1));
  return isDice ? { name, type: 'roll', dice: more } : { name, value: more };
}

function RowForm({ access, list, onClose }: { access: OpenAccess; list: Field; onClose(): void }) {
  const { ruleset } = access.roller.character;
  const template = list.shape.row ?? {};
  const type = typeOf(template, 'text');
  const topic = sheetTopic(access.roller.id, `row of ${list.id}`);
  const [{ name, more }, setRow] = useDraft(topic, { name: '', more: '' }, newRowSchema);
  const book = useDraftBook();
  const [rank, setRank] = useState(template.rank);
  const [isSending, setSending] = useState(false);
  const isListed = (sought: string) => list.rows.some((row) => isSameName(row.name, sought));
  const choices = choicesFor(ruleset, list.shape.name).filter((choice) => !isListed(choice.name));
  const add = async (field: Held) => {
    setSending(true);
    const isAdded = await book.spend([topic], () => access.edit({ do: 'put', in: list.id, field }));
    setSending(false);
    if (isAdded) onClose();
  };
  const own = name.trim() || `${list.name} ${list.rows.length + 1}`;
  const shown = found(choices, name, (choice) => ({
    name: choice.name,
    heading: choice.heading,
    text: wordsOf(choice),
  }));
  const beside = shown.length === 0 && Object.entries(MORE).find(([key]) => key === type)?.[1];
  const isNumber = type !== 'stat' || !more.trim() || wholeNumberIn(more) !== undefined;
  const addOwn = () => add({ ...rowFrom(own, beside ? more.trim() : '', type), ...(rank && { rank }) });
  return (
    <>
      <Form
        class="stack"
        onSubmit={() => (shown.length === 0 ? addOwn() : name.trim() && add({ name: shown[0]?.name ?? own }))}
      >
        <TextField
          label={choices.length > 0 ? 'Find one, or name your own' : 'Name'}
          first
          limit={NAME_LIMIT}
          problem={!isSending && isListed(own) ? `${list.name} has ${own} already.` : undefined}
          value={name}
          onInput={(name) => setRow({ name, more })}
        />
        {beside && (
          <TextField
            {...beside}
            value={more}
            problem={isNumber ? undefined : 'That must be a whole number.'}
            onInput={(more) => setRow({ name, more })}
          />
        )}
        {type === 'track' && (
          <Chips
            label="Rank"
            showLabel
            options={plainOptions(Object.keys(ranksOf(ruleset)))}
            value={rank}
            onChange={setRank}
          />
        )}
        {shown.length === 0 && (
          <Button look="main" type="submit">
            Add
          </Button>
        )}
      </Form>
      {access.lacks?.('choices') && (
        <p class="hint" role="status">
          Fetching what there is to choose from…
        </p>
      )}
      <Choices shown={shown} isSearched={name.trim() !== ''} onPick={(picked) => isSending || add({ name: picked })} />
      {shown.length > 0 && name.trim() && !isListed(own) && <Button onClick={addOwn}>Add your own “{own}”</Button>}
    </>
  );
}

type Choice = Declared & { heading: string };

/** Its own words, and then those of its parts. */
function wordsOf({ text, rows = [] }: Declared): string {
  const parts = rows.map((row) => spelledOut<Declared>(row));
  const options = parts.flatMap(({ options = [] }) => options.map((option) => spelledOut(option).text));
  return [text, ...options].filter(Boolean).join('\n\n');
}

interface ChoicesProps {
  shown: Choice[];
  isSearched: boolean;
  onPick(name: string): void;
}

function Choices({ shown, isSearched, onPick }: ChoicesProps) {
  if (shown.length === 0) return null;
  const line = (choice: Choice) => (
    <li key={choice.name} class="row choice-line">
      {wordsOf(choice) ? (
        <details class="grow" open={shown.length === 1}>
          <summary>{choice.name}</summary>
          <p class="ruleset-words">{wordsOf(choice)}</p>
        </details>
      ) : (
        <span class="grow">{choice.name}</span>
      )}
      <Button look="chip" aria-label={`Add ${choice.name}`} onClick={() => onPick(choice.name)}>
        Add
      </Button>
    </li>
  );
  return (
    <div class="sheet-card">
      {isSearched ? (
        <ul>{shown.map(line)}</ul>
      ) : (
        [...groupedBy(shown, ({ heading }) => heading)].map(([heading, own]) => (
          <details key={heading} class="move-group" open={shown.length <= MOST_UNSEARCHED}>
            <summary class="row">
              <ChevronRight size={14} aria-hidden />
              <span class="grow">{heading}</span> <span class="hint">{own.length}</span>
            </summary>
            <ul>{own.map(line)}</ul>
          </details>
        ))
      )}
    </div>
  );
}
