import * as v from 'valibot';

/** The names of the drafts that format 2's games shared. */
const SHARED =
  /^(?:character|mission|action|actor|name|approaches|affairs|event|question|traveller|land|Medicine|Food|Clothes|scene|effort|toll|reward|reflection|epilogue|hermit|setting|telling|first|answer|marks|heir|town|plan|assessment|share-\w+|destination|suggestion|table|joining|acting|using|spending|last-luck)(?:\/|$)/;

/** Format 2 had one mask for all of these. */
const MASKS = ['popuphtml', 'sidepanelhtml', 'overlayhtml', 'popouthtml'].map((surface) => `mask/${surface}`);

const oldDrafts = v.array(v.looseObject({ topic: v.string(), value: v.unknown() }));
const oldLine = v.looseObject({ text: v.string() });
const holding = v.looseObject({ held: v.array(v.looseObject({ input: v.looseObject({}) })) });

/** The mask meant the opposite of the usual audience. It becomes the GM's, which can only keep a secret. */
function liftLine({ masked, secret, ...line }: v.InferOutput<typeof oldLine>) {
  return { ...line, at: 0, audience: masked || secret ? 'gm' : undefined };
}

/** Each line had a topic of its own. Now a surface has one. */
function liftTopic(topic: string): string[] {
  return topic === 'flip' ? MASKS : [topic.replace(/^line (\w+) .*/, 'line/$1')];
}

/** The private drafts wait among the spent ones, where a page finds them and takes them over. */
function liftRecord(drafts: v.InferOutput<typeof oldDrafts>) {
  const stored = (wanted: string) => drafts.find(({ topic }) => topic === wanted)?.value;
  const history = stored('history');
  const past = v.is(v.array(oldLine), history) ? history.map(liftLine) : [];
  const lifted = new Map<string, object>();
  for (const { topic, value } of drafts.filter(({ topic }) => !SHARED.test(topic))) {
    const [now = topic] = liftTopic(topic);
    if (topic === 'flip') for (const mask of MASKS) lifted.set(mask, { value: 'gm' });
    else if (topic === 'narration')
      lifted.set(topic, { value: { text: value, audience: stored('narration mask') ? 'gm' : undefined } });
    else if (now !== topic && v.is(oldLine, value)) {
      // A line that is among the past ones has been sent, and waits for its dice. Any other is later than that roll.
      const isSent = past.some(({ text }) => text === value.text);
      lifted.set(now, { value: liftLine(value), at: isSent ? 0 : 1 });
      if (!isSent) past.unshift(liftLine(value));
    } else if (topic !== 'narration mask') lifted.set(topic, { value });
  }
  lifted.set('history', { value: past });
  const spent = [...lifted].map(([topic, draft]) => ({ topic, at: 0, ...draft }));
  return { shared: drafts.filter(({ topic }) => SHARED.test(topic)), spent };
}

function liftHeld({ spends, typedAs: _, ...input }: Record<string, unknown>) {
  return { ...input, spends: v.is(v.array(v.string()), spends) ? spends.flatMap(liftTopic) : undefined, asOf: 0 };
}

export function liftDrafts(kind: string, data: unknown): unknown {
  if (kind === 'drafts' && v.is(oldDrafts, data)) return liftRecord(data);
  if (kind !== 'head' || !v.is(holding, data)) return data;
  return { ...data, held: data.held.map((held) => ({ ...held, input: liftHeld(held.input) })) };
}
