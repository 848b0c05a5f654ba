/** Passes a message on as a bad network would: it may be lost, doubled, late, or sent again long after. */
export function unreliably(chance, pass, tally = {}) {
  const count = (fault) => (tally[fault] = (tally[fault] ?? 0) + 1);
  if (chance() < 0.05) return void count('dropped');
  if (chance() < 0.1) count('reordered') && setTimeout(pass, 400 * chance());
  else pass();
  if (chance() < 0.1) count('doubled') && pass();
  if (chance() < 0.05) count('replayed') && setTimeout(pass, 1000 + 15_000 * chance());
}

/** Why strfry, as it comes, would refuse an ephemeral event when its clock reads `now`. */
export function strfryRefusal(event, now) {
  const second = Math.floor(now / 1000);
  if (event.created_at < second - 60) return 'invalid: ephemeral event expired';
  if (event.created_at > second + 900) return 'invalid: created_at too late';
  const size = Buffer.byteLength(JSON.stringify(event));
  return size > 65_536 ? `invalid: event too large: ${size}` : undefined;
}
