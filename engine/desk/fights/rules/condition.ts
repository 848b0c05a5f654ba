/** "prone", or "prone 2" for two rounds. */
export function conditionIn(text: string): { kind: 'condition'; name: string; rounds?: number } {
  const [, name = text, rounds] = /^(.*?) (?:for )?(-?[\d.]+)(?: ?r(?:ounds?)?)?$/i.exec(text.trim()) ?? [];
  return { kind: 'condition', name, rounds: rounds === undefined ? undefined : Number(rounds) };
}
