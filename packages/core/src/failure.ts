import type { Text } from './text.ts'

/** An error that a user can act on. It is printed without a stack, and ends the command with `exit`. */
export class Failure extends Error {
  override readonly name = 'Failure'
  readonly text: Text
  readonly exit: number

  constructor(text: Text, exit = 2) {
    super(text.en)
    this.text = text
    this.exit = exit
  }
}

/** Goes by name, because a plugin carries its own copy of the class. */
export function isFailure(error: unknown): error is Failure {
  return error instanceof Error && error.name === 'Failure'
}

/** The message of whatever was thrown. */
export function causeOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}
