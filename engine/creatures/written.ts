import { asOpening, asText } from '../markdown/escape';
import { capitalised, signed } from '../words';
import { ABILITIES, type Ability, type Part, unshouted } from './parts';

function tableOf(given: readonly Ability[]): string {
  const abilities = given.toSorted((one, other) => ABILITIES.indexOf(one.name) - ABILITIES.indexOf(other.name));
  const row = (cells: string[]) => `| ${cells.join(' | ')} |`;
  const cell = ({ score, modifier }: Ability) =>
    score === undefined ? signed(modifier) : `${score} (${signed(modifier)})`;
  const saves = abilities.flatMap(({ name, modifier, save = modifier }) =>
    save === modifier ? [] : `${name} ${signed(save)}`,
  );
  const table = [abilities.map(({ name }) => name), abilities.map(() => ':-:'), abilities.map(cell)]
    .map(row)
    .join('\n');
  return saves.length > 0 ? `${table}\n\n**Saving Throws** ${saves.join(', ')}` : table;
}

const LEAD_IN =
  /\b(?:(?:Melee or Ranged|Melee|Ranged) (?:Weapon |Spell )?Attack(?: Roll)?|\w{6,12} Saving Throw|Hit or Miss|Hit|Failure or Success|Failure|Success|Trigger|Response):(?= )/g;

function markdownOf(part: Part, stop: string): string {
  switch (part.type) {
    case 'kind':
      return part.text && `*${asText(capitalised(unshouted(part.text.replace(/,$/, ''))))}*`;
    case 'heading':
      return `### ${asText(unshouted(part.text))}`;
    case 'label':
      return `**${asText(part.name.length > 2 ? capitalised(unshouted(part.name)) : part.name.toUpperCase())}** ${asText(part.text)}`.trim();
    case 'entry':
      return `**${asText(part.name)}${stop}** ${asText(part.text).replace(LEAD_IN, '*$&*')}`.trim();
    case 'abilities':
      return part.abilities.length > 0 ? tableOf(part.abilities) : '';
    case 'words':
      return asOpening(part.text).replace(/^[\p{Lu}\d][\w /()-]{1,30}:(?= )/u, '**$&**');
    case 'cairn':
      return '';
  }
}

/** A stat block as Markdown, in which the source's words stay words. */
export function writtenOut(parts: readonly Part[], isPathfinder: boolean): string {
  const shown = parts
    .filter(({ unshown }) => !unshown)
    .map((part) => ({ type: part.type, text: markdownOf(part, isPathfinder ? '' : '.') }))
    .filter(({ text }) => text);
  const gapAt = (at: number) => (shown[at]?.type === 'label' && shown[at - 1]?.type === 'label' ? '\n' : '\n\n');
  return shown.map(({ text }, at) => (at > 0 ? gapAt(at) : '') + text).join('');
}
