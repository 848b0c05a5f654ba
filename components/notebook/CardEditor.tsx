import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { statsOfNote, wholeText } from '../../engine/desk/cards/text/note-stats';
import { isPublic } from '../../engine/model/audience';
import {
  CARD_KINDS,
  CARD_LIMITS,
  CARD_TEXTS,
  type Card,
  cardId,
  faultInText,
  type NewCard,
} from '../../engine/model/card';
import { bothTexts, merged } from '../../engine/model/edit';
import { editedPictures, hashesOn } from '../../engine/model/picture';
import { isOnScreens } from '../../engine/model/showing';
import { clamp } from '../../engine/values';
import { ReadAgain, rereading } from '../creatures/ReadAgain';
import { useDraft } from '../game-kit/drafts';
import { Chips, Toggle } from '../kit/Chips';
import { Form } from '../kit/Form';
import { notify } from '../kit/Notices';
import { TextField } from '../kit/TextField';
import { EditorButtons } from '../rolls/EditorButtons';
import { focusPrompt } from '../rolls/focus-prompt';
import { campaignId } from '../store/mirror';
import { sendToCampaign } from '../store/send';
import { AddPictureButton, PicturesField } from './CardPictures';
import { Clash } from './Clash';
import { KINDS } from './kinds';
import { cardDraftSchema, editTopic, NEW_CARD, openCard } from './open-card';

const BLANK: NewCard = { kind: 'note', name: '', audience: 'gm', known: '', secret: '' };
const rowsFor = (text: string) => clamp(text.split('\n').length + Math.floor(text.length / 45), 3, 14);

const LABELS = { name: 'Name', kind: 'Kind', known: 'Players may know', secret: 'Only you' };

/** It shows its draft on top of the card as that is now, so what is done to the card meanwhile is seen, and stays. */
export function CardEditor({ card, onDone }: { card?: Card; onDone?(): void }) {
  const topic = editTopic(card?.id ?? NEW_CARD);
  const [draft, setDraft] = useDraft(topic, {}, cardDraftSchema);
  const { was = {}, ...change } = draft;
  const now = card ?? BLANK;
  const isWatched = card !== undefined && isOnScreens(card);
  const pictures = editedPictures(
    now.pictures ?? [],
    { change: change.pictures ?? [], was: was.pictures ?? [] },
    isWatched,
  );
  const { value: edited, clashes } = merged<NewCard>(
    { ...now, pictures: pictures.length > 0 ? pictures : undefined },
    { change: { ...change, pictures: undefined }, was: card && was },
    CARD_TEXTS,
  );
  const settle = <Field extends keyof NewCard>(field: Field, value: NewCard[Field]) =>
    setDraft({ ...change, [field]: value, was: { ...was, [field]: now[field] } });
  // Typing on in a field that clashes is no answer to the clash.
  const set: typeof settle = (field, value) =>
    clashes.includes(field) ? setDraft({ ...draft, [field]: value }) : settle(field, value);
  const clash = (field: keyof typeof LABELS) => {
    if (!clashes.includes(field)) return null;
    const isText = field === 'known' || field === 'secret';
    const choose = (value: string) => () => {
      settle(field, value);
      fields.current?.closest('form')?.querySelector<HTMLElement>('[type="submit"]')?.focus();
    };
    return (
      <Clash
        field={LABELS[field]}
        theirs={field === 'kind' ? KINDS[now.kind].label : now[field]}
        rows={isText ? rowsFor(now[field]) : 1}
        onMine={choose(edited[field])}
        onTheirs={choose(now[field])}
        onBoth={isText ? choose(bothTexts(edited[field], now[field])) : undefined}
      />
    );
  };
  const unnamed = card?.name ?? `Unnamed ${edited.kind}`;
  const fields = useRef<HTMLDivElement>(null);
  // A draft that comes back with its tab does not take the focus from the prompt.
  useLayoutEffect(() => {
    if (Object.keys(change).length === 0) fields.current?.querySelector('input')?.focus();
  }, []);

  const [readsAgain, setReadsAgain] = useState(false);
  const texts = { before: wholeText(now), after: wholeText(edited) };

  const save = async () => {
    if (clashes.length > 0) return fields.current?.querySelector<HTMLElement>('.card-clash button')?.focus();
    const name = edited.name.trim() || unnamed;
    const spends = [topic];
    const stats = card
      ? readsAgain && card.stats && rereading(card.stats, texts.before, texts.after)
      : statsOfNote(edited);
    const saved = await (card
      ? sendToCampaign('editCard', {
          id: card.id,
          change: { ...change, ...('name' in change && { name }), ...(stats && { stats }) },
          was: { ...was, ...(stats && { stats: card.stats }) },
          spends,
        })
      : sendToCampaign('addCards', { cards: [{ ...edited, name, ...(stats && { stats }) }], spends }));
    if (!saved.ok) return;
    setDraft(undefined);
    if (!card) openCard(cardId(saved.value.entries?.[0] ?? 0));
    onDone?.();
  };
  const discard = () => {
    setDraft(undefined);
    if (!card) openCard(undefined);
    onDone?.();
  };
  const remove = async (gone: Card) => {
    const from = campaignId.peek();
    if (!(await sendToCampaign('deleteCard', { id: gone.id, spends: [topic] })).ok) return;
    setDraft(undefined);
    focusPrompt();
    const restore = async () => {
      const { ok } = await sendToCampaign('restoreCard', { card: gone }, from);
      if (ok && Object.keys(change).length > 0) setDraft(draft);
    };
    notify(`Deleted a ${gone.kind}.`, { label: 'Undo', run: restore });
  };
  return (
    <Form class="stack" onSubmit={save}>
      <div ref={fields} class="stack">
        <TextField
          label={LABELS.name}
          value={edited.name}
          placeholder={unnamed}
          limit={CARD_LIMITS.name}
          onInput={(name) => set('name', name)}
        />
        {clash('name')}
        <Chips
          label={LABELS.kind}
          tiles
          options={CARD_KINDS.map((value) => ({ value, label: KINDS[value].label }))}
          value={edited.kind}
          onChange={(kind) => set('kind', kind)}
        />
        {clash('kind')}
        <TextField
          label={LABELS.known}
          rows={rowsFor(edited.known)}
          value={edited.known}
          onInput={(known) => set('known', known)}
        />
        {clash('known')}
        <TextField
          label={LABELS.secret}
          class="card-secret-field"
          rows={rowsFor(edited.secret)}
          placeholder="2d6 rolls on a click. [[Name]] leads to a card or a table."
          value={edited.secret}
          problem={faultInText(edited)}
          onInput={(secret) => set('secret', secret)}
        />
        {clash('secret')}
        <PicturesField
          pictures={pictures}
          isHeldBack={({ hash }) => isWatched && !hashesOn([now]).has(hash)}
          onChange={(after) => settle('pictures', after)}
        />
        {card?.stats && <ReadAgain stats={card.stats} {...texts} checked={readsAgain} onChange={setReadsAgain} />}
      </div>
      <div class="row wrap">
        <Toggle checked={isPublic(edited)} onChange={(known) => set('audience', known ? 'everyone' : 'gm')}>
          The players know of it
        </Toggle>
        <AddPictureButton card={card?.id ?? NEW_CARD} />
      </div>
      <EditorButtons
        class="card-saving"
        save="Save card"
        draft={draft}
        onDiscard={discard}
        onDelete={card && (() => remove(card))}
      />
    </Form>
  );
}
