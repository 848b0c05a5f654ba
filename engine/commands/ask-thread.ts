import { readOpenThreads } from '../desk/cards/boxes';
import { isPublic } from '../model/audience';
import type { EntryContent } from '../model/entry';
import { Refusal } from '../result';
import { present } from '../values';
import type { OpenCampaign } from './runner/open-campaign';

/** A draw that everyone sees is among the threads that they know of, so it tells nothing of the others. */
export async function drawThread({ transaction, head, dice, secret }: OpenCampaign): Promise<EntryContent> {
  const open = await readOpenThreads(transaction, head.id);
  const threads = open.filter((thread) => secret || isPublic(thread));
  if (open.length === 0) throw new Refusal('no-threads', 'No thread is open. Start one with /thread and its name.');
  if (threads.length === 0) {
    throw new Refusal('no-threads', 'The players know of no open thread. Draw one in secret, or show them one.');
  }
  const options = threads.map(({ name }) => name);
  const [face = 1] =
    options.length > 1 ? dice.roll({ label: 'Open threads', count: 1, sides: options.length, options }) : [];
  return { title: 'An open thread', outcome: present(options[face - 1]) };
}
