import * as v from 'valibot';
import type { About } from '../contract';
import { type Setup, setupSchema } from './state';

export const about: About = {
  name: 'Sherpa',
  tagline: 'Any genre, travelling light: a hero on a business card, and a stopwatch for dice.',
  players: 'A GM and a party',
  hasGm: true,
  credits: {
    designer: 'Steffan O’Sullivan',
    url: 'http://www.panix.com/~sos/rpg/sherpa.html',
    terms: '© 1995, 1997. Sherpa is his trademark',
  },
  howToPlay: [
    'Tell any story you like. When a player tries something, the GM may simply say how it goes.',
    'To leave it to chance, pick the character and an attribute, add a modifier, and roll. A number from 1 to 10 succeeds when it is no higher than the score.',
    'Profession covers the know-how, contacts and kit of a trade, and spotting things within it. Spotting anything else is Reasoning or Experience. Charm and willpower are acted out, never rolled.',
    'Against someone, both sides add a number to their score, and the higher total wins. In a fight, double the other’s total ends it. Most shots are not opposed.',
    'A luck token spent before a roll is worth 3, for you or against an NPC who is after you. Spent just after a wound, it takes 3 points off.',
    'The GM chooses each wound, from the margin, the weapon, Strength and armour. With more pebbles than Health a character is out cold. With damage of twice Health, they roll against death.',
    'When the GM keeps a modifier secret, the players get the outcome alone.',
    'With players on their own devices, the GM sets the modifier and presses Ask. They answer with an attribute and their luck.',
    'Between game nights, the GM hands out luck, story rewards and, once in a long while, a point to raise an attribute.',
  ],
  rulings: [
    'Experience is whatever life has taught a character beyond their trade.',
    'No attribute goes below 1. A level below 2, or an 8 paid for by lowering others, gets a warning and is allowed. Going over the budget is not.',
    'A second Profession with its own level starts at 4. A doubled cost applies to levels past 4 only, doubles again if the Profession is supernormal, and does not apply to later points. Where Profession costs 2 to raise, a supernormal one costs 4.',
    'An NPC is a name and one level for all six attributes, with no budget. Correct any of them afterwards. NPCs leave when an adventure is closed and the next begins.',
    'Whatever names a hidden NPC is the GM’s alone, and they make no death roll until they are brought on.',
    'Luck can be spent on each character’s newest wound until the next action or rest.',
    'On a player’s own device, the watch comes to rest on a d10 that the host rolls, so no thumb can time it.',
    'Luck refills each game night, and tokens awarded on top are kept. The GM’s tokens serve the NPCs.',
    'In an opposed roll, 0 on the watch is 10 too. Only a win can end a fight, and for that a total below 1 counts as 1. A fight roll above Profession without a Gift gets a warning.',
    'A fight’s modifiers last until it ends, either side is out of it, or the GM calls it off.',
    'With a secret modifier the number is always rolled, and a success cannot be bought.',
    'In a diceless action an opponent is a modifier, and a drawn level is 5. With tokens only, surviving a death roll is bought like any success.',
    'A character wakes when their pebbles are back to Health or fewer. Stun never brings a death roll. That roll comes after the chance to spend luck, can take luck itself, and comes again with new damage.',
    'A wound of death counts as damage of twice Health, and at least 5, so that a luck token can turn it into an ordinary wound.',
    'Healing is a quarter, a half or all of Health in points, rounded up, and takes stun first. A wound penalty goes with the last pebble, and never moves a fixed target, a drawn level or the death roll.',
    'A power cannot wear an attribute below 1, and worn Health still bears as many pebbles. Rolling a limited Gift spends a use.',
    'A reroll replaces that character’s own number, straight after an action. The new number stands.',
    'An adventure ends when the GM closes it, or when the whole party is dead.',
  ],
};

export const example: { name: string; setup: Setup } = {
  name: 'The Last Mail to Kestrel Pass',
  setup: v.parse(setupSchema, {
    title: 'The Last Mail to Kestrel Pass',
    options: { budget: 8, luck: 3, numbers: 'hundredths' },
    shared: { gift: 'A postal badge opens most doors', fault: 'Sworn to deliver' },
    party: [
      {
        name: 'Odile',
        profession: 'Pilot',
        levels: { Profession: 7, Experience: 5, Reasoning: 5, Agility: 6, Strength: 4, Health: 5 },
        gift: { text: 'Born lucky', kind: 'reroll' },
        faults: [{ text: 'Takes any dare', kind: 'check', against: 'Reasoning' }],
      },
      {
        name: 'Bram',
        profession: 'Porter',
        levels: { Profession: 6, Experience: 5, Reasoning: 3, Agility: 4, Strength: 7, Health: 7 },
        gift: { text: 'Boxing', kind: 'skill', level: 8 },
        faults: [{ text: 'Swimming', kind: 'skill', level: 2 }],
      },
      {
        name: 'Tamsin',
        profession: 'Medic',
        levels: { Profession: 7, Experience: 6, Reasoning: 7, Agility: 5, Strength: 3, Health: 4 },
        gift: { text: 'Hears a lie', perDay: 'number', uses: 2 },
        faults: [{ text: 'Owes money in every town' }],
      },
    ],
  }),
};
