import { CornerDownLeft, Eye } from 'lucide-preact';
import type { Audience } from '../../engine/model/audience';
import { Button } from '../kit/Button';
import { postingWords } from '../posting/destinations';
import { PinButton } from '../rolls/Pins';
import type { Reading, Suggestion } from '../rolls/suggestion';
import { campaignName } from '../store/mirror';
import { VEILED_PROBLEM } from './send-line';

export function suggestionId(place: number): string {
  return `suggestion-${place}`;
}

export function audienceWords(audience: Audience): string {
  return audience === 'gm' ? 'only you' : 'everyone';
}

interface PreviewProps {
  reading: Reading;
  place: number;
  audience?: Audience;
  veiled: boolean;
  onPeek(): void;
  onChoose(suggestion: Suggestion): void;
}

/** What Enter will do, before it is pressed. */
export function Preview({ reading, place, audience, veiled, onPeek, onChoose }: PreviewProps) {
  const { suggestions, warning } = reading;
  const chosen = suggestions[place];
  const problem = chosen?.problem ?? reading.problem;
  return (
    // Focusable, so that a click on its background does not count as leaving the prompt.
    <section class="preview card stack" aria-label="What Enter will do" tabIndex={-1}>
      {problem && <p class={chosen?.problem ? 'hint bad' : 'hint'}>{veiled ? VEILED_PROBLEM : problem}</p>}
      {warning && <p class="hint mixed">{veiled ? 'Peek to read a warning about this line.' : warning}</p>}
      {suggestions.length > 0 && (
        <div role="listbox" aria-label="Suggestions">
          {suggestions.map((suggestion, index) => (
            // biome-ignore lint/a11y/useFocusableInteractive lint/a11y/useKeyWithClickEvents: the prompt keeps the focus and handles the keys
            <div
              key={suggestion.key}
              id={suggestionId(index)}
              class="suggestion row"
              role="option"
              aria-selected={index === place}
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => onChoose(suggestion)}
            >
              <CornerDownLeft class="accent" size={14} aria-hidden />
              <span class="grow">{veiled ? (suggestion.veiledLabel ?? 'Veiled') : suggestion.label}</span>
              <span class="hint">{(!veiled && suggestion.odds) || suggestion.sort}</span>
            </div>
          ))}
        </div>
      )}
      {!veiled && chosen?.details}
      {(audience || veiled) && (
        <div class="row hint">
          <span class="grow">
            {audience && `${campaignName.value} · seen by ${audienceWords(audience)}${postingWords(audience)}`}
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
