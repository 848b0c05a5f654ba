import { characterDraftSchema, MISSION, missionDraftSchema } from '../../../engine/games/holiday-anomalies/drafts';
import { STAT_HINT } from '../../../engine/games/holiday-anomalies/guidance';
import { recruitsOf } from '../../../engine/games/holiday-anomalies/recruits';
import { STATS } from '../../../engine/games/holiday-anomalies/setup';
import { CHARACTER } from '../../../engine/games/shared-drafts';
import { topicOf } from '../../../engine/model/draft';
import { signed } from '../../../engine/words';
import { useDraft, useDraftsOf } from '../../game-kit/drafts';
import { Toggle } from '../../kit/Chips';
import { AgentFields } from './AgentFields';
import { Briefing } from './Briefing';
import { Roster } from './Roster';
import { Town } from './Town';

function MissionSoFar() {
  const [mission] = useDraft(MISSION, {}, missionDraftSchema);
  return (
    <div class="holiday-board">
      <Town strangeness={0} />
      <div class="holiday-foot">
        <h2>{mission.title || 'A mission is on its way'}</h2>
      </div>
      <Briefing mission={mission} />
    </div>
  );
}

function TeamSoFar() {
  const made = useDraftsOf(CHARACTER, characterDraftSchema);
  if (made.length === 0) return <p>Each agent needs a name, a holiday goal, and a best stat. {STAT_HINT}</p>;
  return (
    <Roster
      rows={recruitsOf(made).map(({ id, name, goal, stats }, place) => ({
        id,
        name,
        goal,
        note: made[place]?.value.ready ? 'ready' : undefined,
        cells: STATS.map((stat) => ({ value: signed(stats[stat]) })),
      }))}
    />
  );
}

export function SetUpBoard() {
  return (
    <div class="stack">
      <MissionSoFar />
      <TeamSoFar />
    </div>
  );
}

export function SeatSetUp({ me }: { me: string }) {
  const [draft, setDraft] = useDraft(topicOf(CHARACTER, me), {}, characterDraftSchema);
  const made = useDraftsOf(CHARACTER, characterDraftSchema);
  const all = made.some(({ person }) => person === me) ? made : [...made, { person: me, value: draft }];
  const recruit = recruitsOf(all).find(({ id }) => id === me);
  if (!recruit) return null;
  return (
    <div class="holiday-seat">
      <section class="card stack" aria-label="Your agent">
        <h2>Make your agent</h2>
        <p class="hint">
          You clean up holiday magic gone wrong. When you act for your goal, you may swap your dice around.
        </p>
        <AgentFields whose="your agent" draft={draft} recruit={recruit} onChange={setDraft} />
        <p class="hint">{STAT_HINT}</p>
        <Toggle
          checked={draft.ready === true}
          onChange={(ready) => setDraft({ ...draft, stats: recruit.stats, ready })}
        >
          I’m ready
        </Toggle>
        {draft.ready && <p role="status">The GM starts the mission when the team is ready.</p>}
      </section>
      <SetUpBoard />
    </div>
  );
}
