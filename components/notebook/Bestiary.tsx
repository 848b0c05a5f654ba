import { FolderOpen, Import, Trash2 } from 'lucide-preact';
import { useMemo } from 'preact/hooks';
import { searchCards } from '../../engine/desk/cards/search';
import { type CreatureListing, creatureListSlot, DAYS_DELETED_ARE_KEPT, isKept } from '../../engine/save/creatures';
import { groupedBy, oncePer, present } from '../../engine/values';
import { numeral, plural } from '../../engine/words';
import { UnreadableRecord } from '../backup/UnreadableRecord';
import { useDraft } from '../game-kit/drafts';
import { Button, IconButton } from '../kit/Button';
import { SheetButton } from '../kit/Sheet';
import { TextField } from '../kit/TextField';
import { Private } from '../kit/Veil';
import { RollList } from '../rolls/RollList';
import { openBestiary } from '../store/bestiary';
import { importing } from '../tables/importing';
import { Paged } from '../tables/Paged';
import { creatureList, deleteCreatures, everyCreature, keptCreatures, restoreCreatures } from './creature-list';

/** The user's library of creatures, which serves every campaign. */
export function Bestiary({ open }: { open?: string }) {
  const stored = creatureList.value;
  const { length } = keptCreatures.value;
  if (!stored) return null;
  if (!stored.ok) return <UnreadableRecord record={creatureListSlot.key} problem={stored.error} />;
  return (
    <>
      <div class="row">
        <h2 class="caption grow">{length > 0 ? plural(length, 'creature') : 'Your library'}</h2>
        {stored.value.length > 0 && (
          <SheetButton look="icon" icon={FolderOpen} label="Imports and deleted creatures">
            {() => (
              <Private what="your imports">
                <Imports />
              </Private>
            )}
          </SheetButton>
        )}
        <Button look="chip" icon={Import} onClick={() => (importing.value = { as: 'creatures' })}>
          Import
        </Button>
      </div>
      {length === 0 ? (
        <Beginning />
      ) : (
        <Private what="the list of creatures">
          <CreatureList open={open} />
        </Private>
      )}
    </>
  );
}

function Beginning() {
  return (
    <div class="card stack">
      <p>Creatures that you keep here serve every campaign.</p>
      <ul class="stack hint">
        <li>
          <b>Import</b> takes stat blocks that you paste, and whole bestiaries as JSON or Markdown.
        </li>
        <li>
          <kbd>/fight party, Goblin x4</kbd> then brings them in, with their numbers and attacks.
        </li>
      </ul>
    </div>
  );
}

const { compare } = new Intl.Collator(undefined, { numeric: true });
const inOrder = oncePer((list: readonly CreatureListing[]) =>
  list.toSorted((one, other) => compare(one.name, other.name)),
);

function CreatureList({ open }: { open?: string }) {
  const [search, setSearch] = useDraft('creature-search', '');
  const all = inOrder(keptCreatures.value);
  const found = useMemo(
    () => (search.trim() ? searchCards(all, search, all.length).map(({ listing }) => listing) : all),
    [all, search],
  );
  return (
    <>
      <TextField
        label="Search creatures"
        hideLabel
        placeholder="Search creatures"
        value={search}
        onInput={(text) => setSearch(text || undefined)}
      />
      {found.length === 0 ? (
        <p class="hint">No creature has that name.</p>
      ) : (
        <Paged key={search} items={found} step={40} what="creatures" class="roll-list card card-list">
          {({ id, name, hp, armour, source }) => (
            <li key={id} class="row">
              <Button
                look="item"
                id={`card-${id}`}
                class="grow"
                aria-current={id === open || undefined}
                onClick={() => openBestiary(id)}
              >
                <span class="grow">
                  {name}{' '}
                  <span class="hint">
                    {[hp && `${hp} hp`, armour && `AC ${armour}`, source].filter(Boolean).join(' · ')}
                  </span>
                </span>
              </Button>
            </li>
          )}
        </Paged>
      )}
    </>
  );
}

function Imports() {
  const deleted = everyCreature.value.filter((one) => !isKept(one));
  const deletions = [...groupedBy(deleted, ({ deletedAt = 0 }) => deletedAt)].sort(([one], [other]) => other - one);
  return (
    <>
      {keptCreatures.value.length > 0 && (
        <RollList>
          {[...groupedBy(keptCreatures.value, ({ source }) => source)].map(([source, some]) => (
            <li key={source} class="creature-import row">
              <span class="grow">
                {source} <span class="hint">{plural(some.length, 'creature')}</span>
              </span>
              <IconButton label={`Delete all of ${source}`} icon={Trash2} onClick={() => deleteCreatures(some)} />
            </li>
          ))}
        </RollList>
      )}
      {deletions.length > 0 && <h3>Recently deleted</h3>}
      {deletions.length > 0 && (
        <RollList>
          {deletions.map(([at, some]) => {
            const { name, source } = present(some[0]);
            const what = some.length > 1 ? `${name} and ${numeral(some.length - 1)} more` : name;
            return (
              <li key={at} class="creature-import row">
                <span class="grow">
                  {what} <span class="hint">{source}</span>
                </span>
                <Button look="chip" aria-label={`Restore ${what}`} onClick={() => restoreCreatures(some)}>
                  Restore
                </Button>
              </li>
            );
          })}
        </RollList>
      )}
      <p class="hint">
        What you delete can be restored for {DAYS_DELETED_ARE_KEPT} days. Cards and fights keep their copies.
      </p>
    </>
  );
}
