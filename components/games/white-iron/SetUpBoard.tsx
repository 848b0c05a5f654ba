import { CHARACTER } from '../../../engine/games/shared-drafts';
import { characterDraftSchema } from '../../../engine/games/white-iron/drafts';
import { paragraphOf } from '../../../engine/games/white-iron/roster';
import { topicOf } from '../../../engine/model/draft';
import { useDraft } from '../../game-kit/drafts';
import { BLANK_CHARACTER, CharacterFields } from './CharacterForm';
import './iron.css';
import './town.css';
import { useParty } from './use-party';

export function SetUpBoard() {
  return <TownSoFar />;
}

function TownSoFar({ but }: { but?: string }) {
  const { town, typed, characters } = useParty();
  return (
    <div class="iron-centrepiece">
      <div class="iron-heading spread">
        <h2 class="display accent">{town}</h2>
        <span class="iron-note">A party of level {typed.level}</span>
      </div>
      {characters
        .filter(({ id }) => but === undefined || id !== but)
        .map(({ name, npcs }, place) => (
          <div key={place} class="iron-household">
            <h3>{name}’s people</h3>
            <ul class="iron-npcs">
              {npcs.map((npc, order) => (
                <li key={order} class="iron-npc">
                  <span class="display">{npc.name}</span>
                  <span class="iron-npc-line iron-npc-wish">{paragraphOf(npc)}</span>
                </li>
              ))}
            </ul>
          </div>
        ))}
    </div>
  );
}

/** One player's character, for their seat or for the host. */
export function SeatedCharacter({ person }: { person: string }) {
  const [draft, setDraft] = useDraft(topicOf(CHARACTER, person), BLANK_CHARACTER, characterDraftSchema);
  const formed = useParty().characters.find(({ id }) => id === person);
  return <CharacterFields draft={draft} formed={formed} onChange={setDraft} />;
}

export function SeatSetUp({ me }: { me: string }) {
  return (
    <>
      <SeatedCharacter person={me} />
      <p class="hint">The table sees this as you type.</p>
      <TownSoFar but={me} />
    </>
  );
}
