import { isSecret } from '../../../model/audience';
import type { Card } from '../../../model/card';

/** A card as a line of a roster: its name with the numbers that its text gives. The name of a secret card stays secret. */
export function rosterLineOf({ name, known, secret, audience }: Card): string {
  const text = `${secret}\n${known}`.replaceAll('*', '');
  const hp = /\b(?:hp|hit points):? ?(\d+)(?!d)|\b(\d+) ?(?:hp|hit points)\b/i.exec(text);
  const initiative = /\binit(?:iative)?:? ?(\d*d\d+(?:[+-]\d+)?|[+-]?\d+)/i.exec(text)?.[1]?.replace(/^[+-]/, 'd20$&');
  const called = /^[\p{L} '’-]+$/u.test(name) ? name : `"${name.split(/[,;]/)[0]?.replace(/["“”]/g, '')}"`;
  return [called, initiative, hp && `hp${hp[1] ?? hp[2]}`, isSecret(audience) && 'hidden'].filter(Boolean).join(' ');
}
