import { render } from 'preact';
import { request } from '../../platform/deliver';
import { askForSheets } from '../../platform/onlookers';
import { SheetsPage } from '../print/SheetsPage';
import { followOutlook } from './mount';
import '../kit/base.css';
import '../kit/inter.css';

/** Starts the page that prints one person's sheet, or the party's. It reads no storage either. */
export function mountSheets(person: string | undefined): void {
  const draw = async () => {
    const reply = await request(askForSheets, { person });
    const page = reply.ok ? (
      <SheetsPage {...reply.value} isOne={person !== undefined} />
    ) : (
      <p role="alert">{reply.error.message}</p>
    );
    render(page, document.body);
  };
  document.documentElement.dataset.theme = 'light';
  // A sheet may have changed while this tab was out of sight.
  addEventListener('focus', draw);
  // The outlook changes when the screen is shared, which must veil a page that is open already.
  followOutlook().subscribe(() => void draw());
}
