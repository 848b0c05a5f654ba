import { askCommands } from './ask';
import { backupStatusCommands } from './backup-status';
import { campaignCommands } from './campaigns';
import { characterCommands } from './characters';
import { checkCommands } from './checks';
import { creatureCommands } from './creatures';
import { draftCommands } from './drafts';
import { gameCommands } from './game';
import { heldRollCommands } from './held-rolls';
import { improvisingCommands } from './improvising';
import { journalCommands } from './journal';
import { keepingCommands } from './keeping';
import { libraryCommands } from './library';
import { lineCommands } from './line';
import { mendCommands } from './mend';
import { pauseCommands } from './pause';
import { playerCommands } from './people';
import { pinCommands } from './pins';
import { postingCommands } from './posting';
import { restoreCommands } from './restore';
import { rollCallCommands } from './roll-calls';
import { rulesetCommands } from './rulesets';
import type { Command } from './runner/command';
import { toolCommands } from './runner/tool-commands';
import { savedRollCommands } from './saved-rolls';
import { settingsCommands } from './settings';
import { tableCommands } from './tables';
import { whisperCommands } from './whispers';

const holdable = {
  ...askCommands,
  ...campaignCommands,
  ...characterCommands,
  ...checkCommands,
  ...creatureCommands,
  ...rollCallCommands,
  ...rulesetCommands,
  ...gameCommands,
  ...improvisingCommands,
  ...pinCommands,
  ...playerCommands,
  ...journalCommands,
  ...whisperCommands,
  ...pauseCommands,
  ...keepingCommands,
  ...mendCommands,
  ...backupStatusCommands,
  ...libraryCommands,
  ...restoreCommands,
  ...savedRollCommands,
  ...postingCommands,
  ...settingsCommands,
  ...draftCommands,
  ...toolCommands,
  ...tableCommands,
};

export const commands = { ...holdable, ...heldRollCommands(holdable), ...lineCommands(holdable) };

type Commands = typeof commands;
export type CommandName = keyof Commands;
export type CommandInput<Name extends CommandName> =
  Commands[Name] extends Command<infer Input, infer _Output, infer _Value> ? Input : never;
export type CommandValue<Name extends CommandName> = Awaited<ReturnType<Commands[Name]['run']>>;
