/** The same for a command and its retries. What a command creates takes it as its id. */
export function commandId(sender: string, number: number): string {
  return `${sender}-${number}`;
}

export const COMMAND_PORT = 'commands';

/** A command on that port, or its reply, which has the same tag. */
export interface Tagged {
  tag: number;
  body: unknown;
}
