import { nameOfFolder, tellLines } from '../improvising/lines';
import type { Ask } from '../model/ask';
import type { Row } from '../model/entry';
import { Refusal } from '../result';
import type { Bundled } from '../save/collection';
import { MOST_IN_FOLDER } from '../tables/listing';
import { capitalised, listed } from '../words';
import { type Tell, tellRolls } from './ask-table';
import type { OpenCampaign } from './runner/open-campaign';
import { requireTable, TableRolls } from './table-rolls';

export async function rollLine(rolls: TableRolls, id: string): Promise<Row> {
  const table = await requireTable(rolls.collection, id);
  const { texts, further } = await rolls.on(table);
  const own = texts.map((text) => text.replaceAll('\n', table.eachColumn ? ' ' : ', '));
  const text = [...own, ...further.map(({ label, text }) => `${label}: ${text}`)].filter(Boolean).join('; ');
  return { label: table.name, text: capitalised(text) || 'An empty row' };
}

/** One result, with a line for each table that lies directly in the folder. */
export async function askFolder(
  { folder, question, only }: Extract<Ask, { kind: 'folder' }>,
  campaign: OpenCampaign,
  bundled: Bundled,
  tell: Tell,
): Promise<unknown> {
  const rolls = new TableRolls(campaign, bundled);
  const tables = await rolls.collection.inFolder(folder, only);
  if (only && tables.length < only.length)
    throw new Refusal('unknown-table', 'One of those tables has been moved or deleted.');
  if (tables.length === 0) throw new Refusal('unknown-folder', 'That folder has been moved, or holds no tables now.');
  if (tables.length > MOST_IN_FOLDER) {
    throw new Refusal('folder-too-large', `A folder is rolled with ${MOST_IN_FOLDER} tables at most. Move some out.`);
  }
  const lines: Row[] = [];
  for (const { id } of tables) lines.push(await rollLine(rolls, id));
  const told = tellLines(folder, lines, tables);
  const title = only ? listed(tables.map(({ name }) => name)) : nameOfFolder(folder);
  return tellRolls(campaign, rolls, { title: question || title, ...told }, tell);
}
