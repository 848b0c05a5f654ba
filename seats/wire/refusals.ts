/**
 * Seconds to add to a wrong clock, tried in turn. strfry, a common relay, takes an event from 60 s behind to 900 s
 * ahead.
 */
export const SKEWS = [0, ...[840, 1680, 2520, 3300, 4100, 7200, 10_800].flatMap((seconds) => [seconds, -seconds])];

const REFUSALS: Record<string, string> = {
  'rate-limited': 'asks us to slow down',
  'auth-required': 'wants an account',
  invalid: 'refuses our messages, perhaps because this device’s clock is wrong',
};

/** A relay's reason begins with a word for programs, and a colon. */
export function reasonOf(message: unknown): { code: string; words: string } {
  const said = typeof message === 'string' ? message.slice(0, 120) : '';
  const [code = ''] = said.split(':');
  const words = Object.hasOwn(REFUSALS, code) ? REFUSALS[code] : 'refuses our messages';
  return { code, words: `${words}${said && ` (“${said}”)`}` };
}
