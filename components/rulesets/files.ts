import { causeOf, ok, type Result, refuse } from '../../engine/result';
import { RULESET_LIMITS, RULESET_TOO_LARGE } from '../../engine/rulesets/format';
import { readText } from '../kit/read-text';

/** By its two keys, at the margin in YAML and anywhere in JSON. One with a slip in it is still meant as a ruleset. */
export function isMeantAsRuleset(text: string): boolean {
  if (/^\s*\{/.test(text)) return /"checks"\s*:\s*\{/.test(text) && /"name"\s*:/.test(text);
  return /^\uFEFF?checks: *(?:[{#]|\r?$)/m.test(text) && /^\uFEFF?name:/m.test(text);
}

/** In UTF-16, a file is twice the size of its text. */
const LARGEST_FILE = 2 * RULESET_LIMITS.bytes + 2;

export async function textOfRuleset(file: File): Promise<Result<string>> {
  if (file.size > LARGEST_FILE) return refuse('too-large', RULESET_TOO_LARGE);
  return readText(file).then(ok, (thrown) => refuse('unreadable', `${file.name} cannot be read: ${causeOf(thrown)}`));
}
