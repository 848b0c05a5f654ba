import '@oddbird/popover-polyfill';
import { createStore, delMany, get, keys, set } from 'idb-keyval';
import { render } from 'preact';
import '../components/kit/base.css';
import { ignoreStrayClicks } from '../components/kit/stray-clicks';
import { NoInvitation } from '../components/seat/NoInvitation';
import { SeatPage } from '../components/seat/SeatPage';
import { Visit } from '../components/seat/visit';
import type { LargeStore } from '../seats/guest/cupboard';
import { Device } from '../seats/guest/device';
import { readInvitation } from '../seats/wire/invitation';
import './page.css';

declare const SIDETABLE_VERSION: string;

const parcels = createStore('sidetable-seat', 'parcels');
const largeStore: LargeStore = {
  get: (key) => get(key, parcels),
  set: (key, value) => set(key, value, parcels),
  keys: () => keys<string>(parcels),
  remove: (names) => delMany(names, parcels),
};

/** A release's site has a folder for each version, so last month's link still leads to a page that fits the host. */
function followHost(version = ''): void {
  const isLater =
    /^\d+\.\d+\.\d+$/.test(version) && version.localeCompare(SIDETABLE_VERSION, 'en', { numeric: true }) > 0;
  if (isLater && location.pathname.endsWith(`/${SIDETABLE_VERSION}/`))
    location.replace(`../${version}/${location.hash}`);
}

function start(): void {
  document.getElementById('no-seat')?.remove();
  const inFile = document.querySelector<HTMLMetaElement>('meta[name="invitation"]')?.content;
  const invitation = readInvitation(location.hash || (inFile ?? ''));
  addEventListener('hashchange', () => location.reload());

  if (invitation) {
    const device = new Device(() => localStorage, invitation.host, largeStore);
    const visit = new Visit(invitation, device, (address) => new WebSocket(address), SIDETABLE_VERSION);
    document.addEventListener('visibilitychange', () => (document.hidden ? visit.guest.sleep() : visit.guest.wake()));
    addEventListener('online', () => visit.guest.wake());
    addEventListener('pagehide', () => visit.guest.close());
    addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
    visit.view.subscribe(({ hostVersion }) => followHost(hostVersion));
    ignoreStrayClicks(document.body);
    render(<SeatPage visit={visit} />, document.body);
  } else render(<NoInvitation broken={location.hash !== ''} />, document.body);
}

// The last that each browser gained of what the page needs: Chrome in 111, Firefox in 121 and Safari in 16.4.
const NEEDS = ['color: color-mix(in srgb, red, red)', 'selector(:has(a))', 'width: 1lh'];
if (NEEDS.every((need) => CSS.supports(need))) start();
