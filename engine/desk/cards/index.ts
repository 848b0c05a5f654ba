import { maySee } from '../../model/audience';
import { linkIn } from '../../notebook/markdown';
import { cardRecords, readLegibleCards, readOpenThreads } from '../../save/cards';
import { BRACKETS } from '../../tables/references';
import { defineTool } from '../contract';
import { cardCommands } from './commands';

export const cards = defineTool({
  commands: cardCommands,
  records: [cardRecords],
  async tablesNamed(reader, campaign) {
    const texts = (await readLegibleCards(reader, campaign)).map(({ known, secret }) => `${known}\n${secret}`);
    return texts.flatMap((text) => [...text.matchAll(BRACKETS)].map(([, inside = '']) => linkIn(inside).target));
  },
  recap: {
    async standing(reader, { id }, viewer) {
      const threads = (await readOpenThreads(reader, id)).filter((thread) => maySee(viewer, thread));
      return { label: 'Open threads', items: threads.map(({ name }) => name) };
    },
  },
});
