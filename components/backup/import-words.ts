import { findGame } from '../../engine/games';
import type { Head } from '../../engine/model/campaign';
import { picturesTaken } from '../../engine/save/backup/arriving-pictures';
import type { Lead } from '../../engine/save/backup/difference';
import type { Kinship } from '../../engine/save/backup/kinship';
import type { PlannedBelonging, PlannedCampaign, RestorePlan } from '../../engine/save/backup/plan';
import { capitalised, listed, numeral, plural } from '../../engine/words';
import { longDate } from '../../platform/dates';

/** `other` is behind, so a mark that only it has was taken back since. */
function byHowMuch({ entries, strikes, reveals, intact }: Lead, other?: Lead): string {
  const takenBack = other ? other.strikes + other.reveals : 0;
  const parts = [
    entries > 0 && plural(entries, 'entry', 'entries'),
    strikes > 0 && plural(strikes, 'strike'),
    reveals > 0 && plural(reveals, 'reveal'),
    intact > 0 && `${plural(intact, 'entry or record', 'entries or records')} that the other has lost to damage`,
    takenBack > 0 && `${plural(takenBack, 'strike or reveal', 'strikes or reveals')} taken back`,
  ].filter((part) => part !== false);
  return listed(parts) || 'changes outside the journal';
}

const lastPlayed = ({ journal }: Head) => (journal.count > 0 ? `, last played on ${longDate(journal.lastAt)}` : '');

function standing({ answer, leads, head }: Kinship, theirs: Head): string {
  if (answer === 'same') return 'Already here, just the same.';
  if (answer === 'continues') return `This continues yours by ${byHowMuch(leads.theirs, leads.mine)}.`;
  if (answer === 'older') return `Yours is newer, by ${byHowMuch(leads.mine, leads.theirs)}.`;
  const mine = `Yours has ${byHowMuch(leads.mine)} of its own${lastPlayed(head)}.`;
  return `Both were played. ${mine} This has ${byHowMuch(leads.theirs)}${lastPlayed(theirs)}.`;
}

function outcome({ action, kin, wanted }: PlannedCampaign): string {
  if (!wanted) return 'It is left out.';
  if (action === 'update') return 'Yours as it is now goes to Recently deleted, where you can restore it.';
  if (action === 'revive') return 'Yours will be restored.';
  return kin ? 'You keep both.' : '';
}

export function describeCampaign(planned: PlannedCampaign): string {
  const { kin, campaign } = planned;
  const { head, deletedAt } = campaign;
  const game = head.gameId && (findGame(head.gameId)?.name ?? 'A game that needs a newer Sidetable');
  const facts = [game, plural(head.journal.count, 'entry', 'entries'), deletedAt && 'among the deleted'];
  const yours = [
    kin && kin.head.name !== head.name && `called ${kin.head.name}`,
    kin?.listing.deletedAt !== undefined && 'among the deleted',
  ].filter((part) => typeof part === 'string');
  return [
    `${facts.filter(Boolean).join(', ')}.`,
    kin ? standing(kin, head) : 'New here.',
    yours.length > 0 && `Yours is ${listed(yours)}.`,
    outcome(planned),
  ]
    .filter(Boolean)
    .join(' ');
}

export const KINDS = { table: 'table', creature: 'creature', oracle: 'oracle', savedRoll: 'saved roll' };

export function describeBelonging({ kind, here, wanted }: PlannedBelonging): string {
  if (here === 'moved')
    return `This table lies in another folder there. Yours ${wanted ? 'moves' : 'stays where it is'}.`;
  const how = here === 'theirs' ? 'was changed there' : here === 'mine' ? 'was changed here' : 'differs from yours';
  return `This ${KINDS[kind]} ${how}. ${wanted ? 'The file’s replaces yours, which is kept with “before update” after its name.' : 'Yours stays.'}`;
}

export function describePictures(plan: RestorePlan): string {
  const sound = plan.pictures.filter(({ inFile }) => inFile === 'sound');
  const coming = picturesTaken(plan).filter(({ isHere }) => !isHere);
  const back = coming.filter(({ isUsedHere }) => isUsedHere).length;
  const here = sound.filter(({ isHere }) => isHere).length;
  const counts = {
    new: coming.length - back,
    'missing here, to be put back': back,
    'here already': here,
    'left out': sound.length - coming.length - here,
  };
  return Object.entries(counts)
    .flatMap(([words, count]) => (count > 0 ? `${numeral(count)} ${words}` : []))
    .join(', ');
}

export function whatWasDone(campaigns: readonly PlannedCampaign[], pictures: number): string {
  const named = (action: PlannedCampaign['action']) =>
    campaigns.filter((one) => one.wanted && one.action === action).map(({ kin }) => kin?.head.name ?? '');
  const [added, updated, revived] = [named('add'), named('update'), named('revive')];
  const parts = [
    added.length > 0 && `imported ${plural(added.length, 'campaign')}`,
    updated.length > 0 && `updated ${listed(updated)}`,
    revived.length > 0 && `restored ${listed(revived)}`,
    pictures > 0 && `stored ${plural(pictures, 'picture')}`,
  ].filter((part) => part !== false);
  return `${capitalised(listed(parts) || 'imported, with no campaign changed')}.`;
}
