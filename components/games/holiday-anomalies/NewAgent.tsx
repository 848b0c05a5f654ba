import { characterDraftSchema } from '../../../engine/games/holiday-anomalies/drafts';
import { STAT_HINT } from '../../../engine/games/holiday-anomalies/guidance';
import { recruitsOf } from '../../../engine/games/holiday-anomalies/recruits';
import { present } from '../../../engine/values';
import { useDraft } from '../../game-kit/drafts';
import { JoinForm } from '../../game-kit/JoinForm';
import { AgentFields } from './AgentFields';
import type { SharedProps } from './props';

const RECRUIT = 'recruit';

/** Someone who joins in mid-game: from the seat of `me`, or by the host's hand. */
export function NewAgent({ view, play, me, onJoined }: SharedProps & { me?: string; onJoined?(): void }) {
  const [draft, setDraft] = useDraft(RECRUIT, {}, characterDraftSchema);
  const recruit = { ...present(recruitsOf([{ person: '', value: draft }], view.agents)[0]), id: me };
  const join = async () => (await play('join', recruit, { spends: [RECRUIT] })) && onJoined?.();
  return (
    <JoinForm join="Join the team" disabled={view.paused} onJoin={join}>
      <AgentFields
        whose={me ? 'your agent' : `agent ${view.agents.length + 1}`}
        draft={draft}
        recruit={recruit}
        onChange={setDraft}
      />
      <p class="hint">{view.paused ? 'You can join as soon as the dice on the table are settled.' : STAT_HINT}</p>
    </JoinForm>
  );
}
