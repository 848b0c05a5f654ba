import { showing } from './box';
import { timesShown, words } from './observe';

/** What a chat's page says of a line. One that shows its own lines at once may take that back when its server answers. */
export type Standing = 'unseen' | 'pending' | 'shown' | 'marked' | 'removed';

const REFUSED = /\b(?:fail|error|retry|resend|unsent|undeliver)|(?:not|n\W+t)\W*(?:be\W+)?(?:sen[td]|deliver)/i;
const PENDING = /\b(?:sending|pending|queued)/i;
/** A call has alerts about its camera and its network too. */
const ABOUT_CHAT = /message|chat|sen[dt]|deliver/i;
const READERS = /<(?:seen|read)><by>.*/i;
/** What a chat adds to a line that has arrived: a receipt, or its time. */
const HARMLESS = /^<(?:sent|delivered|read|seen|just|now|min\w*|ago|[ap]m|\d.*)>$/i;
const CAMEL_HUMP = /(?<=[a-z])(?=[A-Z])/g;
const DESCRIBING = /^(?:class|title|alt|aria-label|data-.*)$/;
/** More text than this around a line is other messages. */
const MOST_BESIDE = 100;

/** Notes the page as it is before the line is sent, and gives the function that looks at it again. */
export function followLine(line: string, box: HTMLElement): () => Standing {
  const [timesBefore, sought] = [timesShown(line, box), words(line)];
  const old = new WeakSet(document.querySelectorAll('*'));
  const oldAlerts = new Map(showing('[role="alert"]').map((alert) => [alert, alert.textContent]));
  const holdsLine = (element: Element) => words(textOf(element)).includes(sought);
  const besideLine = (text: string) => words(text).replaceAll(sought, '');
  let message: Element | undefined;
  let neighbours: Element[] = [];
  let firstWords: string | undefined;

  const isNew = (element: Element) => !old.has(element) && !box.contains(element);
  const findMessage = () =>
    [...document.body.querySelectorAll('*')].findLast(
      (element) => isNew(element) && isMessage(element) && !(element.parentElement && isMessage(element.parentElement)),
    );
  const isMessage = (element: Element) =>
    isNew(element) && textOf(element).length <= line.length + MOST_BESIDE && holdsLine(element);

  return () => {
    if (!message?.isConnected || !holdsLine(message) || !message.checkVisibility()) {
      if (timesShown(line, box) <= timesBefore) {
        // A chat that was closed or emptied has taken back no line in particular.
        const isChatGone = !box.checkVisibility() || (neighbours.length > 0 && !neighbours.some(isOnPage));
        return firstWords === undefined ? 'unseen' : isChatGone ? 'shown' : 'removed';
      }
      message = findMessage();
    }
    message &&= apartFromOthers(message, holdsLine);
    neighbours = [message?.previousElementSibling, message?.nextElementSibling].flatMap((one) => one ?? []);
    const parts = message ? [message, ...message.querySelectorAll('*')] : [];
    const said = besideLine(message ? textOf(message) : '');
    firstWords ??= said;

    const alerts = showing('[role="alert"]').filter(
      (alert) => oldAlerts.get(alert) !== alert.textContent && ABOUT_CHAT.test(textOf(alert)),
    );
    const signs = [said, ...[...alerts.map(textOf), ...parts.flatMap(descriptionsOf)].map(besideLine)]
      .join()
      .replace(CAMEL_HUMP, ' ');
    if (REFUSED.test(signs) || parts.some(looksRefused)) return 'marked';
    if (PENDING.test(signs) || parts.some((part) => part.ariaBusy === 'true')) return 'pending';
    // Words that are not understood may be a refusal in another language. Under the pointer, they are a menu.
    const added = said
      .replace(READERS, '')
      .match(/<.*?>/g)
      ?.filter((word) => !firstWords?.includes(word) && !HARMLESS.test(word));
    return added?.length && !message?.matches(':hover') ? 'marked' : 'shown';
  };
}

/** Many chats put one person's messages under one heading. Then ours is the part that has others like it beside it. */
function apartFromOthers(message: Element, holdsLine: (element: Element) => boolean): Element {
  const hasTwin = (part: Element) =>
    [part.previousElementSibling, part.nextElementSibling].some(
      (other) => other?.tagName === part.tagName && other.className === part.className,
    );
  const parts = [...message.querySelectorAll('li, [class]:not([class=""])')];
  return parts.find((part) => hasTwin(part) && holdsLine(part)) ?? message;
}

const isOnPage = (element: Element) => element.isConnected;

/** Each piece by itself, since a mark that follows the line would run into its last word. */
function textOf(element: Element): string {
  return [...element.childNodes].map((node) => (node instanceof Element ? textOf(node) : node.textContent)).join(' ');
}

function descriptionsOf({ attributes }: Element): string[] {
  return [...attributes].filter(({ name }) => DESCRIBING.test(name)).map(({ value }) => value);
}

function looksRefused(part: Element): boolean {
  return (
    part.matches('[role="alert"], [aria-invalid="true"]') ||
    getComputedStyle(part).textDecorationLine.includes('line-through')
  );
}
