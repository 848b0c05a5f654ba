import { ThumbsDown, ThumbsUp } from 'lucide-preact';
import { marksSchema, standingMarks } from '../../../engine/games/ancient-hermit/drafts';
import { chanceOfGoodAdvice } from '../../../engine/games/ancient-hermit/odds';
import { roomAmong, shortNamesIn } from '../../../engine/games/ancient-hermit/short-names';
import type { Vote } from '../../../engine/games/ancient-hermit/state';
import type { View } from '../../../engine/games/ancient-hermit/views';
import { netOf, type Voter, withBallots } from '../../../engine/games/ancient-hermit/votes';
import { percent } from '../../../engine/words';
import { Actions } from '../../game-kit/Actions';
import { Button, IconButton } from '../../kit/Button';
import { OddsBar } from '../../kit/OddsBar';
import { useDraftNow } from './acting';
import type { Props, ViewProps } from './props';

const SIDES = [
  { side: 'for', icon: ThumbsUp },
  { side: 'against', icon: ThumbsDown },
] as const;

/** The votes as they stand: those that were cast, under those that the host has marked and not yet handed in. */
export function useVotes(view: View) {
  const [marks, setMarks] = useDraftNow(view, 'marks', [], marksSchema);
  const marked = standingMarks(view, marks);
  const mark = (ids: number[], vote: Vote) =>
    setMarks([
      ...marks.filter(({ voter }) => !ids.includes(voter) && view.voters.some(({ id }) => id === voter)),
      ...view.voters.filter(({ id }) => ids.includes(id)).map(({ id, vote: over }) => ({ voter: id, vote, over })),
    ]);
  return { voters: withBallots(view.voters, marked), marked, mark };
}

function chanceWith({ visitor, wisdomNow }: View, voters: readonly Voter[]): number {
  return visitor ? chanceOfGoodAdvice(visitor.sides, netOf(voters), wisdomNow) : 0;
}

export function AdviceOdds({ view }: ViewProps) {
  const good = chanceWith(view, useVotes(view).voters);
  return (
    <OddsBar
      shares={[
        { label: 'A punch', chance: 1 - good, tone: 'bad' },
        { label: 'Good advice', chance: good, tone: 'good' },
      ]}
    />
  );
}

/** The host's thumbs for everyone. They go with the roll, but the host's own is cast at once, as a seat's is. */
export function Thumbs({ view, me, play }: Props) {
  const { voters, mark } = useVotes(view);
  const shortName = shortNamesIn(view.circle, roomAmong(voters, 6));
  const cast = (voter: number, vote: Vote) =>
    `${voter}` === me ? play('vote', { ballots: [{ voter, vote }] }) : mark([voter], vote);
  return (
    <>
      <div class="row hermit-item hermit-tight hermit-all">
        <div class="grow">
          <AdviceOdds view={view} />
        </div>
        {voters.length > 1 &&
          SIDES.map(({ side, icon }) => (
            <Button
              key={side}
              look="chip"
              icon={icon}
              aria-label={`All vote ${side}`}
              onClick={() =>
                mark(
                  voters.map(({ id }) => id),
                  side,
                )
              }
            >
              All
            </Button>
          ))}
      </div>
      {voters.length > 0 && (
        <fieldset class="hermit-people hermit-tight" aria-label="Were the question and the answer good?">
          {voters.map(({ id, name, vote }) => (
            <div key={id} class="row" title={name}>
              <span class="grow truncate">{shortName(id)}</span>
              {SIDES.map(({ side, icon }) => (
                <IconButton
                  key={side}
                  label={`${name} votes ${side}`}
                  icon={icon}
                  aria-pressed={vote === side}
                  onClick={() => cast(id, vote === side ? 'abstain' : side)}
                />
              ))}
            </div>
          ))}
        </fieldset>
      )}
    </>
  );
}

/** A seat's vote, with what each side would make of the odds. */
export function OwnVote({ view, play, voter }: Props & { voter: number }) {
  const { voters, marked } = useVotes(view);
  const now = voters.find(({ id }) => id === voter)?.vote;
  const cast = (vote: Vote) => play('vote', { ballots: [{ voter, vote }] });
  // Casting again what stands would only fill the journal, unless the host has marked otherwise.
  const stands = (vote: Vote) => now === vote && !marked.some((mark) => mark.voter === voter);
  return (
    <Actions>
      {SIDES.map(({ side }) => (
        <Button key={side} class="hermit-vote" aria-pressed={now === side} onClick={() => stands(side) || cast(side)}>
          <span>
            Vote {side}{' '}
            <small>good advice {percent(chanceWith(view, withBallots(voters, [{ voter, vote: side }])))}</small>
          </span>
        </Button>
      ))}
      <Button class="hermit-vote" aria-pressed={now === 'abstain'} onClick={() => stands('abstain') || cast('abstain')}>
        Abstain
      </Button>
    </Actions>
  );
}

export function Tally({ view }: ViewProps) {
  const { voters } = useVotes(view);
  const shortName = shortNamesIn(view.circle, roomAmong(voters, 7));
  if (voters.length === 0) return null;
  return (
    <ul class="hermit-tally row wrap" aria-label="The votes">
      {voters.map(({ id, name, vote }) => {
        const Icon = SIDES.find(({ side }) => side === vote)?.icon;
        return (
          <li key={id} class="row" data-vote={vote} title={name}>
            {shortName(id)}{' '}
            {Icon ? (
              <Icon size="1em" role="img" aria-label={vote} />
            ) : (
              <span role="img" aria-label={vote ? 'abstains' : 'has not voted'}>
                {vote ? '–' : '?'}
              </span>
            )}
          </li>
        );
      })}
    </ul>
  );
}
