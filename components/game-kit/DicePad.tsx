import { useEffect } from 'preact/hooks';
import * as v from 'valibot';
import { readFaces } from '../../engine/dice/typed-dice';
import { GM_ONLY } from '../../engine/model/audience';
import { type Batch, sidesOf } from '../../engine/model/batch';
import { problemOf } from '../../engine/result';
import { range } from '../../engine/values';
import { listed } from '../../engine/words';
import { Button } from '../kit/Button';
import { DiceRow } from '../kit/DiceRow';
import { Form } from '../kit/Form';
import { complain, dismiss, withdraw } from '../kit/Notices';
import { TextField } from '../kit/TextField';
import { mayShow } from '../kit/Veil';
import { useDraft, useDraftBook } from './drafts';
import type { WantedDice } from './screens';

const FACES = 'faces';
const typedSchema = v.object({ held: v.string(), text: v.string() });

function instruction({ count, sides, eachSides, names, options, symbols, highestOnly, secret }: Batch): string {
  if (symbols) return `Roll ${count}, and type each as ${listed([...symbols], 'or')}.`;
  if (options) return `Roll a d${sides}, or draw lots, and say who it fell on.`;
  const unseen = secret ? ' where nobody can see' : '';
  if (eachSides) {
    const dice = eachSides.map((own, die) => (names ? `d${own} (${names[die]})` : `d${own}`));
    return `Roll these${unseen}, and type them in this order: ${listed(dice)}.`;
  }
  const order = names && count > 1 ? `, in this order: ${listed(names)}` : '';
  const shortcut = highestOnly && count > 1 ? ' The highest alone is enough.' : '';
  return `Roll ${count}d${sides}${unseen}${order}.${shortcut}`;
}

export function DicePad({ batch, held = batch.label, answer: give }: WantedDice) {
  const book = useDraftBook();
  const [typed, setTyped] = useDraft(FACES, { held, text: '' }, typedSchema);
  const text = typed.held === held ? typed.text : '';
  const answer: typeof give = async (faces) => {
    if ((await give(faces)) === false) return;
    // The next pad can be open, and typed in, before the reply to this one comes.
    if (book.read(FACES, typedSchema)?.held === held) setTyped(undefined);
  };
  const { count, sides, names, options, symbols, highestOnly } = batch;
  const veiled = batch.secret === true && !mayShow(GM_ONLY);
  const faces = readFaces(batch, text);
  const oneClick = !veiled && (count === 1 || highestOnly) && (options || sides <= 20);
  const problem = problemOf(faces);
  useEffect(() => () => void (problem && withdraw(problem)), [problem]);
  const submit = () => {
    if (!faces.ok) return complain(faces.error.message);
    dismiss();
    return answer(faces.value);
  };
  return (
    <Form onSubmit={submit}>
      <p>{instruction(batch)}</p>
      <div class="row">
        <TextField
          class="grow"
          label="Faces"
          hideLabel
          first
          veiled={veiled}
          placeholder={range(1, Math.min(count, 4))
            .map((die) => ((die * 3 - 2) % sidesOf(batch, die - 1)) + 1)
            .map((face) => symbols?.[face - 1] ?? face)
            .join(sides > 9 ? ' ' : '')}
          value={text}
          onInput={(text) => setTyped({ held, text })}
        />
        {faces.ok && count <= 4 && !symbols && !veiled && (
          <DiceRow dice={faces.value.map((face, die) => ({ sides: sidesOf(batch, die), face, label: names?.[die] }))} />
        )}
      </div>
      {oneClick && (
        <div class="row wrap">
          {range(1, sides).map((face) => (
            <Button key={face} look="chip" onClick={() => answer([face])}>
              {options ? `${face}. ${options[face - 1]}` : (symbols?.[face - 1] ?? face)}
            </Button>
          ))}
        </div>
      )}
      <div class="row">
        <Button onClick={() => answer('roll the rest')}>Roll the rest</Button>
        <Button look="main" type="submit" class="grow">
          Use these
        </Button>
      </div>
    </Form>
  );
}
