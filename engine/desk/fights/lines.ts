import type { LineContext, Lines, Reading, SlashCommand, Suggestion } from '../../prompt/suggestion';
import { findCombatants } from './find-combatants';
import { readJoining } from './joining-lines';
import { runningFight } from './rules/apply';
import { passTurn } from './rules/order';
import { projectFight } from './rules/projected';
import { rehearse } from './rules/rehearse';
import { whoseTurn } from './rules/turns';

export const lines: Lines = {
  heading: 'Fights',
  commands: [
    { example: '/fight Ogre hp59, Bandit x3', does: 'Start a fight', read: readJoining },
    bare('/next', 'Next turn', (context) => passing(context, false)),
    bare('/back', 'Back a turn', (context) => passing(context, true)),
    bare('/end', 'End the fight', ending),
  ],
  find: findCombatants,
  pressing: true,
  examples: [
    { example: 'ogre -17', does: 'Deal damage' },
    { example: 'foes -8d6 fire save dex 15', does: 'Damage several, with saves' },
    { example: 'ogre prone 2', does: 'Add a condition' },
    { example: 'ogre +glowing', does: 'Add a condition of your own' },
    { example: 'ogre temp 8', does: 'Give temporary hit points' },
    { example: 'drake bite torv', does: 'Attack from a row' },
    { example: 'drake dex save 15', does: 'Roll a foe’s save' },
  ],
};

function bare(example: string, does: string, suggest: (context: LineContext) => Partial<Suggestion>): SlashCommand {
  const read = (rest: string, context: LineContext): Reading =>
    rest && !/^(?:fight|turn)$/i.test(rest)
      ? { suggestions: [], problem: `${example} takes nothing after it.` }
      : { suggestions: [{ key: example, label: does, veiledLabel: does, sort: 'Fight', ...suggest(context) }] };
  return { example, does, read };
}

function passing({ head, settings }: LineContext, back: boolean): Partial<Suggestion> {
  const { told, news, after, problem } = rehearse(head.board, settings.dialect, (copy) =>
    passTurn(runningFight(copy), back),
  );
  return {
    ...(told && { label: told.title }),
    audience: news ? 'everyone' : 'gm',
    tellsSecret: after && whoseTurn(after)?.hidden,
    problem,
    command: 'passTurn',
    input: { back },
  };
}

function ending({ head: { board } }: LineContext): Partial<Suggestion> {
  return {
    audience: projectFight(board.fight) ? 'everyone' : 'gm',
    problem: board.fight ? undefined : 'No fight is running.',
    command: 'endFight',
    input: {},
  };
}
