const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

/** "just now", "3 hours ago" or "6 days ago". A time that this clock has not reached is given as a date. */
export function ageOf(at: number): string {
  const age = Date.now() - at;
  if (Math.abs(age) < MINUTE) return 'just now';
  if (age < 0 || age > 60 * DAY) return `on ${new Date(at).toLocaleDateString('en-GB', { dateStyle: 'long' })}`;
  const words = new Intl.RelativeTimeFormat('en');
  if (age < HOUR) return words.format(-Math.floor(age / MINUTE), 'minute');
  return age < DAY ? words.format(-Math.floor(age / HOUR), 'hour') : words.format(-Math.round(age / DAY), 'day');
}
