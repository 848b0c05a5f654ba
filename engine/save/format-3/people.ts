export function liftPeople(_kind: string, data: unknown): unknown {
  return data;
}
