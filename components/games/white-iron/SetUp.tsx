import { Pencil, UserMinus } from 'lucide-preact';
import * as v from 'valibot';
import { CHARACTER } from '../../../engine/games/shared-drafts';
import { readPeople } from '../../../engine/games/white-iron/roster';
import {
  beginningSchema,
  FULL_PARTY,
  FULL_TOWN,
  NEW_TOWN,
  newNpcSchema,
  type Setup,
} from '../../../engine/games/white-iron/setup';
import {
  MAX_CHARACTERS,
  MAX_LEVEL,
  MAX_NPCS,
  MAX_WELL_BEING,
  WELL_BEING,
  wellBeingSchema,
} from '../../../engine/games/white-iron/state';
import { topicOf } from '../../../engine/model/draft';
import { NAME_LIMIT } from '../../../engine/schemas';
import { useDraft, useDraftBook } from '../../game-kit/drafts';
import { SetUpFooter } from '../../game-kit/SetUpFooter';
import type { SetUpProps } from '../../game-kit/screens';
import { Button } from '../../kit/Button';
import { Form } from '../../kit/Form';
import { SheetButton } from '../../kit/Sheet';
import { Stepper } from '../../kit/Stepper';
import { Switch } from '../../kit/Switch';
import { TextField } from '../../kit/TextField';
import './iron.css';
import { listProblem } from './list-problem';
import { NpcSetUp } from './NpcSetUp';
import { SeatedCharacter } from './SetUpBoard';
import { UnderWay } from './UnderWay';
import { UNNAMED_PARTY, UNNAMED_TOWN, useParty } from './use-party';

// The set-up's own schemas trim their texts, which would take a space away as it is typed.
const text = v.optional(v.string());
const { wellBeing, condition, until } = newNpcSchema.entries;
const editsSchema = v.record(
  v.string(),
  v.object({ description: text, tie: text, wish: text, wellBeing, condition, until }),
);
const optionsSchema = v.object({ startingWellBeing: wellBeingSchema, lateBuysNothing: v.boolean() });
const resumedSchema = v.object({ ...beginningSchema.entries, destination: v.string() });

export function SetUp({ start }: SetUpProps<Setup>) {
  const { typed, type, town, characters: formed } = useParty();
  const [edits, setEdits] = useDraft('npc cards', {}, editsSchema);
  const [options, setOptions] = useDraft('options', { startingWellBeing: 1, lateBuysNothing: true }, optionsSchema);
  const [underWay, setUnderWay] = useDraft('under way', false);
  const [resumed, setResumed] = useDraft('beginning', NEW_TOWN, resumedSchema);

  const from = underWay ? resumed : NEW_TOWN;
  const keyOf = (place: number, order: number) => `${formed[place]?.id ?? place} ${formed[place]?.npcs[order]?.name}`;
  const characters = formed.map((character, place) => ({
    ...character,
    npcs: character.npcs.map((npc, order) => ({ ...npc, ...edits[keyOf(place, order)] })),
  }));
  const hosts = characters.filter(({ id }) => id === undefined);

  return (
    <Form onSubmit={() => start(town, { town, level: typed.level, characters, options, from })}>
      <TextField
        label="Town"
        placeholder={UNNAMED_TOWN}
        limit={NAME_LIMIT}
        value={typed.town}
        onInput={(town) => type({ town })}
      />
      <TextField
        label="Player characters"
        rows={2}
        placeholder={hosts.length > 0 ? UNNAMED_PARTY : 'Any who have no seat of their own'}
        problem={characters.length > MAX_CHARACTERS ? FULL_PARTY : listProblem(hosts)}
        value={typed.party}
        onInput={(party) => type({ party })}
      />
      <div class="stack">
        <TextField
          label="Bonded NPCs, three for each character"
          rows={3}
          placeholder={'One a line, or paste a list of names:\nAstrid, my sister, who wants a boat'}
          problem={
            characters.flatMap(({ npcs }) => npcs).length > MAX_NPCS ? FULL_TOWN : listProblem(readPeople(typed.list))
          }
          value={typed.list}
          onInput={(list) => type({ list })}
        />
        {characters.map(({ id, name, npcs }, place) => (
          <div key={id ?? place} class="iron-household">
            <div class="row spread">
              <h3>{name}’s people</h3>
              {id && <Seated person={id} name={name} />}
            </div>
            <div class="iron-npcs">
              {npcs.map((npc, order) => {
                const key = keyOf(place, order);
                return (
                  <NpcSetUp
                    key={order}
                    npc={{ wellBeing: options.startingWellBeing, condition: 'Well', until: from.year, ...npc }}
                    year={from.year}
                    onChange={(edit) => setEdits({ ...edits, [key]: { ...edits[key], ...edit } })}
                  />
                );
              })}
            </div>
          </div>
        ))}
        <p class="hint">Click a card to say more, now or during play.</p>
      </div>
      <div class="iron-numbers">
        The party’s level
        <Stepper
          label="The party’s level"
          value={typed.level}
          min={1}
          max={MAX_LEVEL}
          onChange={(level) => type({ level })}
        />
        <span>
          Well-Being starts at <span class="hint">({WELL_BEING[options.startingWellBeing]})</span>
        </span>
        <Stepper
          label="Starting Well-Being"
          value={options.startingWellBeing}
          max={MAX_WELL_BEING}
          onChange={(startingWellBeing) => setOptions({ ...options, startingWellBeing })}
        />
      </div>
      <Switch
        label="A late party buys no stocks"
        hint="Our ruling: missing the Merchants means no Food, Warmth or Medicine."
        checked={options.lateBuysNothing}
        onChange={(lateBuysNothing) => setOptions({ ...options, lateBuysNothing })}
      />
      <Switch
        label="Already under way"
        hint="Start from any year, week and values."
        checked={underWay}
        onChange={setUnderWay}
      />
      {underWay && <UnderWay from={resumed} onChange={setResumed} />}
      <SetUpFooter>Ride out from {town}</SetUpFooter>
    </Form>
  );
}

/** The host may act for a player who is writing their own character. */
function Seated({ person, name }: { person: string; name: string }) {
  const book = useDraftBook();
  return (
    <SheetButton look="icon" icon={Pencil} label={`Edit ${name}`} title="A player’s character">
      {() => (
        <>
          <SeatedCharacter person={person} />
          <Button look="quiet" icon={UserMinus} onClick={() => book.write(topicOf(CHARACTER, person), undefined)}>
            Remove {name}
          </Button>
        </>
      )}
    </SheetButton>
  );
}
