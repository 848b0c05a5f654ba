import { TARGET } from '../../checks/check';
import { isPublic, isSecret } from '../../model/audience';
import { awaitedBy, type Callee, isBlind, openCalls, type Secrecy } from '../../model/roll-call';
import type { LineContext, Lines, Reading, Suggestion } from '../../prompt/suggestion';
import { asFailure } from '../../result';
import { readCast } from '../../save/sheets';
import { diceShown } from '../../sheets/called';
import type { Cast } from '../../sheets/cast';
import { STAT } from '../../sheets/moves';
import { answerWords } from '../../sheets/questions';
import { listed, listedFew, numeral, withPlainSigns } from '../../words';
import { crowdedOut, type NewCall, planCall, preparedOf } from './plan';
import { hasWords, readCall } from './reading';
import { everyoneFor, readSeated } from './roster';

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

/** `rest`, `close`, `withdraw` and `torv 17`, for the calls that are open, the latest public one first. */
function stepsOf(text: string, { head }: LineContext): Suggestion[] {
  const [, name = '', total] = /^(.*?)(?: rolled| got|:| =)? (-?\d{1,6})$/.exec(withPlainSigns(text)) ?? [];
  return openCalls(head.board)
    .toReversed()
    .sort((one, other) => Number(isPublic(other)) - Number(isPublic(one)))
    .flatMap((call) => {
      const left = awaitedBy(call);
      const step = (key: string, label: string, command: string, input: object = {}): Suggestion => ({
        ...{ key: `${key} ${call.key}`, label: `${call.subject.title}: ${label}`, sort: 'Call', command },
        ...{ input: { call: call.key, ...input }, veiledLabel: 'A call for a roll' },
        audience: isBlind(call) ? 'gm' : 'everyone',
      });
      const means = (form: RegExp) => text === '' || form.test(text);
      const rolling = step('rest', `roll for ${listedFew(namesOf(left))}`, 'answerCall', {
        who: left.map(({ id }) => id),
      });
      return [
        ...(means(STEPS.rest) ? [rolling] : []),
        ...(means(STEPS.close) ? [step('close', 'close the call', 'closeCall')] : []),
        ...(means(STEPS.withdraw) ? [step('withdraw', 'withdraw the call', 'withdrawCall')] : []),
        ...call.called
          .filter((one) => total !== undefined && hasWords(one.name, name))
          .map(({ id: who, name }) =>
            step(who, `${name} rolled ${numeral(Number(total))}`, 'setAnswer', { who, total: Number(total) }),
          ),
      ];
    });
}

const SEEN: Record<Secrecy | 'open', [label: string, hint: string]> = {
  open: ['', 'Everyone sees the results.'],
  target: [', with a secret target', 'Everyone sees who passed. Only you see the target, and there are no odds.'],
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
    return { label: one.name, text, hint: chosen.filter(Boolean).join(' · ') };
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
    usesMask: mask !== undefined,
    tellsSecret: true,
    command: 'callForRoll',
    input: { subject, target, secret, who: toAll ? undefined : called.map(({ id }) => id) },
  };
}

async function read(text: string, context: LineContext): Promise<Reading> {
  const { head, reader, audience } = context;
  const steps = stepsOf(text, context);
  if (text !== '' && steps.length > 0) return { suggestions: steps };
  if (Object.values(STEPS).some((form) => form.test(text))) return { suggestions: [], problem: 'No call is open.' };
  const [cast, seats] = await Promise.all([readCast(reader, head), readSeated(reader, head)]);
  try {
    const { named, meant, secret: typed, ...wanted } = readCall(text, head, cast, seats);
    const toAll = named.length === 0 || undefined;
    const call = { ...wanted, toAll, called: toAll ? everyoneFor(wanted.subject, head, seats) : named };
    const secret = isSecret(audience) ? 'results' : typed;
    // What was typed comes first, and then whatever is more secret.
    const others: Secrecy[] = wanted.subject.initiative || secret === 'results' ? [] : ['results'];
    if (wanted.target !== undefined && !secret) others.unshift('target');
    return {
      suggestions: [secret, ...others].map((each) => calling({ ...call, secret: each }, cast, context)),
      warning: meant && `No sheet has ${wanted.subject.title}. Did you mean ${meant}?`,
    };
  } catch (thrown) {
    // A line that is refused may hold a secret target.
    return { suggestions: steps, problem: asFailure(thrown).error.message, audience: text ? 'gm' : undefined };
  }
}
