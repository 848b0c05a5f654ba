import * as v from 'valibot';
import { readCardList } from '../desk/cards/boxes';
import { putCards, requireCard } from '../desk/cards/commands';
import { followCard } from '../desk/people/names';
import { cardOfResult } from '../improvising/lines';
import { isPublic, isSecret } from '../model/audience';
import { CARD_TEXTS, type Card, cardId, renamed } from '../model/card';
import { merged } from '../model/edit';
import type { Entry } from '../model/entry';
import { stands } from '../model/entry';
import { eventOf } from '../model/event';
import { GENRES, genreFolder } from '../model/genre';
import { Refusal } from '../result';
import { whole } from '../schemas';
import { rollLine } from './ask-folder';
import { campaignCommand } from './runner/campaign-command';
import type { OpenCampaign } from './runner/open-campaign';
import { takeStep } from './runner/steps';
import { TableRolls } from './table-rolls';

const entry = whole(0, Number.MAX_SAFE_INTEGER);
const TRIES = 4;

/** A result as it stands now, so that two quick presses on two of its lines both count. */
async function requireResult(campaign: OpenCampaign, number: number) {
  let result = await campaign.entry(number);
  while ((result.marks.replacedBy ?? -1) > result.number) result = await campaign.entry(result.marks.replacedBy ?? -1);
  if (result.again?.kind !== 'folder') throw new Refusal('no-lines', 'That entry is not the result of a folder.');
  if (!stands(result)) throw new Refusal('taken-back', 'That result has been taken back.');
  return { result, folder: result.again.folder, only: result.again.only };
}

/** A kept result stays kept. Its card takes the new line, unless the GM has changed that or the players know of it. */
async function followReroll(campaign: OpenCampaign, folder: string, result: Entry, rerolled: Entry): Promise<void> {
  const kept = (await readCardList(campaign.transaction, campaign.head.id)).find(({ from }) => from === result.number);
  if (!kept) return;
  const card = await requireCard(campaign, kept.id);
  const edit = { was: cardOfResult(folder, result), change: cardOfResult(folder, rerolled) };
  const { value, clashes } = merged<Card>(card, edit, CARD_TEXTS);
  const after =
    clashes.length > 0 || isPublic(card) || card.to ? card : renamed({ ...value, name: card.name }, value.name);
  followCard(campaign.head.board, card, after);
  await putCards(campaign, { [card.id]: { ...after, from: rerolled.number } });
}

export const improvisingCommands = {
  setGenre: campaignCommand(v.object({ genre: v.picklist(GENRES) }), async ({ genre }, { head }) => {
    const [from, to] = [`${genreFolder(head.genre)}/`, `${genreFolder(genre)}/`];
    for (const { ask } of head.pins ?? []) if (ask.kind === 'folder') ask.folder = ask.folder.replace(from, to);
    head.genre = genre;
  }),

  /** Without a `row`, it is the outcome that is rolled again. The new result takes the old one's place. */
  rerollLine: campaignCommand(
    v.object({ entry, row: v.optional(whole(0, 100)) }),
    async (input, campaign, { bundled }) => {
      const { result, folder, only } = await requireResult(campaign, input.entry);
      const { title, outcome, rows = [], again, audience } = result;
      const sources = eventOf(result, 'tables')?.sources ?? [];
      campaign.secret = isSecret(audience);
      const rolls = new TableRolls(campaign, bundled);
      const tables = await rolls.collection.inFolder(folder, only);
      const old = input.row === undefined ? undefined : rows[input.row];
      const inPlace = tables[input.row === undefined ? 0 : input.row + Number(outcome !== undefined)];
      const table = old
        ? [inPlace, ...tables].find((one) => one?.name === sources[rows.indexOf(old)])
        : input.row === undefined && outcome && inPlace;
      if (!table) throw new Refusal('unknown-table', 'That line’s table is no longer in its folder.');
      let line = await rollLine(rolls, table.id);
      for (let tries = 1; tries < TRIES && !rolls.drew && line.text === (old?.text ?? outcome); tries++) {
        line = await rollLine(rolls, table.id);
      }
      const lines = old
        ? { outcome, rows: rows.map((row) => (row === old ? line : row)) }
        : { outcome: line.text, rows };
      const credit = result.credit?.includes(rolls.credit ?? '')
        ? result.credit
        : [result.credit, rolls.credit].join(' ').trim();
      await takeStep(campaign, async (board) => {
        const changes = rolls.keepDraws(board);
        const rerolled = await campaign.add({
          kind: result.kind,
          audience,
          again,
          title,
          ...lines,
          changes,
          credit: credit || undefined,
          event: { type: 'tables', step: true, sources },
        });
        await followReroll(campaign, folder, result, rerolled);
        return [result.number];
      });
    },
  ),

  /** A result is kept once, however often it is asked. */
  keepResult: campaignCommand(v.object({ entry }), async (input, campaign) => {
    const { result, folder } = await requireResult(campaign, input.entry);
    if ((await readCardList(campaign.transaction, campaign.head.id)).some(({ from }) => from === result.number)) return;
    const card = { ...cardOfResult(folder, result), id: cardId(campaign.head.journal.count), from: result.number };
    await putCards(campaign, { [card.id]: card }, { title: `New ${card.kind}: ${card.name}` });
    await takeStep(campaign);
  }),
};
