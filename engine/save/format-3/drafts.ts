import * as v from 'valibot';

/** The names of the drafts that format 2's games shared. */
const SHARED =
  /^(?:character|mission|action|actor|name|approaches|affairs|event|question|traveller|land|Medicine|Food|Clothes|scene|effort|toll|reward|reflection|epilogue|hermit|setting|telling|first|answer|marks|heir|town|plan|assessment|share-\w+|destination|suggestion|table|joining|acting|using|spending|last-luck)(?:\/|$)/;

/** Format 2 had one mask for all of these. */
const MASKS = ['popuphtml', 'sidepanelhtml', 'overlayhtml', 'popouthtml'].map((surface) => `mask/${surface}`);

const oldDrafts = v.array(v.looseObject({ topic: v.string(), value: v.unknown() }));
const oldLine = v.looseObject({ text: v.string() });
const holding = v.looseObject({ held: v.array(v.looseObject({ input: v.looseObject({}) })) });

/** Its mask meant the opposite of the usual audience. It becomes the GM's, which can only keep a secret. */
function liftLine({ masked, secret, ...line }: v.InferOutput<typeof oldLine>) {
  return { ...line, ...(masked || secret ? { audience: 'gm' } : {}) };
}

function liftRecord(drafts: v.InferOutput<typeof oldDrafts>) {
  const stored = (wanted: string) => drafts.find(({ topic }) => topic === wanted)?.value;
  const lifted = drafts.flatMap(({ topic, value }): { topic: string; value: unknown }[] => {
    if (SHARED.test(topic) || topic === 'history' || topic === 'narration mask') return [];
    if (topic === 'flip') return MASKS.map((mask) => ({ topic: mask, value: 'gm' }));
    if (topic === 'narration')
      return [{ topic, value: { text: value, audience: stored('narration mask') ? 'gm' : undefined } }];
    const surface = /^line (\w+) /.exec(topic)?.[1];
    if (!surface || !v.is(oldLine, value)) return [{ topic, value }];
    return [
      { topic, value: liftLine(value) },
      { topic: `box/${surface}`, value: topic },
    ];
  });
  const history = stored('history');
  const past = v.is(v.array(oldLine), history) ? history : [];
  return {
    shared: drafts.filter(({ topic }) => SHARED.test(topic)),
    // Of a surface's lines, the last was in its box. A page takes these over when it first opens the campaign.
    private: [...new Map(lifted.map((draft) => [draft.topic, { ...draft, at: 0 }])).values()],
    past: past.map((line, place) => ({ ...liftLine(line), at: -1 - place })),
  };
}

function liftHeld({ spends, typedAs, ...input }: Record<string, unknown>) {
  return {
    ...input,
    spends: Array.isArray(spends) ? spends.flatMap((topic) => (topic === 'flip' ? MASKS : topic)) : undefined,
    typedAs: v.is(oldLine, typedAs) ? { ...liftLine(typedAs), at: 0 } : undefined,
  };
}

export function liftDrafts(kind: string, data: unknown): unknown {
  if (kind === 'drafts' && v.is(oldDrafts, data)) return liftRecord(data);
  if (kind !== 'head' || !v.is(holding, data)) return data;
  return { ...data, held: data.held.map((held) => ({ ...held, input: liftHeld(held.input) })) };
}
