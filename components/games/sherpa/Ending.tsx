import { LAST_LUCK, SPENDING } from '../../../engine/games/sherpa/drafts';
import { partyIn } from '../../../engine/games/sherpa/views';
import { topicOf } from '../../../engine/model/draft';
import { NAME_LIMIT } from '../../../engine/schemas';
import { Actions } from '../../game-kit/Actions';
import { useDraft } from '../../game-kit/drafts';
import { useHost } from '../../game-kit/host-tools';
import { Button } from '../../kit/Button';
import { Form } from '../../kit/Form';
import { SheetButton } from '../../kit/Sheet';
import { TextField } from '../../kit/TextField';
import { LuckButtons } from './LuckButtons';
import { JoinButton } from './Newcomer';
import type { Props } from './props';
import { Table } from './Table';
import { RestButton } from './Tools';

const SEQUEL = 'sequel';

export function Closed(props: Props) {
  return (
    <>
      <p class="hint">Press ⋯ on a card to give a reward, or to take it out of the story.</p>
      <Table {...props} />
      <JoinButton {...props} />
      <Actions>
        <RestButton {...props} />
        <SheetButton look="main" label="Next adventure">
          {() => <NextAdventure {...props} />}
        </SheetButton>
      </Actions>
    </>
  );
}

function NextAdventure({ view, play }: Props) {
  const [title, setTitle] = useDraft(SEQUEL, '');
  // Tokens that were put forward for a roll of the last adventure go with it.
  const spends = [SEQUEL, ...partyIn(view).flatMap(({ id }) => [topicOf(SPENDING, id), topicOf(LAST_LUCK, id)])];
  return (
    <Form onSubmit={() => play('nextAdventure', { title: title.trim() || view.nextTitle }, { spends })}>
      <TextField
        label="Adventure"
        first
        limit={NAME_LIMIT}
        placeholder={view.nextTitle}
        value={title}
        onInput={setTitle}
      />
      <Button look="main" type="submit">
        Set out
      </Button>
    </Form>
  );
}

export function Fallen(props: Props) {
  const host = useHost();
  return (
    <>
      <Table {...props} />
      <Actions>
        <LuckButtons {...props} />
        {host && <host.PlayAgain look="plain" />}
        <JoinButton {...props} look="main" />
      </Actions>
    </>
  );
}
