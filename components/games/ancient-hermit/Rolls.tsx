import { roomAmong, shortNamesIn } from '../../../engine/games/ancient-hermit/short-names';
import { listed, percent } from '../../../engine/words';
import { Actions } from '../../game-kit/Actions';
import { useHost } from '../../game-kit/host-tools';
import { Button } from '../../kit/Button';
import { Die } from '../../kit/Die';
import { OddsBar } from '../../kit/OddsBar';
import type { Props, ViewProps } from './props';
import { useTale } from './Tale';

const MOST_NAMED = 3;

function Rollers({ view: { queue } }: ViewProps) {
  const names = queue.map(({ name }) => name);
  return <b class="accent">{names.length > MOST_NAMED ? `${names[0]} and ${names.length - 1} more` : listed(names)}</b>;
}

export function Nature(props: Props) {
  const { view, play } = props;
  return (
    <>
      <p>
        <Rollers view={view} />: a d6 for what {view.season.name} brings.
      </p>
      <Column view={view} />
      <RollButtons {...props} step="nature" roller={view.queue[0]} roll={() => play('nature', { all: false })} />
    </>
  );
}

export function Column({ view: { column, season } }: ViewProps) {
  return (
    <ol class="hermit-column" aria-label={`${season.name}’s table, each 1 in 6`}>
      {column.map(({ event, effect }, place) => (
        <li key={event} class="row">
          <Die die={{ sides: 6, face: place + 1 }} small />
          <span>
            {event} <span class="hint">{effect}</span>
          </span>
        </li>
      ))}
    </ol>
  );
}

export function Search(props: Props) {
  const { view, me, play } = props;
  const roller = view.queue.find(({ id }) => `${id}` === me) ?? view.queue[0];
  return (
    <>
      <p>
        <Rollers view={view} />: beat Remoteness {view.hermit.remoteness}.
      </p>
      <Chances view={view} />
      <RollButtons
        {...props}
        step="search"
        roller={roller}
        roll={() => play('search', { all: false, seeker: roller?.id })}
      />
    </>
  );
}

export function Chances({ view: { seekers, circle, chanceOfAnyFind } }: ViewProps) {
  const shortName = shortNamesIn(circle, roomAmong(seekers, 7));
  return (
    <>
      <ul class="hermit-people" aria-label="Chances to find the hermit">
        {seekers.map(({ id, name, search, finds }) => (
          <li key={id} class="row" title={name}>
            <span class="grow truncate">{shortName(id)}</span>{' '}
            <span class="hint">{search ? (search.found ? 'found' : 'lost') : percent(finds)}</span>
          </li>
        ))}
      </ul>
      <OddsBar
        shares={[
          { label: 'All get lost', chance: 1 - chanceOfAnyFind, tone: 'good' },
          { label: 'Someone arrives', chance: chanceOfAnyFind, tone: 'mixed' },
        ]}
      />
    </>
  );
}

const ALL = { nature: 'Roll all of nature', search: 'Roll all searches' };

interface RollProps extends Props {
  step: keyof typeof ALL;
  roller?: { id: number; name: string };
  roll(): unknown;
}

function RollButtons({ view, me, play, step, roller, roll }: RollProps) {
  const [host, { begin, finish }] = [useHost(), useTale(view)];
  const mine = roller !== undefined && `${roller.id}` === me;
  if (!host && !mine) return null;
  const several = host && view.queue.length > 1;
  const rollAll = async () => {
    begin(step);
    if (!(await play(step, { all: true }))) finish();
  };
  return (
    <Actions>
      {several && (
        <Button look={mine ? 'plain' : 'main'} onClick={rollAll}>
          {ALL[step]}
        </Button>
      )}
      <Button look={several && !mine ? 'plain' : 'main'} onClick={roll}>
        <span class="truncate">
          {mine
            ? `Roll your ${step === 'nature' ? 'd6' : 'search'}`
            : `${several ? 'Only' : 'Roll for'} ${roller?.name}`}
        </span>
      </Button>
    </Actions>
  );
}
