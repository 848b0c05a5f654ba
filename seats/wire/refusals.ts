/**
 * Seconds to add to a wrong clock, tried in turn. strfry, a common relay, takes an event from 60 s behind to 900 s
 * ahead.
 */
export const SKEWS = [0, ...[840, 1680, 2520, 3300, 4100, 7200, 10_800].flatMap((seconds) => [seconds, -seconds])];

/** What a refusal asks of us: to stay away, to slow down, to mend our clock, or only to try later. */
export type Demand = 'leave' | 'slow down' | 'clock' | 'later';

/** By the word for programs with which a relay's reason begins. */
const REFUSALS = new Map<string, [Demand, string]>([
  ['pow', ['leave', 'asks for proof of work']],
  ['blocked', ['leave', 'refuses our messages']],
  ['restricted', ['leave', 'refuses our messages']],
  ['banned', ['leave', 'refuses our messages']],
  ['auth-required', ['leave', 'wants an account']],
  ['rate-limited', ['slow down', 'asks us to slow down']],
]);

/** No word for programs means a wrong time: strfry says `invalid` of it, and khatru `blocked`. */
const OF_TIME = /expired|created_at|creation date|too (old|early|late)|in the (future|past)/i;

export function reasonOf(message: unknown): { demand: Demand; words: string } {
  const said = typeof message === 'string' ? message.slice(0, 120) : '';
  const [code = ''] = said.split(':');
  const [demand, words] =
    ['invalid', 'blocked'].includes(code) && OF_TIME.test(said)
      ? (['clock', 'refuses our messages, perhaps because this device’s clock is wrong'] as const)
      : (REFUSALS.get(code) ?? ['later', 'refuses our messages']);
  return { demand, words: `${words}${said && ` (“${said}”)`}` };
}

/** Neither is a fault of ours or the relay's. khatru says `mute` when nobody was listening. */
export function isHarmless(message: unknown): boolean {
  return typeof message === 'string' && /^(duplicate|mute):/.test(message);
}
