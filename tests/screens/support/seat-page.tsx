import { act, cleanup, fireEvent, render, screen } from '@testing-library/preact';
import { expect, vi } from 'vitest';
import { SeatPage } from '../../../components/seat/SeatPage';
import { Visit } from '../../../components/seat/visit';
import { Device } from '../../../seats/guest/device';
import { readInvitation } from '../../../seats/wire/invitation';
import { pass } from '../../engine/support/room';

export const box = (name) => screen.getByRole('textbox', { name });
export const type = (name, value) => void act(() => void fireEvent.input(box(name), { target: { value } }));
export const text = () => document.body.textContent;

export async function press(name, role = 'button') {
  fireEvent.click(screen.getByRole(role, { name, hidden: true }));
  await pass(400);
}

export async function openPage(room, { version = '1.0.0', shelf = () => localStorage } = {}) {
  cleanup();
  const invitation = readInvitation(room.status.invitation);
  const visit = new Visit(invitation, new Device(shelf, invitation.host), room.network.machine().connect, version);
  render(<SeatPage visit={visit} />);
  expect(text()).toContain('Joining…');
  await pass(400);
  await vi.dynamicImportSettled();
  await pass(100);
  return visit;
}

export async function sit(room, part) {
  type('Your name', 'Ada');
  if (part) await press(part, 'radio');
  await press('Ask to join');
  expect(text()).toContain('Waiting to be admitted');
  await room.change('admit', room.status.waiting[0]);
}
