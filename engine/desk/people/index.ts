import { areDistinct } from '../../values';
import { defineTool } from '../contract';
import { peopleCommands } from './commands';

export const people = defineTool({
  commands: peopleCommands,
  faultIn: ({ people }) => (areDistinct(people) ? undefined : 'the people'),
});
