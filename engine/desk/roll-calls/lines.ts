import { TARGET } from '../../checks/check';
import { isPublic, isSecret } from '../../model/audience';
import { awaitedBy, type Callee, isBlind, type RollCall, type Secrecy } from '../../model/roll-call';
import type { LineContext, Lines, Reading, Suggestion } from '../../prompt/suggestion';
import { asFailure } from '../../result';
import { readCast } from '../../save/sheets';
import { diceShown } from '../../sheets/called';
import type { Cast } from '../../sheets/cast';
import { STAT } from '../../sheets/moves';
import { answerWords } from '../../sheets/questions';
import { listed, listedFew, numeral, withPlainSigns } from '../../words';
import { hasWords } from './names';
import { crowdedOut, type NewCall, planCall, preparedOf } from './plan';
import { readCall } from './reading';
import { readSeated } from './roster';
import { rollingOf } from './ways';

export const lines: Lines = {
  heading: 'Calls for a roll',
  commands: [{ example: '/call Dex save 15', does: 'Call for a roll', read }],
  examples: [
    { example: '/call perception 15 secret', does: 'Keep its results secret' },
    { example: '/call initiative', does: 'Call for initiative' },
  ],
};

const namesOf = (some: readonly Callee[]) => some.map(({ name }) => name);

const STEPS = {
  rest: /^(?:roll )?(?:the )?rest$/i,
  close: /^(?:close|end|done)$/i,
  withdraw: /^(?:withdraw|cancel)$/i,
};

const stepOn = (call: RollCall, key: string, label: string, command: string, input: object = {}): Suggestion => ({
  ...{ key: `${key} ${call.key}`, label: `${call.subject.title}: ${label}`, sort: 'Call', command },
  ...{ input: { call: call.key, ...input }, veiledLabel: 'A call for a roll' },
  audience: isBlind(call) ? 'gm' : 'everyone',
});

const GIVEN = /^(.*?)(?: rolled| got|:| =)?(?: an?)?( nat(?:ural)?)?(?: |(?<= nat))(-?\d{1,6})$/i;

/** `torv 17` is a total, and `torv nat 20` a face. */
function answersTo(call: RollCall, text: string): Suggestion[] {
  const [, typed = '', natural, digits] = GIVEN.exec(withPlainSigns(text)) ?? [];
  const number = Number(digits);
  return call.called
    .filter((one) => digits !== undefined && hasWords(one.name, typed))
    .map(({ id: who, name, answer }) => {
      if (!natural) return stepOn(call, who, `${name} rolled ${numeral(number)}`, 'setAnswer', { who, total: number });
      const input = { who: [who], dice: { faces: [[number]], typed: 'all' } };
      return {
        ...stepOn(call, who, `${name} rolled a natural ${numeral(number)}`, 'answerCall', input),
        problem: answer && `${name} has rolled already. Type their total, or ask them again.`,
      };
    });
}

/** `rest`, `close`, `withdraw` and someone's answer. */
function stepsOn(call: RollCall, text: string): Suggestion[] {
  const left = awaitedBy(call);
  const means = (form: RegExp) => text === '' || form.test(text);
  const rolling = `roll for ${listedFew(namesOf(left))}`;
  return [
    ...(means(STEPS.rest) ? [stepOn(call, 'rest', rolling, 'answerCall', { who: left.map(({ id }) => id) })] : []),
    ...(means(STEPS.close) ? [stepOn(call, 'close', 'close the call', 'closeCall')] : []),
    ...(means(STEPS.withdraw) ? [stepOn(call, 'withdraw', 'withdraw the call', 'withdrawCall')] : []),
    ...answersTo(call, text),
  ];
}

const SEEN: Record<Secrecy | 'open', [label: string, hint: string]> = {
  open: ['', 'Everyone sees the results.'],
  target: [', with a secret target', 'Everyone sees each roll and who passed. Only you see the target.'],
  results: [', with secret results', 'Everyone sees the call and who has rolled. Only you see the results.'],
};

function calling(call: NewCall, cast: Cast, { audience: mask }: LineContext): Suggestion {
  const { subject, target, secret, called, toAll } = call;
  const planned = planCall(cast, call);
  const [how, seen] = SEEN[secret ?? 'open'];
  const hidden = planned.filter((each) => !isPublic(each)).flatMap((each) => each.called);
  const closing = planned.flatMap((each) => crowdedOut(cast.board, each) ?? []);
  const rows = called.map((one) => {
    const prepared = preparedOf(cast, call, one);
    const { questions, stats } = prepared;
    const chosen = questions
      .filter(({ key }) => key !== TARGET && subject.values?.[key] !== undefined)
      .map(answerWords);
    const asks = questions.some(({ key }) => key === STAT) && 'gives the bonus';
    const text = asks || (subject.stat === undefined && stats.length > 1 ? 'chooses the stat' : diceShown(prepared));
    return {
      label: one.name,
      text,
      hint: [rollingOf(cast, subject, one).way.best, ...chosen].filter(Boolean).join(' · '),
    };
  });
  const isAllHidden = hidden.length === called.length;
  const hints = [
    subject.initiative && (cast.board.fight ? 'It sets the fight’s order.' : 'It starts a fight.'),
    !isAllHidden && (secret || target === undefined ? seen : 'Everyone sees the target and the results.'),
    hidden.length > 0 && `Only you see the call to ${listed(namesOf(hidden))}.`,
    ...closing.map((old) => `It closes the call for ${old.subject.title}.`),
  ];
  const audience = secret === 'results' || isAllHidden ? 'gm' : 'everyone';
  return {
    key: `call ${secret ?? 'open'}`,
    label: `Call for ${subject.title}${target === undefined ? '' : ` against ${numeral(target)}`}${how}`,
    veiledLabel: 'Call for a roll',
    sort: 'Call',
    details: { kind: 'rows', rows },
    hint: hints.filter(Boolean).join(' '),
    audience,
    seenBy: secret === 'results' && !isAllHidden ? 'everyone, but for its results' : undefined,
    usesMask: mask !== undefined,
    tellsSecret: true,
    command: 'callForRoll',
    input: { subject, target, secret, who: toAll ? undefined : called.map(({ id }) => id) },
  };
}

async function read(text: string, context: LineContext): Promise<Reading> {
  const { head, reader, audience } = context;
  // The latest public one is first.
  const calls = (head.board.rollCalls ?? [])
    .toReversed()
    .sort((one, other) => Number(isPublic(other)) - Number(isPublic(one)));
  const steps = calls.flatMap((call) => (call.closed ? [] : stepsOn(call, text)));
  if (text !== '' && steps.length > 0) return { suggestions: steps };
  if (Object.values(STEPS).some((form) => form.test(text))) return { suggestions: [], problem: 'No call is open.' };
  // The last answer closes its call, and may be the one with the slip in it.
  const corrections = calls.flatMap((call) => answersTo(call, text));
  // Or `nat` would be read as Nature.
  if (GIVEN.exec(text)?.[2] && corrections.length > 0) return { suggestions: corrections };
  const [cast, seats] = await Promise.all([readCast(reader, head), readSeated(reader, head)]);
  try {
    const { warning, secret: typed, ...call } = readCall(text, head, cast, seats);
    const secret = isSecret(audience) ? 'results' : typed;
    // What was typed comes first. Nothing that follows shows the target, and under the mask nothing follows.
    const others: Secrecy[] = call.target === undefined ? ['results'] : ['target', 'results'];
    const offered = new Set([secret, ...(call.subject.initiative || isSecret(audience) ? [] : others)]);
    const suggestions = [...offered].map((each) => calling({ ...call, secret: each }, cast, context));
    return { suggestions: [...suggestions, ...corrections], warning };
  } catch (thrown) {
    const { message } = asFailure(thrown).error;
    // A line that is refused may hold a secret target.
    return corrections.length > 0
      ? { suggestions: corrections }
      : { suggestions: steps, problem: message, audience: text ? 'gm' : undefined };
  }
}
