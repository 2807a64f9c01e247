// A trait is one thing about an entry that gates can change.
import type { Gated, Text } from '@cmddict/core'

export type Aspect =
  | 'entry'
  | 'name'
  | 'value'
  | 'choice'
  | 'default'
  | 'argument'
  | 'input'
  | 'output'
  | 'setting'
  | 'environment'
  | 'constraint'
  | 'error'
  | 'grammar'
  | 'note'

/** Whether one release has a thing. */
export type Has = (thing: Gated) => boolean

export interface Shift {
  type: 'added' | 'removed' | 'changed'
  breaking: boolean
  text: Text
}

export interface Trait {
  aspect: Aspect
  /** Which name, field, rule or the like. */
  subject: string
  /** The things whose gates decide it. */
  parts: readonly Gated[]
  /** How it differs between two releases, if it does. */
  compare: (before: Has, after: Has) => Shift | undefined
}
