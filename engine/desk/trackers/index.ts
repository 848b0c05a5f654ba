import { maySee } from '../../model/audience';
import { faultOf, reading } from '../../model/tracker';
import { areDistinct } from '../../values';
import { defineTool } from '../contract';
import { trackerCommands } from './commands';
import { lines } from './lines';

export const trackers = defineTool({
  commands: trackerCommands,
  lines,
  faultIn: ({ trackers }) => (trackers.some(faultOf) || !areDistinct(trackers) ? 'the clocks and counters' : undefined),
  recap: {
    async standing(_, { board }, viewer) {
      const clocks = board.trackers.filter((tracker) => tracker.kind === 'clock' && maySee(viewer, tracker));
      return { label: 'Clocks', items: clocks.map((clock) => `${clock.name} ${reading(clock)}`) };
    },
  },
});
