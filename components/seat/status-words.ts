import { hostOf } from '../../engine/model/relays';
import type { GuestView } from '../../seats/guest/view';

export interface StatusWords {
  headline: string;
  advice?: string;
  /** What each relay does wrong. */
  causes?: string[];
  /** It is likely to be gone in moments, so it must not move the controls that are under a player's thumb. */
  isPassing?: boolean;
}

export function versionWords(pageIsOlder: boolean): StatusWords {
  return {
    headline: `This page is ${pageIsOlder ? 'older' : 'newer'} than the host’s Sidetable.`,
    advice: 'Ask the host for the invitation as a file, which always fits.',
  };
}

/** Only what has been observed. Nothing, when all is well. */
export function statusWords({
  status,
  relays,
  table,
  slow,
  slowed,

  handedOver,
  newerHost,
}: GuestView & { newerHost: boolean }): StatusWords | undefined {
  const causes = relays.flatMap((relay) => (relay.problem ? `${hostOf(relay)} ${relay.problem}.` : []));
  const held = slowed && {
    headline: 'Play is slowed.',
    advice: `${causes.length > 0 ? 'Messages' : 'The host’s relay has asked them to slow down, so messages'} wait their turn, and none is lost. The host can add another relay.`,
    causes,
  };
  switch (status) {
    case 'reconnecting':
      return held || { headline: 'Reconnecting…', advice: 'This page is catching up with the table.', isPassing: true };
    case 'joining':
      return (
        held || {
          headline: 'Joining…',
          advice: relays.some(({ connected }) => connected) ? 'Calling the host.' : 'Calling the relays.',
          isPassing: true,
        }
      );
    case 'offline':
      return relays.every(({ retired }) => retired)
        ? {
            headline: 'No relay will carry this table.',
            advice: 'Ask the host to add another, and for the new link.',
            causes,
          }
        : { headline: 'No relay answers.', advice: 'Check your connection. This page keeps trying.', causes };
    case 'away':
      return {
        headline: 'The host is away.',
        advice: `${table ? 'Their Sidetable does not answer' : 'Their table may not be open, or this invitation may be out of date'}. This page joins when they are back.`,
        causes,
      };
    case 'closed':
      return { headline: 'The table is closed.', advice: 'This page joins again when the host opens it.' };
    case 'removed':
      return handedOver
        ? {
            headline: 'The host has given your seat to another device.',
            advice: 'If that is not yours, tell the host, and ask to join again.',
          }
        : { headline: 'The host has removed this seat.' };
    case 'replaced':
      return { headline: 'This invitation has been replaced.', advice: 'Ask the host for the new one.' };
    case 'other-protocol':
      return versionWords(newerHost);
    default:
      if (held) return held;
      if (slow)
        return { headline: 'Still sending…', advice: 'The host has not confirmed that yet.', causes, isPassing: true };
      return newerHost ? versionWords(true) : undefined;
  }
}
