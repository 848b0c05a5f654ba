import { refuse } from '../result';

/**
 * Names the open table's status in storage, its alarm, the port by which a surface keeps it awake, and the purpose for
 * which Firefox's consent is asked.
 */
export const OPEN_TABLE = 'open-table';

export const NO_CONSENT = refuse(
  'no-consent',
  'Firefox needs your consent before anything goes to a relay. Try again in the sidebar or the toolbar popup, and press Allow.',
);

/** The extension's copy of the seat's page, and the mark in it that an invitation's file replaces. */
export const SEAT_PAGE = 'seat-page.txt';
export const NO_INVITATION = '<meta name="invitation" content=""';
