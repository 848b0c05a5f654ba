/** `code` is for programs; `message` is a sentence for the user that names the cause and what to do. */
export interface Problem {
  code: string;
  message: string;
}

export type Failure = { ok: false; error: Problem };
export type Result<Value> = { ok: true; value: Value } | Failure;

export function ok<Value>(value: Value): Result<Value> {
  return { ok: true, value };
}

export function refuse(code: string, message: string): Failure {
  return { ok: false, error: { code, message } };
}

/** Carries a refusal out of deeply nested work. Whoever began that work turns it back into a Result. */
export class Refusal extends Error {
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}

export function unwrap<Value>(result: Result<Value>): Value {
  if (result.ok) return result.value;
  throw new Refusal(result.error.code, result.error.message);
}

/** For a `catch`: a Refusal becomes its Result, and anything else is thrown on. */
export function asFailure(thrown: unknown): Failure {
  if (thrown instanceof Refusal) return refuse(thrown.code, thrown.message);
  throw thrown;
}

/** For a `catch` at the end of work that must never fail in silence, whatever was thrown. */
export function failureOf(thrown: unknown): Failure {
  if (thrown instanceof Refusal) return asFailure(thrown);
  return refuse('failed', `Sidetable could not finish that: ${causeOf(thrown)}`);
}

export function problemOf(result: Result<unknown>): string | undefined {
  return result.ok ? undefined : result.error.message;
}

/** For a `catch` that must tell the user whatever was thrown. */
export function causeOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}
