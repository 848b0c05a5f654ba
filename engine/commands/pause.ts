import * as v from 'valibot';
import { pauseSlot } from '../save/pause';
import { campaignCommand } from './runner/campaign-command';
import { command, openToSeats } from './runner/command';

const nothing = v.object({});

export const pauseCommands = {
  /** It is no campaign's command, since that would leave a receipt in the name of the seat that asked. */
  askForPause: openToSeats(command(nothing, async (_, { transaction }) => transaction.write(pauseSlot, true))),

  /** The host's, which uses up the line that it was typed as. */
  pause: campaignCommand(nothing, async (_, { transaction }) => transaction.write(pauseSlot, true)),

  goOn: command(nothing, async (_, { transaction }) => transaction.write(pauseSlot, false)),
};
