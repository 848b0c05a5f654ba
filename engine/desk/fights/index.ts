import { eventOf } from '../../model/event';
import { foeRecords } from '../../save/sheets';
import { areDistinct } from '../../values';
import { listed } from '../../words';
import { defineTool } from '../contract';
import { blowCommands } from './blow-commands';
import { fightCommands } from './commands';
import { lines } from './lines';
import { stillFighting } from './rules/news';

export const fights = defineTool({
  commands: { ...fightCommands, ...blowCommands },
  records: [foeRecords],
  lines,
  faultIn({ fight }) {
    const { order = [], turn } = fight ?? {};
    const hasTurn = order.length === 0 || order.some(({ id }) => id === turn);
    return areDistinct(order) && hasTurn ? undefined : 'the fight';
  },
  recap: {
    moment(entry) {
      const { part, down = [], left = [] } = eventOf(entry, 'fight') ?? {};
      if (part !== 'start' && part !== 'end') return undefined;
      const fates = [down.length > 0 && `down: ${listed(down)}`, left.length > 0 && `left: ${listed(left)}`];
      return fates.some(Boolean) ? [`(${fates.filter(Boolean).join('; ')})`] : [];
    },
    standing: async (_, { board }, viewer) => stillFighting(board.fight, viewer),
  },
});
