import { mayBeFoundry } from '../../../engine/posting/addresses';
import type { Outcome } from '../../../engine/posting/channel';
import { type FoundryMessage, foundryMessage } from '../../../engine/posting/formats/foundry';
import { type Failure, ok, type Result, refuse } from '../../../engine/result';
import type { OpenTab, Sender } from './sender';
import { inPage, outcomeOf, tabsAt } from './tabs';

interface ChatMessage {
  id: string;
  whisper?: string[];
  delete(): Promise<unknown>;
}

interface ChatMessageClass {
  create(data: object, options: object): Promise<ChatMessage | undefined>;
  getWhisperRecipients(name: string): { id: string }[];
}

interface FoundryPage {
  game?: {
    ready?: boolean;
    world?: { id: string; title?: string };
    release?: { generation?: number };
    messages: { get(id: string): ChatMessage | undefined };
  };
  CONFIG?: { ChatMessage?: { documentClass?: ChatMessageClass } };
}

/** Before Foundry 13, its classes have global names and yet are no properties of `globalThis`. */
declare const Roll: { fromData(data: object): unknown };

type Errand = { room: string } & (FoundryMessage | { deletes: string });

interface Seen {
  room: string;
  name: string;
  outcome?: Outcome;
}

/** Runs in the page. Looking and posting are one function, so that the world cannot change between them. */
async function visit(errand?: Errand): Promise<Seen | undefined> {
  const { game, CONFIG } = globalThis as FoundryPage;
  const ChatMessage = CONFIG?.ChatMessage?.documentClass;
  if (!game?.ready || !game.world || !ChatMessage) return undefined;
  // One server can hold several installations, each under its own prefix.
  const room = location.pathname.replace(/game\/?$/, '') + game.world.id;
  const seen = { room, name: game.world.title || game.world.id };
  const end = (outcome: Outcome) => ({ ...seen, outcome });
  if (!errand) return seen;
  if (room !== errand.room) return end({ state: 'waiting', reason: 'Another world has opened in Foundry.' });

  if ('deletes' in errand) {
    await game.messages
      .get(errand.deletes)
      ?.delete()
      .catch(() => {});
    const reason = 'Foundry would not delete it. Do that in its chat.';
    return end(game.messages.get(errand.deletes) ? { state: 'failed', reason } : { state: 'deleted' });
  }

  // Foundry ignores the roll mode on a message without dice, so a whisper names its recipients too. With no mode, the
  // user's own setting would decide who sees it.
  const whisper = errand.whisper ? ChatMessage.getWhisperRecipients('GM').map(({ id }) => id) : [];
  if (errand.whisper && whisper.length === 0) {
    return end({ state: 'failed', reason: 'This world has no Gamemaster to whisper to.' });
  }
  const options =
    (game.release?.generation ?? 0) >= 14
      ? { messageMode: errand.whisper ? 'gm' : 'public' }
      : { rollMode: errand.whisper ? 'gmroll' : 'publicroll' };
  let rolls: unknown[] = [];
  try {
    rolls = errand.rolls.map((roll) => Roll.fromData(roll));
  } catch {
    // The message can go without Foundry's rolls, since its text lists the dice too.
  }
  try {
    // Without an alias, Foundry would name the selected token.
    const data = { content: errand.content, speaker: { alias: 'Sidetable' }, whisper, rolls };
    const created = await ChatMessage.create(data, options);
    if (!created) return end({ state: 'failed', reason: 'A module in Foundry stopped the message.' });
    if (errand.whisper || !created.whisper?.length) return end({ state: 'posted', receipt: created.id });
    return end({ state: 'failed', reason: 'A module in Foundry turned it into a whisper.' });
  } catch {
    return end({ state: 'unconfirmed', reason: 'Foundry reported an error.' });
  }
}

async function look(tab: OpenTab): Promise<Result<Seen | undefined>> {
  return mayBeFoundry(tab.url) ? inPage(tab, visit) : ok(undefined);
}

export const foundry: Sender = {
  async recognise(tab) {
    const looked = await look(tab);
    const seen = looked.ok ? looked.value : undefined;
    return seen && { host: 'foundry', origin: new URL(tab.url).origin, room: `${seen.room}`, name: `${seen.name}` };
  },

  async reach(destination) {
    const { room, name } = destination;
    let other: Seen | undefined;
    let hung: Failure | undefined;
    for (const tab of await tabsAt(destination)) {
      const looked = await look(tab);
      if (!looked.ok) hung = looked;
      else if (looked.value?.room !== room) other ??= looked.value;
      else {
        const run = async (errand: Errand) => outcomeOf(await inPage(tab, visit, errand));
        return ok({
          send: (message, whisper) => run({ ...foundryMessage(message, whisper), room }),
          delete: (deletes) => run({ deletes, room }),
        });
      }
    }
    if (hung) return hung;
    if (other) return refuse('other-room', `The world open in Foundry is “${other.name}”, not “${name}”.`);
    return refuse('not-open', `“${name}” is not open in Foundry.`);
  },
};
