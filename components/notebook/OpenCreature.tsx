import { BookOpen, Copy, Pencil, Swords, Trash2 } from 'lucide-preact';
import { useEffect, useState } from 'preact/hooks';
import { cardsNamed } from '../../engine/desk/cards/search';
import { pieceFor } from '../../engine/desk/fights/rules/roster';
import { cardOfCreature } from '../../engine/model/card';
import type { Creature } from '../../engine/model/creature';
import { FIGHT_LIMITS } from '../../engine/model/fight';
import type { Result } from '../../engine/result';
import { type CreatureListing, readCreature } from '../../engine/save/creatures';
import { checksum } from '../../engine/values';
import { CreatureView } from '../creatures/lazy';
import { JoinFight } from '../fights/lazy';
import { useDraft } from '../game-kit/drafts';
import { Button } from '../kit/Button';
import { Form } from '../kit/Form';
import { SheetButton } from '../kit/Sheet';
import { TextField } from '../kit/TextField';
import { Private } from '../kit/Veil';
import { cardList } from '../store/cards';
import { send, sendToCampaign } from '../store/send';
import { newReader } from '../store/storage';
import { creatureList, deleteCreatures, keptCreatures } from './creature-list';
import { openCard } from './open-card';

/** One of the library's creatures, with all that can be done to it. */
export function OpenCreature({ id }: { id: string }) {
  const listing = keptCreatures.value.find((one) => one.id === id);
  if (!listing) return creatureList.value ? <p class="hint">That creature has been deleted.</p> : null;
  return (
    <Private what="this creature">
      <Listed key={id} listing={listing} />
    </Private>
  );
}

function Listed({ listing }: { listing: CreatureListing }) {
  const { id, source, edited } = listing;
  const [read, setRead] = useState<Result<Creature>>();
  useEffect(() => {
    let isLatest = true;
    void readCreature(newReader(), listing).then((result) => isLatest && setRead(result));
    return () => {
      isLatest = false;
    };
  }, [listing]);
  if (!read) return null;
  const save = async (creature: Creature, was: Creature) => (await send('saveCreature', { id, creature, was })).ok;
  return (
    <>
      {read.ok ? (
        <CreatureView creature={read.value} buttons={<Fight id={id} creature={read.value} />} onCorrect={save} />
      ) : (
        <p role="alert">{read.error.message} Import its file or a backup to mend it.</p>
      )}
      <div class="row wrap">
        {read.ok && <CopyButton creature={read.value} />}
        {read.ok && (
          <SheetButton look="chip" icon={Pencil} label="Rename">
            {(close) => <Rename listing={listing} close={close} />}
          </SheetButton>
        )}
        <Button look="chip" icon={Trash2} onClick={() => deleteCreatures([listing])}>
          Delete
        </Button>
      </div>
      <p class="hint">
        In your library, from {source}
        {edited && ', and corrected by you'}. A change here is for every campaign.
      </p>
    </>
  );
}

function Fight({ id, creature }: { id: string; creature: Creature }) {
  const from = {
    topic: `${id} ${checksum(creature.name)}`,
    line: pieceFor({ name: creature.name, copies: 1 }),
    creature,
  };
  return (
    <SheetButton look="chip" icon={Swords} label="Fight">
      {(close) => <JoinFight from={from} close={close} />}
    </SheetButton>
  );
}

function CopyButton({ creature }: { creature: Creature }) {
  const card = cardsNamed(cardList.value ?? [], creature.name).find(({ isCreature }) => isCreature);
  return (
    <Button
      look="chip"
      icon={card ? BookOpen : Copy}
      title="A fight takes this campaign’s card in place of the library’s creature"
      onClick={() => (card ? openCard(card.id) : sendToCampaign('addCards', { cards: [cardOfCreature(creature)] }))}
    >
      {card ? 'Open this campaign’s card' : 'Copy to this campaign'}
    </Button>
  );
}

function Rename({ listing: { id, name: stored }, close }: { listing: CreatureListing; close(): void }) {
  const [name, setName] = useDraft(`creature-name/${id}`, stored);
  const submit = async () => {
    if (!(await send('renameCreature', { id, name })).ok) return;
    setName(undefined);
    close();
  };
  return (
    <Form onSubmit={submit}>
      <TextField label="Name" first value={name} limit={FIGHT_LIMITS.name} onInput={setName} />
      <Button look="main" type="submit">
        Save
      </Button>
    </Form>
  );
}
