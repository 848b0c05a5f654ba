import { isSecretValue, withoutSecrets } from '../maybe-secret';
import { guidanceOf } from './guidance';
import { untitledMission } from './mission';
import { GADGET_ODDS } from './roll';
import type { State } from './state';
import { failedInventionOf } from './team';
import { belongings, playersView } from './views';

export function view(state: State) {
  const all = playersView(state);
  const { mission, record, paused, showdown, meter } = all;
  const open = playersView(withoutSecrets(state));
  // The GM's screen may be shared, so its story is told from what the players know.
  const guidance = guidanceOf(open);
  const unfinished = record && (record.high || !record.contained) && mission.anomaly;
  const named = state.legacies.filter(({ kind }) => kind === 'Returning anomaly');
  return {
    ...all,
    ...belongings(state, () => true),
    lastRolls: open.lastRolls,
    guidance,
    advice: guidance.line,
    secretCause: state.mission.known ? undefined : (state.mission.cause ?? ''),
    secretDice: isSecretValue(state.lastAction),
    canCalm: !paused && !showdown && (meter?.chaos ?? 0) > 0,
    gadgetOdds: GADGET_ODDS,
    failedInvention: paused ? undefined : failedInventionOf(state),
    secretInvention: isSecretValue(state.failedInvention),
    nextMission: untitledMission(state),
    /** What could come back as the next mission. */
    returning: [
      ...(unfinished
        ? [{ name: mission.title, secret: undefined, anomaly: unfinished, holiday: mission.holiday }]
        : []),
      ...named.map(({ name, secret }) => ({
        name,
        secret,
        anomaly: `${name} is back, and has been practising.`,
        holiday: undefined,
      })),
    ],
  };
}
