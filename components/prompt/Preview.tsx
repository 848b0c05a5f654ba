import { CornerDownLeft, Eye } from 'lucide-preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { type Audience, isSecret } from '../../engine/model/audience';
import { youAnd } from '../../engine/model/whisper';
import type { Reading, Suggestion } from '../../engine/prompt/suggestion';
import { VEILED_PROBLEM } from '../../engine/prompt/suggestion';
import { groupedBy } from '../../engine/values';
import { Button } from '../kit/Button';
import { postingWords } from '../posting/destinations';
import { PinButton } from '../rolls/Pins';
import { campaignName } from '../store/mirror';
import { Details } from './Details';
import { submit } from './use-prompt';

export function suggestionId(place: number | undefined): string {
  return `suggestion-${place}`;
}

interface PreviewProps {
  reading: Reading;
  chosen?: Suggestion;
  veiled: boolean;
  onPeek(): void;
}

function seenBy(audience: Audience, readers: string[] | undefined, veiled: boolean): string {
  if (readers) return youAnd(veiled ? ['those whom it names'] : readers);
  return `${isSecret(audience) ? 'only you' : 'everyone'}${postingWords(audience)}`;
}

/** What Enter will do, before it is pressed. */
export function Preview({ reading, chosen, veiled, onPeek }: PreviewProps) {
  const { suggestions, warning } = reading;
  const problem = chosen?.problem ?? reading.problem;
  const audience = chosen?.audience;
  const place = chosen && suggestions.indexOf(chosen);
  useEffect(() => document.getElementById(suggestionId(place))?.scrollIntoView({ block: 'nearest' }), [place]);

  const box = useRef<HTMLElement>(null);
  const [scrolls, setScrolls] = useState(false);
  useEffect(() => setScrolls(box.current !== null && box.current.scrollHeight > box.current.clientHeight));
  const option = (suggestion: Suggestion) => (
    // biome-ignore lint/a11y/useFocusableInteractive lint/a11y/useKeyWithClickEvents: the prompt keeps the focus and handles the keys
    <div
      key={suggestion.key}
      id={suggestionId(suggestions.indexOf(suggestion))}
      class="suggestion row"
      role="option"
      aria-selected={suggestion === chosen}
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => submit(suggestion.key)}
    >
      {suggestion === chosen && <CornerDownLeft class="accent" size={14} aria-hidden />}
      <span class="grow">{veiled ? (suggestion.veiledLabel ?? 'Veiled') : suggestion.label}</span>
      <span class="hint">{(!veiled && suggestion.odds) || suggestion.sort}</span>
    </div>
  );
  return (
    // Focusable, so that a click on its background does not count as leaving the prompt. Tab stops on it if it scrolls.
    <section class="preview card stack" aria-label="What Enter will do" ref={box} tabIndex={scrolls ? 0 : -1}>
      {problem && <p class={chosen?.problem ? 'hint bad' : 'hint'}>{veiled ? VEILED_PROBLEM : problem}</p>}
      {warning && <p class="hint mixed">{veiled ? 'Peek to read a warning about this line.' : warning}</p>}
      {suggestions.length > 0 && (
        <div role="listbox" aria-label="Suggestions">
          {[...groupedBy(suggestions, ({ heading }) => heading)].map(([heading, own]) =>
            heading ? (
              // biome-ignore lint/a11y/useSemanticElements: a listbox may hold groups, but no fieldset
              <div key={heading} class="examples" role="group" aria-label={heading}>
                <p class="caption" aria-hidden>
                  {heading}
                </p>
                {own.map(option)}
              </div>
            ) : (
              own.map(option)
            ),
          )}
        </div>
      )}
      {!veiled && chosen?.details && <Details details={chosen.details} />}
      {!veiled && chosen?.hint && <p class="hint">{chosen.hint}</p>}
      {(audience || veiled) && (
        <div class="preview-foot row hint">
          <span class="grow">
            {audience &&
              `${campaignName.value} · seen by ${chosen?.seenBy ?? seenBy(audience, chosen?.readers, veiled)}`}
          </span>
          {veiled ? (
            <Button look="chip" icon={Eye} aria-label="Peek at this line" onClick={onPeek}>
              Peek
            </Button>
          ) : (
            chosen?.pin && <PinButton pin={chosen.pin} />
          )}
        </div>
      )}
    </section>
  );
}
