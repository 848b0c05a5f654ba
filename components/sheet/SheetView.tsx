import { Moon, Pencil, Plus, Settings2, Undo2 } from 'lucide-preact';
import type { ComponentChildren, RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { restsOf } from '../../engine/rulesets/lookup';
import { NAME_LIMIT } from '../../engine/schemas';
import { type Character, fieldById } from '../../engine/sheets/character';
import { refills } from '../../engine/sheets/edits';
import { movesOf } from '../../engine/sheets/moves';
import { plainOptions } from '../../engine/values';
import { useDraft } from '../game-kit/drafts';
import { Button, IconButton } from '../kit/Button';
import { Chips } from '../kit/Chips';
import { SheetButton } from '../kit/Sheet';
import { Switch } from '../kit/Switch';
import { AddRow } from './AddRow';
import type { Drawing, SheetAccess } from './access';
import { FieldEditor } from './FieldEditor';
import { FieldGroup } from './Fields';
import { Moves } from './Moves';
import { AddFields } from './TypedFields';
import { useEdits } from './use-edits';
import { sheetTopic, Words } from './Words';
import './character.css';

const IN_REACH = 8000;

interface SheetViewProps {
  access: SheetAccess;
  /** Draws the name, for a page whose own heading does not have it. */
  heading?: boolean;
  /** Beside the kind, such as "NPC". */
  standing?: string;
  /** In words, the change that a seat can take back. */
  takeBack?: string;
  /** In the room that its bar has without a heading. */
  lead?: ComponentChildren;
  /** More for its Options. */
  moreOptions?: ComponentChildren;
  /** More groups, under its own. */
  children?: ComponentChildren;
}

/** A character's whole sheet. It is as tall as it needs, and has columns where it is wide. */
export function SheetView({ heading, standing, takeBack, lead, moreOptions, children, ...props }: SheetViewProps) {
  const access = useEdits(props.access);
  const { send, roller } = access;
  const { id: person = '', name = '', character } = roller;
  const [isEditing, setEditing] = useDraft(sheetTopic(person, 'editing'), false);
  const [corrected, setCorrected] = useState<string>();
  const [addedTo, setAddedTo] = useState<string>();
  const pressed = useRef<Element>(null);
  const drawing: Drawing = {
    access,
    isEditing,
    correct: ({ id }) => setCorrected(id),
    addRow: ({ id }) => setAddedTo(id),
  };
  const field = fieldById(character, corrected);
  const about = [character.sheet.kind, standing].filter(Boolean).join(' · ');
  const isEmpty = character.groups.length === 0;
  // The moves would lie out of reach under a long sheet, so the two take turns.
  const takeTurns = !isEmpty && movesOf(character).length > 0;
  const [wantsMoves, setWantsMoves] = useDraft(sheetTopic(person, 'moves'), false);
  const showsMoves = takeTurns && wantsMoves;
  return (
    <section
      class="character"
      aria-label={`${name}’s sheet`}
      onPointerDown={({ target }) => {
        pressed.current = target as Element;
      }}
    >
      <div class="row character-bar">
        <div class="grow character-name">
          {heading && <h2>{name}</h2>}
          {lead || (about && <p class="hint">{about}</p>)}
        </div>
        {takeTurns && (
          <Chips
            label="Show"
            reads
            options={[
              { value: false, label: 'Sheet' },
              { value: true, label: 'Moves' },
            ]}
            value={showsMoves}
            onChange={(wants) => setWantsMoves(wants || undefined)}
          />
        )}

        {!isEmpty && (
          <IconButton
            label="Edit"
            icon={Pencil}
            aria-pressed={isEditing}
            onClick={() => {
              setWantsMoves(undefined);
              setEditing(!isEditing || undefined);
            }}
          />
        )}
        <SheetButton look="icon" icon={Settings2} label={`Options for ${name}`} title={name}>
          {() => (
            <>
              <Options access={access} />
              {moreOptions}
            </>
          )}
        </SheetButton>
      </div>
      {(showsMoves || (isEmpty && !character.sheet.plain)) && <Moves access={access} />}
      <div class="character-groups" hidden={showsMoves}>
        {character.groups.map((group) => (
          <FieldGroup key={group.name} group={group} drawing={drawing} />
        ))}
        {isEmpty && (
          <div class="sheet-group">
            <p class="hint">
              Type or paste what this character has. Each line becomes a stat, a meter, a roll or text.
            </p>
            <AddFields access={access} />
          </div>
        )}
        {children}
      </div>
      {/* A new NPC needs its fields before any move. */}
      {isEmpty && character.sheet.plain && <Moves access={access} />}
      <div class="row wrap">
        {restsFor(character).map((rest) => (
          <Button key={rest} look="chip" icon={Moon} onClick={() => send('rest', { name: rest, people: [person] })}>
            {rest}
          </Button>
        ))}
        {!isEmpty && (
          <SheetButton look="chip" icon={Plus} label="Add fields">
            {(close) => <AddFields access={access} first onDone={close} />}
          </SheetButton>
        )}
      </div>
      {takeBack && (
        <TakeBack key={takeBack} change={takeBack} pressed={pressed} onClick={() => send('takeBack', { person })} />
      )}
      {field && <FieldEditor access={access} field={field} onClose={() => setCorrected(undefined)} />}
      {addedTo && <AddRow access={access} list={addedTo} onClose={() => setAddedTo(undefined)} />}
    </section>
  );
}

interface TakeBackProps {
  change: string;
  /** What was last pressed on the sheet. */
  pressed: RefObject<Element | null>;
  onClick(): unknown;
}

/** It floats in reach for a while, but never over what was just pressed, where it would take the next press. */
function TakeBack({ change, pressed, onClick }: TakeBackProps) {
  const place = useRef<HTMLDivElement>(null);
  const [floats, setFloats] = useState(true);
  useLayoutEffect(() => {
    const own = place.current?.getBoundingClientRect();
    const other = pressed.current?.closest('button')?.getBoundingClientRect();
    if (own && other && own.top < other.bottom && other.top < own.bottom) setFloats(false);
    const timer = setTimeout(() => setFloats(false), IN_REACH);
    return () => clearTimeout(timer);
  }, []);
  return (
    <div ref={place} class={floats ? 'take-back take-back-in-reach' : 'take-back'}>
      <Button look="chip" icon={Undo2} onClick={onClick}>
        <span class="truncate">Take back: {change}</span>
      </Button>
    </div>
  );
}

/** Those that refill anything on this sheet. */
const restsFor = (character: Character) =>
  restsOf(character.ruleset).filter((rest) => refills(character, rest).length > 0);

function Options({ access: { roller, send } }: { access: SheetAccess }) {
  const { id = '', name = '', character } = roller;
  const { ruleset, sheet } = character;
  const kinds = Object.entries(ruleset.kinds ?? {});
  const isShared = Boolean(kinds.find(([kind]) => kind === sheet.kind)?.[1].shared);
  const alike = kinds.filter(([, { shared = false }]) => shared === isShared).map(([kind]) => kind);
  return (
    <>
      <div class="text-field">
        <span class="caption" aria-hidden>
          Name
        </span>
        <Words
          class="input"
          topic={sheetTopic(id, 'name')}
          label="Name"
          words={name}
          limit={NAME_LIMIT}
          save={async (text, was) => (await send('renamePerson', { id, name: text, was })).ok}
        />
      </div>
      {alike.length > 0 && (
        <Chips
          label="Kind"
          showLabel
          options={[{ value: undefined, label: 'None' }, ...plainOptions(alike)]}
          value={sheet.kind}
          onChange={(kind) => send('setKind', { person: id, kind })}
        />
      )}
      {ruleset.sheet && !isShared && (
        <Switch
          label={`Has the fields of ${ruleset.name}`}
          hint="What has been written on the sheet stays either way."
          checked={!sheet.plain}
          onChange={(has) => send('setKind', { person: id, kind: sheet.kind, plain: !has })}
        />
      )}
    </>
  );
}
