import { X } from 'lucide-preact';
import type { CharacterDraft } from '../../../engine/games/holiday-anomalies/drafts';
import { characterDraftSchema } from '../../../engine/games/holiday-anomalies/drafts';
import { STAT_HINT } from '../../../engine/games/holiday-anomalies/guidance';
import { recruitsOf } from '../../../engine/games/holiday-anomalies/recruits';
import { MAX_AGENTS, type Setup } from '../../../engine/games/holiday-anomalies/setup';
import { CHARACTER } from '../../../engine/games/shared-drafts';
import { topicOf } from '../../../engine/model/draft';
import { useDraftBook, useDraftsOf } from '../../game-kit/drafts';
import { newPerson } from '../../game-kit/new-person';
import { SetUpFooter } from '../../game-kit/SetUpFooter';
import type { SetUpProps } from '../../game-kit/screens';
import { IconButton } from '../../kit/Button';
import { Form } from '../../kit/Form';
import { AgentFields } from './AgentFields';
import { MissionFields } from './MissionFields';
import { useMission } from './use-mission';

/** They are no drafts until the host touches one, so that they give way to agents whom players make. */
const STAND_INS = ['1', '2'].map((person) => ({ person, value: {} as CharacterDraft }));

export function SetUp({ start }: SetUpProps<Setup>) {
  const book = useDraftBook();
  const made = useDraftsOf(CHARACTER, characterDraftSchema);
  const mission = useMission(1);
  const rows = made.length > 0 ? made : STAND_INS;
  const agents = recruitsOf(rows);
  const write = (person: string, draft: CharacterDraft | undefined) => {
    if (made.length === 0) for (const row of STAND_INS) book.write(topicOf(CHARACTER, row.person), row.value);
    book.write(topicOf(CHARACTER, person), draft);
  };
  const begin = () => {
    const brief = mission.finished('Case no. 1');
    return start(brief.title, { mission: brief, agents });
  };
  return (
    <Form onSubmit={begin}>
      <MissionFields mission={mission} />
      <div>
        <h2>The team</h2>
        <p class="hint">{STAT_HINT}</p>
      </div>
      {agents.map((recruit, place) => {
        const draft = rows[place]?.value ?? {};
        return (
          <fieldset class="card stack" key={recruit.id} aria-label={`Agent ${place + 1}`}>
            <div class="row">
              <h3 class="grow">Agent {place + 1}</h3>
              {draft.ready && <span class="good">Ready</span>}
              <IconButton
                label={`Remove agent ${place + 1}`}
                icon={X}
                disabled={agents.length === 1}
                onClick={() => write(recruit.id, undefined)}
              />
            </div>
            <AgentFields
              whose={`agent ${place + 1}`}
              draft={draft}
              recruit={recruit}
              onChange={(changed) => write(recruit.id, changed)}
            />
          </fieldset>
        );
      })}
      <SetUpFooter
        add={{ label: 'Add agent', disabled: agents.length >= MAX_AGENTS, onClick: () => write(newPerson(), {}) }}
      >
        Start the mission
      </SetUpFooter>
    </Form>
  );
}
