import { groupOf, playedAt, seatingSlot } from '../../engine/save/seating';
import { Chips } from '../kit/Chips';
import { campaignId } from '../store/mirror';
import { useStored } from '../store/storage';

interface PlayedByProps {
  person: string | undefined;
  onChange(seat: string | undefined): unknown;
}

/** Which of the campaign's seats plays a person, whether or not the table is open. With no seats, it draws nothing. */
export function PlayedBy({ person, onChange }: PlayedByProps) {
  const seating = useStored(seatingSlot);
  const group = seating?.ok ? groupOf(seating.value, campaignId.value) : undefined;
  if (!group?.seats.length) return null;
  return (
    <Chips
      label="Played by"
      showLabel
      options={[{ value: undefined, label: 'You' }, ...group.seats.map(({ id, name }) => ({ value: id, label: name }))]}
      value={group.seats.find((place) => playedAt(group, place).some((id) => id === person))?.id}
      onChange={onChange}
    />
  );
}
