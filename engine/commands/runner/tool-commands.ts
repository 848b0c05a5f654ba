import { type ToolCommands, tools } from '../../desk';
import type { ToolCommand } from '../../desk/contract';
import { isLoose } from '../../model/entry';
import { campaignCommand } from './campaign-command';
import { openToSeats } from './command';
import { takeStep } from './steps';

function asCommand<Input extends object, Output extends object>(own: ToolCommand<Input, Output>) {
  const command = campaignCommand(own.input, async (input, campaign, context) => {
    await own.run(input, campaign, context);
    if (!campaign.added.every(isLoose)) await takeStep(campaign);
  });
  return own.openToSeats ? openToSeats(command) : command;
}

type AsCommand<Own> =
  Own extends ToolCommand<infer Input, infer Output> ? ReturnType<typeof asCommand<Input, Output>> : never;

/** Every desk tool's commands, each as one undo step. */
export const toolCommands = Object.fromEntries(
  tools.flatMap(({ commands }) => Object.entries(commands).map(([name, own]) => [name, asCommand(own)])),
) as { [Name in keyof ToolCommands]: AsCommand<ToolCommands[Name]> };
