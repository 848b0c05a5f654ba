import { newPartId } from '../../engine/model/people';

export function newPerson(): string {
  return newPartId(crypto.getRandomValues(new Uint32Array(1))[0] ?? 0);
}
