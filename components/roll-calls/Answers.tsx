import { Dices, Hand, RotateCcw } from 'lucide-preact';
import { useId, useState } from 'preact/hooks';
import { offersAfter, tallyOf, titleOf } from '../../engine/desk/roll-calls/answers';
import { rollingOf } from '../../engine/desk/roll-calls/ways';
import { outcomeWords } from '../../engine/model/entry';
import { awaitedBy, type Callee, hidesTarget, isBlind, type RollCall } from '../../engine/model/roll-call';
import { type Attempt, rollInput } from '../../engine/model/sheet';
import { diceShown } from '../../engine/sheets/called';
import type { Cast } from '../../engine/sheets/cast';
import { STAT } from '../../engine/sheets/moves';
import { numeral, wholeNumberIn } from '../../engine/words';
import { HostAddRow, HostRoll } from '../characters/lazy';
import { FollowUps } from '../game-kit/FollowUps';
import { Button, IconButton } from '../kit/Button';
import { FieldProblem, markedWith } from '../kit/FieldProblem';
import { Sheet } from '../kit/Sheet';
import { mayShow, Private } from '../kit/Veil';
import { bonusAsked, tryCalled } from '../sheet/called-roll';
import { RollChoices } from '../sheet/Roll';
import { closeCallDialog } from '../store/roll-calls';
import { sendToCampaign } from '../store/send';

/** The host's real dice are asked for on the page, which a dialog would cover. */
async function leavingForDice(reply: ReturnType<typeof sendToCampaign<'answerCall' | 'followAnswer'>>) {
  const result = await reply;
  if (result.ok && !result.value.entries) closeCallDialog();
}

export function rollTheRest(call: RollCall) {
  return leavingForDice(sendToCampaign('answerCall', { call: call.key, who: awaitedBy(call).map(({ id }) => id) }));
}

/** Each person's answer to one call: to roll it, type it, correct it or ask for it again. */
export function Answers({ call, cast }: { call: RollCall; cast: Cast }) {
  const { key, target, closed } = call;
  const end = (command: 'closeCall' | 'withdrawCall') => {
    closeCallDialog();
    return sendToCampaign(command, { call: key });
  };
  return (
    <Sheet title={mayShow(call) ? titleOf(call) : 'A call for a roll'} onClose={closeCallDialog}>
      <Private what="the answers and their sheets’ numbers">
        <p class="hint" aria-live="polite">
          {tallyOf(call)}
          {target !== undefined && hidesTarget(call) && ` · Against ${numeral(target)}, which only you see`}
          {isBlind(call) && ' · Only you see the results'}
        </p>
        {call.called.map((callee) => (
          <OneAnswer key={callee.id} {...{ call, cast, callee }} />
        ))}
      </Private>
      <div class="row wrap">
        {awaitedBy(call).length > 0 && (
          <Button look="main" icon={Dices} onClick={() => rollTheRest(call)}>
            Roll the rest
          </Button>
        )}
        {!closed && <Button onClick={() => end('closeCall')}>Close the call</Button>}
        <Button look="quiet" onClick={() => end('withdrawCall')}>
          Withdraw the call
        </Button>
      </div>
    </Sheet>
  );
}

function OneAnswer({ call, cast, callee }: { call: RollCall; cast: Cast; callee: Callee }) {
  const { id: who, name, answer } = callee;
  const [chosen, setChosen] = useState<Attempt>({});
  const { own, way } = rollingOf(cast, call.subject, callee);
  const result = tryCalled(way, own, chosen, call.target);
  const prepared = result.ok ? result.value : undefined;
  const bonus = prepared && bonusAsked(prepared, `${name}’s`);
  const outcomes = prepared?.check?.outcomes?.map((each) => each.name) ?? [];
  const set = (given: { total?: number; outcome?: string }) =>
    sendToCampaign('setAnswer', { call: call.key, who, ...given });
  const roll = (typed?: 'all') =>
    leavingForDice(
      sendToCampaign('answerCall', {
        call: call.key,
        who: [who],
        ...rollInput(chosen),
        dice: typed && { faces: [], typed },
      }),
    );
  return (
    <fieldset class="call-answer stack" aria-label={name}>
      <div class="row">
        <p class="call-answer-words grow">
          <strong>{name}</strong>{' '}
          <span class={answer ? answer.tone : 'hint'}>
            {answer ? outcomeWords(answer) : prepared && diceShown(prepared)}
          </span>
        </p>
        <Total name={name} total={answer?.total} onGive={(total) => set({ total })} />
        {answer ? (
          <IconButton label={`Ask ${name} again`} icon={RotateCcw} onClick={() => set({})} />
        ) : (
          <>
            <IconButton label={`Type ${name}’s dice`} icon={Hand} onClick={() => roll('all')} />
            <Button aria-label={`Roll for ${name}`} onClick={() => roll()}>
              Roll
            </Button>
          </>
        )}
      </div>
      {!result.ok && <p role="alert">{result.error.message}</p>}
      <details>
        <summary class="hint">{answer ? 'Change the outcome' : 'Choices'}</summary>
        <div class="roll-panel stack">
          {!answer && prepared && (
            <RollChoices
              prepared={{
                ...prepared,
                questions: prepared.questions.map((each) => (each.key === STAT && bonus) || each),
              }}
              attempt={chosen}
              choosesStat={way.attempt.field === undefined && prepared.stats.length > 1}
              onChange={setChosen}
            />
          )}
          <div class="row wrap">
            {outcomes.map((outcome) => (
              <Button
                key={outcome}
                look="chip"
                aria-pressed={answer?.outcome === outcome}
                onClick={() => set({ outcome })}
              >
                {outcome}
              </Button>
            ))}
          </div>
        </div>
      </details>
      <FollowUps
        offers={offersAfter(cast, call, callee, 'gm').map(({ offer }) => offer)}
        label={`What follows for ${name}`}
        follow={(key) => leavingForDice(sendToCampaign('followAnswer', { call: call.key, who, key }))}
        draw={(opened, close) =>
          opened.kind === 'row' ? (
            <HostAddRow person={opened.person} list={opened.list} onClose={close} />
          ) : (
            opened.kind === 'move' && <HostRoll person={who} attempt={{ move: opened.move }} onClose={close} />
          )
        }
      />
    </fieldset>
  );
}

/** It is given at Enter, and on leaving it, so that Tab goes round the table. */
function Total({ name, total, onGive }: { name: string; total?: number; onGive(total: number): unknown }) {
  const id = useId();
  // What is typed stays on screen until the total is changed, from here or from a seat.
  const [draft, setDraft] = useState<{ text: string; over?: number }>();
  if (draft && draft.over !== total) setDraft(undefined);
  const typed = draft?.text ?? String(total ?? '');
  const given = wholeNumberIn(typed);
  const problem = typed.trim() && typed !== '-' && given === undefined ? 'A total is a whole number.' : undefined;
  const give = () => draft && given !== undefined && given !== total && onGive(given);
  return (
    <span class="call-total">
      <input
        class="input"
        aria-label={`${name}’s total`}
        placeholder="total"
        value={typed}
        {...markedWith(id, problem)}
        onInput={({ currentTarget }) => setDraft({ text: currentTarget.value, over: total })}
        onKeyDown={({ key }) => key === 'Enter' && give()}
        onBlur={give}
      />
      <FieldProblem id={id} problem={problem} />
    </span>
  );
}
