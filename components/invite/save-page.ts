import { NO_INVITATION, SEAT_PAGE } from '../../engine/protocol/open-table';
import type { TableStatus } from '../../engine/protocol/seats';
import { bundled } from '../../platform/bundled';
import { download } from '../kit/download';

async function save(name: string, invitation: string): Promise<void> {
  const page = (await bundled(SEAT_PAGE)).replace(NO_INVITATION, NO_INVITATION.replace('""', `"${invitation}"`));
  download(name, new Blob([page], { type: 'text/html' }));
}

export function saveInvitation({ name, invitation }: TableStatus): Promise<void> {
  return save(`Invitation to ${name}.html`, invitation);
}

/** With no invitation in it, and under the name that a web host serves for its folder. */
export function savePage(): Promise<void> {
  return save('index.html', '');
}
