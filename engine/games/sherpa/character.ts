import { refuse } from '../../result';
import { changed, plural, signed } from '../../words';
import type { Turn } from '../turn';
import { hasSecondLevel } from './budget';
import type { Options } from './options';
import { ATTRIBUTES, type Attribute, type Sheet } from './sheet';
import type { Character, Purse, SkillKey, State } from './state';

/** What one luck token is worth, on a score or on a wound. */
export const TOKEN = 3;

export const gone = () => refuse('not-there', 'That character is no longer in the story.');

export function find(state: State, id: number | undefined): Character | undefined {
  return state.cast.find((character) => character.id === id);
}

export function partyOf(state: State): Character[] {
  return state.cast.filter((character) => !character.npc);
}

export function livingParty(state: State): Character[] {
  return partyOf(state).filter(({ dead }) => !dead);
}

/** All whom the players know of. */
export function inSight(state: State): Character[] {
  return state.cast.filter(({ unseen }) => !unseen);
}

export function nextFreeId(state: State): number {
  let id = state.nextId;
  while (find(state, id)) id++;
  return id;
}

export function freeId(state: State, wanted?: number): number {
  if (wanted !== undefined && !find(state, wanted)) return wanted;
  const id = nextFreeId(state);
  state.nextId = id + 1;
  return id;
}

export function enlist(state: State, sheet: Sheet, npc: boolean, wantedId?: number | string): Character {
  const luck = npc ? 0 : state.options.luck;
  const id = freeId(state, wantedId === undefined ? undefined : Number(wantedId));
  const unhurt = { damage: 0, stun: 0, penalty: 0, dead: false, faced: 0 };
  const character = { ...sheet, id, npc, luck, allowance: luck, ...unhurt, used: 0, saved: 0, rewards: [] };
  state.cast.push(character);
  return character;
}

/** Frees the id of one who has died for their player's next character. */
export function retire(state: State, fallen: Character): void {
  state.freshWounds = state.freshWounds.filter(({ who }) => who !== fallen.id);
  fallen.id = freeId(state);
}

/** The seat whose character this is. An NPC has none. */
export function ownerOf(state: State, who: number | undefined): number[] {
  return partyOf(state).flatMap(({ id }) => (id === who ? id : []));
}

/** Ruling: the GM's tokens serve the NPCs. */
export function purseOf(state: State, character: Character): Purse {
  return character.npc ? state.gm : character;
}

export function shortOfLuck(state: State, character: Character, tokens: number) {
  const { luck } = purseOf(state, character);
  if (tokens <= luck) return undefined;
  const owner = character.npc ? 'The GM' : character.name;
  return refuse('no-luck', `${owner} has ${plural(luck, 'luck token')}, and that takes ${tokens}.`);
}

/** What the GM has left is never told, since it would show what was spent in secret. */
export function spendLuck(state: State, character: Character, tokens: number, { secret }: Turn): string[] {
  if (tokens === 0) return [];
  const purse = purseOf(state, character);
  purse.luck -= tokens;
  if (!character.npc) return [changed(`${character.name}’s luck`, purse.luck + tokens, purse.luck)];
  if (secret) state.gm.spentUnseen = (state.gm.spentUnseen ?? 0) + tokens;
  return [`GM’s luck ${signed(-tokens)}`];
}

/** The game with the GM's tokens as the players have counted them. */
export function asCounted(state: State): State {
  const { luck, allowance, spentUnseen = 0 } = state.gm;
  return { ...state, gm: { luck: luck + spentUnseen, allowance } };
}

export function statusOf({ dead, damage, stun, levels }: Character) {
  if (dead) return 'dead';
  return damage + stun > levels.Health ? 'unconscious' : 'standing';
}

export function owesDeathRoll({ dead, damage, faced, levels }: Character): boolean {
  return !dead && damage >= 2 * levels.Health && damage > faced;
}

export function levelOf({ levels, gift, used }: Character, attribute: Attribute): number {
  return Math.max(1, levels[attribute] - (gift.wears === attribute ? used : 0));
}

export function usesPerDay({ gift, levels }: Sheet): number | undefined {
  if (gift.perDay === 'any') return undefined;
  return gift.perDay === 'number' ? gift.uses : levels[gift.perDay];
}

/** Undefined for a Gift with no limit. Ruling: wear stops at level 1. */
export function usesLeft(character: Character): number | undefined {
  const { gift, levels, used } = character;
  const most = Math.min(usesPerDay(character) ?? Infinity, gift.wears === 'none' ? Infinity : levels[gift.wears] - 1);
  return most === Infinity ? undefined : Math.max(0, most - used);
}

export function giftName({ gift }: Sheet): string {
  return gift.text || 'Gift';
}

function professionName(sheet: Sheet, options: Pick<Options, 'dual'>): string {
  const names = [sheet.profession, hasSecondLevel(sheet, options) ? '' : sheet.second];
  return names.filter(Boolean).join(' / ') || 'Profession';
}

export interface Skill {
  key: SkillKey;
  label: string;
  /** Left out when it is drawn. */
  level?: number;
  /** A check's target, which no wound penalty moves. */
  fixed?: boolean;
}

/** All that a character can roll now. */
export function skillsOf(character: Character, options: Options): Skill[] {
  const { gift, second, secondLevel, faults } = character;
  const skills: Skill[] = ATTRIBUTES.map((key) => ({
    key,
    label: key === 'Profession' ? professionName(character, options) : key,
    level: levelOf(character, key),
  }));
  if (hasSecondLevel(character, options)) skills.splice(1, 0, { key: 'second', label: second, level: secondLevel });
  if (gift.kind !== 'story' && gift.kind !== 'reroll' && usesLeft(character) !== 0) {
    const level = gift.kind === 'drawn' ? undefined : gift.level;
    skills.push({ key: 'gift', label: giftName(character), level, fixed: gift.kind !== 'skill' });
  }
  for (const [key, { kind, text, level, against }] of faults.entries()) {
    const label = text || 'Fault';
    if (kind === 'check' && against !== 'none') skills.push({ key, label, level: levelOf(character, against) });
    else if (kind !== 'story') skills.push({ key, label, level, fixed: kind === 'check' });
  }
  return skills;
}

/** Counts a use of a Gift that has a limit, and says what that changed. */
export function spendUse(character: Character): string[] {
  const left = usesLeft(character);
  if (left === undefined) return [];
  const { wears } = character.gift;
  character.used += 1;
  if (wears === 'none') return [changed('Uses left', left, left - 1)];
  return [changed(wears, levelOf(character, wears) + 1, levelOf(character, wears))];
}
