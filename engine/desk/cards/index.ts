import { targetOf } from '../../markdown/links';
import { maySee } from '../../model/audience';
import { BRACKETS } from '../../tables/references';
import { defineTool } from '../contract';
import { readLegibleCards, readOpenThreads } from './boxes';
import { cardCommands } from './commands';
import { deletedNotes } from './deleted';
import { lines } from './lines';
import { cardRecords } from './records';
import { showingCommands } from './showing-commands';

export const cards = defineTool({
  commands: { ...cardCommands, ...showingCommands },
  lines,
  records: [cardRecords, deletedNotes],
  async tablesNamed(reader, campaign) {
    const texts = (await readLegibleCards(reader, campaign)).map(({ known, secret }) => `${known}\n${secret}`);
    return texts.flatMap((text) => [...text.matchAll(BRACKETS)].map(([, inside = '']) => targetOf(inside)));
  },
  recap: {
    async standing(reader, { id }, viewer) {
      const threads = (await readOpenThreads(reader, id)).filter((thread) => maySee(viewer, thread));
      return { label: 'Open threads', items: threads.map(({ name }) => name) };
    },
  },
});
