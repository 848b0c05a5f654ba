import type { Draft } from '../../model/draft';
import { type ReadDraft, readerOf } from '../../model/draft';
import type { Row } from '../../model/entry';
import { listed, numeral, plural } from '../../words';
import type { Ending, Situation } from '../contract';
import { dateName } from './calendar';
import { choices } from './choices';
import { agreedOnTable } from './drafts';
import { guidanceOf } from './guidance';
import { FULL_POOL, living } from './state';
import type { Chronicled, PublicView } from './views';

const STAGE_NAMES = {
  road: 'On the road',
  prediction: 'Prediction',
  merchants: 'The Merchants',
  drain: 'Drain',
  downtime: 'Downtime',
  thawing: 'The Thawing',
  ended: 'The end',
};

export function situation(view: PublicView, drafts: readonly Draft[] = []): Situation {
  const { stage, thisYear } = view;
  const read = readerOf(drafts);
  const waiting = waitingFor(view, read);
  const place = stage === 'road' ? dateName(view.time) : STAGE_NAMES[stage];
  return {
    headline: `${view.town}: Year ${thisYear.year}, ${stage === 'road' ? place.toLowerCase() : place}`,
    glance: stage === 'road' ? place : `Year ${thisYear.year}`,
    turn: stage === 'ended' ? undefined : view.characters.find(({ awards }) => awards > 0)?.name,
    waitsFor: waiting.map(({ id }) => String(id)),
    next: whatNext(view),
    tracks: tracks(view),
    choices: choices(view, read),
    guidance: guidanceOf(view),
    ending: stage === 'ended' ? ending(view) : undefined,
  };
}

/** Those who have yet to say what this year's Experience bought. */
export function yetToSpend({ characters, thisYear: { split, levelGained, spentOn } }: PublicView) {
  const hasSaid = (id: number) => spentOn.some(({ character }) => character === id);
  return split?.Experience || levelGained ? characters.filter(({ id }) => !hasSaid(id)) : [];
}

function waitingFor(view: PublicView, read: ReadDraft): readonly { id: number }[] {
  const { stage, characters, call, winter } = view;
  const owed = characters.filter(({ awards }) => awards > 0);
  if (stage === 'ended') return [];
  if (owed.length > 0) return owed;
  if (stage === 'prediction') return (call && winter?.assessors) ?? [];
  if (stage === 'merchants') return characters.filter(({ id }) => !agreedOnTable(view, read).includes(id));
  return stage === 'downtime' ? yetToSpend(view) : [];
}

function predictionNext({ winter, call }: PublicView): string {
  if (!winter?.purse.canBuy) return 'The Merchants have gone, so there is nothing to predict. On to the split.';
  if (winter.assessors.length === 0) return 'Nothing more can be learned. On to the split.';
  return `Each character may assess one resource with Survival or Lore${call?.dc === undefined ? '' : `, at DC ${call.dc}`}.`;
}

function whatNext(view: PublicView): string {
  const { stage, characters, downtime, winter, hexes } = view;
  const owed = characters.filter(({ awards }) => awards > 0).map(({ name }) => name);
  if (stage === 'ended') return 'The campaign is over.';
  if (owed.length > 0) return `The town prospers: ${listed(owed)} may raise the Well-Being of two bonded NPCs.`;
  return {
    road:
      hexes > 0
        ? 'Press on for more iron, or turn for home before the Merchants pass.'
        : 'Ride out for iron, or stay home and wait for the Merchants.',
    prediction: predictionNext(view),
    merchants: `Split all the iron among ${winter?.purse.canBuy ? 'Food, Warmth, Medicine, ' : ''}Experience and Stash.`,
    drain: 'Winter comes for the stores.',
    downtime: `${plural(downtime ?? 0, 'day')} until spring: say how you spend them.`,
    thawing: 'Name this year’s destination.',
  }[stage];
}

function tracks(view: PublicView): Row[] {
  const weakened = view.npcs.filter(({ atRisk }) => atRisk).map(({ name }) => name);
  const party = `${plural(view.hexes, 'hex', 'hexes')} from home${view.fatigued ? ', fatigued' : ''}`;
  return [
    ...(view.stage === 'road' ? [{ label: 'Party', text: party }] : []),
    { label: 'Iron', text: numeral(view.iron) },
    { label: `Level ${view.level}`, text: `Experience ${numeral(view.experience)} of ${numeral(FULL_POOL)}` },
    { label: 'Stash', text: numeral(view.stash) },
    { label: 'Prosperity', text: `${numeral(view.prosperity)} of ${numeral(FULL_POOL)}` },
    ...(weakened.length > 0 ? [{ label: 'Weakened', text: listed(weakened) }] : []),
  ];
}

/** The years that have something to tell. */
export function chronicleOf({ pastYears, thisYear }: PublicView): Chronicled[] {
  return thisYear.iron === undefined ? pastYears : [...pastYears, thisYear];
}

export function yearInBrief({ iron = 0, fate, died, thrived, levelGained }: Chronicled): string {
  return [
    `${numeral(iron)} iron`,
    fate && `the town ${fate}`,
    levelGained && `level ${levelGained}`,
    died.length > 0 && `${listed(died)} died`,
    thrived.length > 0 && `${listed(thrived)} thrived`,
  ]
    .filter(Boolean)
    .join('; ');
}

function ending(view: PublicView): Ending {
  const { town, fallen, npcs, level } = view;
  const left = `${numeral(living(npcs).length)} of ${plural(npcs.length, 'bonded NPC')} lived to see it`;
  return {
    id: fallen ? 'fallen' : 'endures',
    title: fallen ? `The hearths of ${town} are cold` : `${town} endures`,
    tone: fallen ? 'bad' : 'good',
    text: `The party is at level ${level} when the chronicle closes. ${fallen ? 'Nobody they loved is left' : left}.`,
    story: chronicleOf(view).map((annal) => ({ label: `Year ${annal.year}`, text: yearInBrief(annal) })),
    final: true,
  };
}
