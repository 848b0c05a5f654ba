import { Check, CircleAlert, Clock, Send } from 'lucide-preact';
import { isPublic } from '../../engine/model/audience';
import { type Entry, stands } from '../../engine/model/entry';
import { messageOf, partsFor } from '../../engine/posting/parts';
import { isUnderWay } from '../../engine/save/outbox';
import { Button } from '../kit/Button';
import { sendToCampaign } from '../store/send';
import { destinations, hostNames } from './destinations';
import { undelivered } from './outbox';
import { type Attempt, stateWords, toneOf } from './post-words';
import './posting.css';

/** Not once its entry has been taken back or hidden again. */
function isWanted(entry: Entry, { part }: Attempt): boolean {
  return (stands(entry) || part === 'retraction') && messageOf(entry, part) !== undefined;
}

/** The latest try at each post: one that is under way, or else the mark that the last one left. */
function attemptsOf(entry: Entry): Attempt[] {
  const underWay = undelivered.value.filter((each) => each.entry === entry.number && isUnderWay(each));
  const settled = (entry.marks.posts ?? []).filter(
    ({ to, part }) => !underWay.some((each) => each.to === to && each.part === part),
  );
  return [...settled, ...underWay].filter((attempt) => attempt.state !== 'failed' || isWanted(entry, attempt));
}

export function EntryPosts({ entry }: { entry: Entry }) {
  const attempts = attemptsOf(entry);
  const open = destinations.value.filter(({ gone }) => !gone);
  const untried = open.filter((destination) =>
    partsFor(entry, destination).some(
      (part) => !attempts.some((each) => each.to === destination.id && each.part === part),
    ),
  );
  const post = (to: string) => sendToCampaign('postEntry', { entry: entry.number, to });
  const offered = entry.kind === 'undo' || !stands(entry) ? [] : untried;
  if (attempts.length === 0 && offered.length === 0) return null;
  return (
    <div class="posts row wrap hint">
      {attempts.map((attempt) => {
        const isComing = attempt.state === 'waiting' || attempt.state === 'sending';
        const Icon = isComing ? Clock : attempt.reason ? CircleAlert : Check;
        const canRetry =
          !isComing && attempt.reason && isWanted(entry, attempt) && open.some(({ id }) => id === attempt.to);
        return (
          <div key={`${attempt.to} ${attempt.part}`} class={`post row ${attempt.reason ? 'post-wide' : ''}`}>
            <Icon class={toneOf(attempt)} size={13} aria-hidden />
            <p class="grow">
              <span class={toneOf(attempt)}>{stateWords(attempt)}</span>
              {attempt.reason && `. ${attempt.reason}`}
            </p>
            {canRetry && (
              <Button look="chip" onClick={() => post(attempt.to)}>
                Retry
              </Button>
            )}
          </div>
        );
      })}
      {offered.length > 0 && (
        <Button look="chip" icon={Send} onClick={() => Promise.all(offered.map(({ id }) => post(id)))}>
          {isPublic(entry) ? 'Post' : 'Whisper'} to {hostNames(offered)}
        </Button>
      )}
    </div>
  );
}
