import * as v from 'valibot';
import type { ReadDraft } from '../../model/draft';
import type { Card } from './card';
import { choiceOf, usableSkill } from './drafts';
import type { Action, Side } from './state';
import { skillKeySchema, tokens } from './state';

/** The GM's half of an action as it is being put together. No player sees it. */
export const termsSchema = v.object({
  /** `newest` is the NPC who has just been named. */
  other: v.optional(v.union([v.number(), v.literal('newest')])),
  clash: v.optional(v.picklist(['fight', 'contest', 'shot'])),
  modifier: v.number(),
  theirModifier: v.number(),
  /** The modifiers are left over from the clash's last roll, and were not chosen for the next. */
  carried: v.optional(v.boolean()),
  secret: v.boolean(),
  /** Whom and what they were set for. An earlier version did not note it. */
  setFor: v.optional(v.object({ adventure: v.number(), actor: v.number(), fightsEnded: v.number() })),
  /** For NPCs, by id. */
  using: v.record(v.string(), skillKeySchema),
  luck: v.record(v.string(), tokens),
});
export type Terms = v.InferOutput<typeof termsSchema>;
export type Clash = NonNullable<Terms['clash']>;
export const TERMS = 'terms';
export const EVEN: Terms = { modifier: 0, theirModifier: 0, secret: false, using: {}, luck: {} };

export type Member = Card & { tokens: number; unseen?: true; fightsEnded: number };

/** The game as the terms meet it. `able` are those who can act, and be acted against. */
export interface Standing {
  adventure: number;
  able: Member[];
}

function otherIn<One extends Member>(able: One[], actor: Member, { other }: Terms): One | undefined {
  return able.findLast((card) => card !== actor && (other === 'newest' ? card.npc : card.id === other));
}

/** Notes what the terms belong to, as they are stored. */
export function setFor(terms: Terms, actor: number, { adventure, able }: Standing): Terms {
  const fightsEnded = able.find(({ id }) => id === terms.other)?.fightsEnded ?? 0;
  return { ...terms, setFor: { adventure, actor, fightsEnded } };
}

/**
 * Terms end with their adventure, and those of a clash with the clash: when it is called off, when either side is out
 * of it, or when a roll ends the fight. That can happen at a seat or in the prompt, so it is read and never written.
 */
export function standingTerms(terms: Terms, actor: Member, { adventure, able }: Standing): Terms {
  const { setFor: then } = terms;
  if (then && then.adventure !== adventure) return EVEN;
  if (terms.other === undefined && !terms.carried) return terms;
  const other = terms.clash && able.includes(actor) ? otherIn(able, actor, terms) : undefined;
  return other && (!then || (then.actor === actor.id && then.fightsEnded === other.fightsEnded)) ? terms : EVEN;
}

/**
 * The action that the terms and the players' choices come to. Whatever the game has since ruled out falls away.
 */
export function compose<One extends Member>(able: One[], actor: One, terms: Terms, read: ReadDraft, rolled: boolean) {
  const others = able.filter((card) => card !== actor);
  const other = rolled && terms.clash ? otherIn(able, actor, terms) : undefined;
  const clash = other && terms.clash;
  const opponent = clash === 'shot' ? undefined : other;
  // Only a player can hinder, and only an NPC who is acting against them.
  const hinderer = other && actor.npc !== other.npc ? (actor.npc ? other : opponent && actor) : undefined;
  const choice = (card: One) =>
    card.npc
      ? {
          using: usableSkill(card.skills, terms.using[card.id]),
          luck: Math.min(terms.luck[card.id] ?? 0, card.tokens),
          hinder: 0,
        }
      : choiceOf(read, card, { rolls: card === actor || card === opponent, mayHinder: card === hinderer });
  const hindered = hinderer ? choice(hinderer).hinder : 0;
  const side = (card: One, modifier: number): Side => {
    const { using, luck } = choice(card);
    return { who: card.id, using, modifier, luck, hindered: card.npc ? hindered : 0 };
  };
  const action: Action = {
    actor: side(actor, terms.modifier),
    opponent: opponent && side(opponent, terms.theirModifier),
    target: opponent ? undefined : other?.id,
    fight: clash === 'fight' || clash === 'shot',
    secret: rolled && terms.secret,
  };
  return { action, actor, others, other, clash, hinderer, choice };
}

/** Whom a fight is with unless the GM says otherwise: the other side's newest, and nobody hidden. */
export function likelyFoe(actor: Member, others: Member[]): number | undefined {
  return others.findLast(({ npc, unseen }) => npc !== actor.npc && !unseen)?.id;
}

/** Picking the opponent turns the same clash around. Secret stays, and so does a modifier that is not yet rolled. */
export function handedTo(next: number, terms: Terms, actor: number, other: number | undefined): Terms {
  if (next === other) return { ...terms, other: actor, modifier: terms.theirModifier, theirModifier: terms.modifier };
  const modifiers = terms.carried ? { modifier: 0, theirModifier: 0 } : {};
  return { ...terms, ...modifiers, other, clash: other === undefined ? undefined : terms.clash };
}

/**
 * Tokens are never spent twice by accident. The rest lasts for as long as both sides go on rolling, so a modifier
 * that was `masked` goes on as a secret one.
 */
export function carriedOn(terms: Terms, { opponent }: Action, masked: boolean): Terms {
  const secret = terms.secret || (masked && (terms.modifier !== 0 || terms.theirModifier !== 0));
  return { ...terms, other: opponent?.who, secret, luck: {}, carried: true };
}

/** An NPC who is brought on gets a new id, and keeps their place in the action. */
export function renumbered(terms: Terms, from: number, to: number): Terms {
  const moved = <Value>({ [from]: own, ...others }: Record<number, Value>) =>
    own === undefined ? others : { ...others, [to]: own };
  const other = terms.other === from ? to : terms.other;
  return { ...terms, other, using: moved(terms.using), luck: moved(terms.luck) };
}

/** A call that is taken back is in the GM's hands again, as it was made. */
export function takenBack(terms: Terms, { actor, opponent, target, fight, secret }: Action): Terms {
  const opposed = fight ? 'fight' : 'contest';
  return {
    ...terms,
    other: opponent?.who ?? target,
    clash: opponent ? opposed : target === undefined ? undefined : 'shot',
    modifier: actor.modifier,
    theirModifier: opponent?.modifier ?? 0,
    carried: false,
    secret: secret || terms.secret,
  };
}
