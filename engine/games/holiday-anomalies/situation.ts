import type { Draft } from '../../model/draft';
import { readerOf, topicOf } from '../../model/draft';
import type { Row } from '../../model/entry';
import { capitalised, listed, percent, signed } from '../../words';
import type { Ending, Situation } from '../contract';
import { ACTION, actionDraftSchema, intentWords } from './drafts';
import { guidanceOf } from './guidance';
import { MAX_CHAOS } from './state';
import type { PublicView } from './views';

export function situation(view: PublicView, drafts: readonly Draft[] = []): Situation {
  const { meter, record, choosing } = view;
  const stage = view.showdown ? 'Final showdown' : capitalised(view.stage);
  const able = view.paused ? [] : view.agents.filter((agent) => agent.able);
  const tracks: Row[] = [];
  if (meter) tracks.push({ label: 'Chaos', text: `${meter.chaos} of ${MAX_CHAOS}` });
  if (meter?.weirdness !== undefined) tracks.push({ label: 'Weirdness die', text: signed(meter.weirdness) });
  if (record) tracks.push({ label: 'Chaos', text: `peaked at ${record.peak}, ended at ${record.finalChaos}` });
  return {
    headline: `${view.mission.title}: ${stage}`,
    glance: meter ? `Chaos ${meter.chaos}` : stage,
    turn: choosing?.name,
    waitsFor: (choosing ? [choosing] : able).map(({ id }) => String(id)),
    next: whatNext(view),
    tracks,
    choices: choosing
      ? view.rearrangements.map(({ faces, outcome }) => ({ label: faces.join(' '), text: outcome }))
      : able.map(({ id, name, rolls }) => {
          const intent = intentWords(readerOf(drafts)(topicOf(ACTION, id), actionDraftSchema) ?? {}, view.gadgets);
          const chances = rolls.map(({ stat, odds }) => `${stat} ${percent(odds.yes)}`).join(', ');
          return { label: name, text: intent ? `${chances} (${intent})` : chances };
        }),
    guidance: guidanceOf(view),
    ending: ending(view),
  };
}

function whatNext({ stage, showdown, choosing, paused, agents }: PublicView): string {
  if (choosing) return `${choosing.name} keeps the dice or rearranges them.`;
  if (paused) return 'The GM is working something out.';
  if (stage === 'debrief') return 'The mission is over. The next one is waiting.';
  const able = agents.filter((agent) => agent.able).map((agent) => agent.name);
  if (!showdown) return 'Any agent may act: say what you do, and pick a stat.';
  return able.length > 0 ? `One last action for ${listed(able)}.` : 'The GM declares the anomaly contained or lost.';
}

const CLUES = { found: 'useful clues in hand', missed: 'nothing to go on', meltdown: 'reality melted down' };

function ending({ record, handled, mission, lastRolls, pastMissions }: PublicView): Ending | undefined {
  if (!record || !handled) return undefined;
  const { contained, peak, finalChaos } = record;
  return {
    id: contained ? 'contained' : 'lost',
    title: contained ? 'Anomaly contained' : 'The anomaly got away',
    tone: contained ? 'good' : 'bad',
    text: `The file on ${mission.title} is closed.${mission.cause ? ` The cause: ${mission.cause}` : ''}`,
    story: [
      ...(mission.clues ? [{ label: 'Investigation', text: CLUES[mission.clues] }] : []),
      { label: 'Containment', text: `Chaos peaked at ${peak}, ended at ${finalChaos}` },
      ...lastRolls.map(({ name, outcome, tone }) => ({ label: `${name}’s last roll`, text: outcome, tone })),
      { label: 'Aftermath', text: `handled ${handled}` },
      ...pastMissions.slice(-5).map((past) => ({ label: past.title, text: past.contained ? 'contained' : 'lost' })),
    ],
    final: false,
  };
}
