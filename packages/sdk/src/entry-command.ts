import { Command, type Interfaces } from '@oclif/core'
import type { Run } from './call.ts'
import type { Session } from './session.ts'

/** What the host adds to the options of oclif's configuration. */
export interface Host {
  session: Session
  /** Runs `work` on the parsed call or, with none, launches the line that the command is short for. */
  perform: (work?: Run) => Promise<number>
}

export function hostOf(config: Interfaces.Config): Host {
  return (config as unknown as { options: { host: Host } }).options.host
}

/**
 * The oclif command for the entry `cmddict ID`, which supplies its flags and help. oclif's own parser is not used,
 * because it would refuse optional values and reorder `--`.
 */
export function entryCommand(id: string, work?: Run): typeof Command {
  return class EntryCommand extends Command {
    static override id = id
    static override strict = false

    // The inherited method would load the configuration a second time.
    static override run<T extends Command>(
      argv: string[] = [],
      config?: Interfaces.LoadOptions,
    ): Promise<ReturnType<T['run']>> {
      return new EntryCommand(argv, config as Command['config']).run() as Promise<ReturnType<T['run']>>
    }

    run(): Promise<number> {
      return hostOf(this.config).perform(work)
    }
  }
}
