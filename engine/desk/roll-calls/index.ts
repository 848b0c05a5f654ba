import { defineTool } from '../contract';
import { lines } from './lines';

/** Its commands replace entries, which takes the runner, so they lie in `engine/commands/roll-calls.ts`. */
export const rollCalls = defineTool({ commands: {}, lines });
