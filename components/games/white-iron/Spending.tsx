import { MessageSquareQuote } from 'lucide-preact';
import * as v from 'valibot';
import { yetToSpend } from '../../../engine/games/white-iron/situation';
import { PARAGRAPH_LIMIT } from '../../../engine/games/white-iron/state';
import type { PublicView } from '../../../engine/games/white-iron/views';
import { present } from '../../../engine/values';
import { Button } from '../../kit/Button';
import { Chips } from '../../kit/Chips';
import { Form } from '../../kit/Form';
import { SheetButton } from '../../kit/Sheet';
import { TextField } from '../../kit/TextField';
import type { ControlProps, OwnProps } from './props';
import { useYearDraft } from './year-drafts';

const saidBy = ({ thisYear }: PublicView, id: number) =>
  thisYear.spentOn.find(({ character }) => character === id)?.text;

export function Spending(props: ControlProps) {
  const { view } = props;
  if (view.characters.length === 0 || yetToSpend(view).length + view.thisYear.spentOn.length === 0) return null;
  return (
    <SheetButton icon={MessageSquareQuote} label="What did the Experience buy?">
      {(close) => <EveryonesSpending {...props} close={close} />}
    </SheetButton>
  );
}

function EveryonesSpending({ view, play, close }: ControlProps & { close(): void }) {
  const [chosen, choose] = useYearDraft(view, 'spender', undefined, v.optional(v.number()));
  const silent = yetToSpend(view);
  const character = present(view.characters.find(({ id }) => id === chosen) ?? silent[0] ?? view.characters[0]);
  const onSaid = () => (silent.every((other) => other === character) ? close() : choose(undefined));
  return (
    <>
      <Chips
        label="Whose Experience"
        options={view.characters.map(({ id, name }) => ({ value: id, label: name, detail: saidBy(view, id) && '✓' }))}
        value={character.id}
        onChange={choose}
      />
      <SpendingForm view={view} play={play} character={character} onSaid={onSaid} />
    </>
  );
}

export function SpendingForm({ view, play, character: { id, name }, onSaid }: OwnProps & { onSaid?(): void }) {
  const topic = `spent ${id}`;
  const [text, setText] = useYearDraft(view, topic, '', v.string());
  const record = async () => (await play('spend', { character: id, text }, { spends: [topic] })) && onSaid?.();
  return (
    <Form class="stack" onSubmit={record}>
      <TextField
        label={`${name} spent it on`}
        first={onSaid !== undefined}
        placeholder={saidBy(view, id) ?? 'Training, gear, a feast'}
        limit={PARAGRAPH_LIMIT}
        value={text}
        onInput={setText}
      />
      <Button look="main" type="submit" disabled={text.trim() === ''}>
        Put it in the chronicle
      </Button>
    </Form>
  );
}
