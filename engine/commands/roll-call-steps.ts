import { dealBlow } from '../desk/fights/blow-commands';
import { fightCommands } from '../desk/fights/commands';
import { setInitiative } from '../desk/fights/rules/order';
import { followRows, rowOf } from '../desk/fights/rules/party';
import { reorder } from '../desk/fights/rules/turns';
import { tellCall } from '../desk/roll-calls/answers';
import { crowdedOut, type NewCall, planCall } from '../desk/roll-calls/plan';
import { isHidden, readSeated } from '../desk/roll-calls/roster';
import { saveIn } from '../desk/roll-calls/ways';
import { castAt } from '../desk/sheets/keeping';
import { isPublic, isSecret } from '../model/audience';
import { type Entry, headline } from '../model/entry';
import { eventOf } from '../model/event';
import { inGrace } from '../model/grace';
import { findPerson, personNamed } from '../model/people';
import { awaitedBy, type Callee, heldFor, ROLL_CALL_LIMITS, type RollCall } from '../model/roll-call';
import { fingerprint } from '../save/fingerprint';
import type { Prepared } from '../sheets/attempt';
import { isOfParty } from '../sheets/cast';
import { present } from '../values';
import { shortened } from '../words';
import { givePerson } from './people';
import type { Context } from './runner/command';
import type { OpenCampaign } from './runner/open-campaign';

// What every step of a call for a roll has in common: its one entry, and all that its answers do to a fight.

/** Lets go of the dice that were wanted for answers which are needed no more. */
export function releaseDice({ head }: OpenCampaign, key: string, awaited: readonly Callee[]): void {
  head.held = head.held.filter(
    (held) => heldFor(held, key)?.some((who) => awaited.some(({ id }) => id === who)) ?? true,
  );
}

/** The GM's star, captions and reveal go with a call from entry to entry. A reveal that can still be taken back does not. */
async function marksToKeep(campaign: OpenCampaign, { entry }: RollCall) {
  const { starred, caption, aside, revealed } = (await campaign.legibleEntry(entry))?.marks ?? {};
  const isWaiting = inGrace(campaign.head, campaign.now).some((each) => each.entry === entry);
  return { starred, caption, aside, revealed: isWaiting ? undefined : revealed };
}

/** Writes the call's entry as it stands now, and answers with the number of the one that this replaces. */
export async function retell(campaign: OpenCampaign, call: RollCall): Promise<number> {
  const { board } = campaign.head;
  const { key, audience, entry: before } = call;
  for (const one of call.called) {
    const person = one.seat ? undefined : findPerson(board, one.id);
    if (person && (isPublic(person) || !isPublic(call))) one.name = person.name;
  }
  if (awaitedBy(call).length === 0) call.closed = true;
  const event = { type: 'roll call', key, initiative: call.subject.initiative } as const;
  const told = { kind: 'check', audience, ...tellCall(call), event } as const;
  call.entry = (await campaign.add(told, await marksToKeep(campaign, call))).number;

  const all = board.rollCalls ?? [];
  const closed = all.filter((other) => other.closed && isPublic(other) === isPublic(call));
  const forgotten = closed.sort((one, other) => other.entry - one.entry).slice(ROLL_CALL_LIMITS.closed);
  board.rollCalls = all.filter((other) => !forgotten.includes(other));
  return before;
}

/** Gives each a row in the fight, which it starts if there is none. A seat that plays nobody plays that row from then on. */
async function enlist(campaign: OpenCampaign, some: readonly Callee[], { id }: Context): Promise<void> {
  const { board } = campaign.head;
  const joining = some.filter((one) => one.seat || !rowOf(board, one.id));
  const strangers = joining.filter((one) => one.seat && !personNamed(board, one.name));
  const entrants = joining.map((one) => {
    const person = one.seat ? undefined : findPerson(board, one.id);
    const hidden = isHidden(board, one) || undefined;
    return { name: one.name, copies: 1, hp: person?.max?.toString(), party: !person || isOfParty(person), hidden };
  });
  const entry = campaign.head.journal.count;
  if (joining.length > 0) await fightCommands.joinFight.run({ entrants }, campaign, { id, actor: 'host' });
  for (const one of some) {
    one.row = joining.includes(one) ? `${entry}-${joining.indexOf(one)}` : rowOf(board, one.id)?.id;
    const person = board.fight?.order.find((row) => row.id === one.row)?.person;
    if (person && strangers.includes(one)) await givePerson(campaign, person, one.id);
  }
}

/** Makes the fight agree with the answers that have `changed`: initiative at once, and a foe's damage when the call closes. */
export async function followInFight(campaign: OpenCampaign, call: RollCall, changed: readonly Callee[], sent: Context) {
  const { board } = campaign.head;
  const { fight } = board;
  if (!fight) return;
  const rowFor = ({ row }: Callee) => fight.order.find(({ id }) => id === row);
  if (call.subject.initiative) {
    const latecomers = changed.filter(({ row }) => row === undefined);
    await enlist(campaign, latecomers, sent);
    for (const one of changed) {
      const row = rowFor(one);
      const total = one.answer?.total;
      if (row && total !== undefined) reorder(fight, () => setInitiative(fight, row, total));
    }
    followRows(board);
  }
  if (!call.closed || !call.forced?.parts) return;
  const saved = call.called.flatMap((one) => {
    const { answer, row } = one;
    if (!answer || answer.dealt || !row || !rowFor(one)) return [];
    answer.dealt = true;
    return { row, total: answer.total ?? 0, outcome: answer.outcome, isMade: answer.tone === 'good' };
  });
  if (saved.length > 0) await dealBlow(campaign, { ...call.forced, rows: saved.map(({ row }) => row), saved });
}

/** Answers with the numbers of the entries that it has replaced, which are those of calls that had to close. */
export async function makeCall(campaign: OpenCampaign, wanted: NewCall, sent: Context): Promise<number[]> {
  const { board, journal } = campaign.head;
  const replaced: number[] = [];
  const made: RollCall[] = [];
  for (const planned of planCall(await castAt(campaign), wanted)) {
    const old = crowdedOut(board, planned);
    if (old) {
      old.closed = true;
      releaseDice(campaign, old.key, []);
      replaced.push(await retell(campaign, old));
      await followInFight(campaign, old, [], sent);
    }
    const key = await fingerprint([sent.id, planned.audience]);
    const call = { ...planned, key, entry: journal.count, at: campaign.now };
    board.rollCalls = [...(board.rollCalls ?? []), call];
    await retell(campaign, call);
    made.push(call);
  }
  const all = made.flatMap(({ called }) => called);
  if (wanted.subject.initiative) await enlist(campaign, all, sent);
  return replaced;
}

/** The call for the saves of those of an action's targets whom a seat plays, if there are any. */
export async function savesToCall(
  campaign: OpenCampaign,
  entry: Entry,
  { save, title }: Prepared,
): Promise<NewCall | undefined> {
  const { head, transaction } = campaign;
  const { targets = [], damage: parts, fighting: rules } = present(eventOf(entry, 'check')).played;
  const played = (await readSeated(transaction, head)).flatMap(({ people }) => people);
  const called = (head.board.fight?.order ?? []).flatMap(({ id: row, person: id, name, hidden }) =>
    id && targets.includes(row) && played.includes(id) && !hidden ? { id, name, row } : [],
  );
  if (!save || !isPublic(entry) || called.length === 0) return undefined;
  const own = saveIn((await castAt(campaign)).ruleset, save.stat);
  const subject = { ...own, rules, title: shortened(`${headline({ who: entry.who, title })} · ${own.title}`, 300) };
  // With no GM, there is nobody to keep a DC from.
  const secret = isSecret(head.audiences.question) ? 'target' : undefined;
  return { subject, target: save.dc, secret, called, forced: { of: entry.number, parts, save } };
}
