import { UserPlus } from 'lucide-preact';
import { JOINING, sheetDraftSchema } from '../../../engine/games/sherpa/drafts';
import { blankSheet } from '../../../engine/games/sherpa/sheet';
import { spareNames } from '../../../engine/games/sherpa/suggestions';
import { topicOf } from '../../../engine/model/draft';
import { useDraft } from '../../game-kit/drafts';
import { JoinForm } from '../../game-kit/JoinForm';
import type { ButtonProps } from '../../kit/Button';
import { SheetButton } from '../../kit/Sheet';
import { Builder } from './Builder';
import type { SharedProps } from './props';

export function JoinButton({ look, ...props }: SharedProps & Pick<ButtonProps, 'look'> & { person?: string }) {
  return (
    <SheetButton look={look} icon={look ? undefined : UserPlus} label="New character">
      {(close) => <Newcomer {...props} onJoined={close} />}
    </SheetButton>
  );
}

/** A card that is built in mid-game: by the host, or by the `person` of a seat. */
export function Newcomer({ view, play, person, onJoined }: SharedProps & { person?: string; onJoined?(): void }) {
  const topic = topicOf(JOINING, person);
  const [sheet, setSheet] = useDraft(topic, blankSheet(''), sheetDraftSchema);
  const [name = ''] = spareNames(
    [sheet.name],
    view.cards.map((card) => card.name),
  );
  const join = async () => (await play('join', { ...sheet, name, id: person }, { spends: [topic] })) && onJoined?.();
  return (
    <JoinForm join="Join the party" onJoin={join}>
      <Builder label="The new character" sheet={sheet} spareName={name} options={view.options} onChange={setSheet} />
    </JoinForm>
  );
}
