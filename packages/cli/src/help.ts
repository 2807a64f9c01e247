// The help command is that of @oclif/plugin-help. What it prints comes from the entries, for the target release.
import { didYouMean, Failure, joinTexts, programIdOf, type Dictionary, type Entry } from '@cmddict/core'
import { renderHelp } from '@cmddict/render/help'
import { subjectOf } from '@cmddict/render/page/command-page'
import { hostOf } from '@cmddict/sdk/entry-command'
import { HelpBase, type Command } from '@oclif/core'

export { commands } from '@oclif/plugin-help'

function findTopic(dictionary: Dictionary, [program = '', ...words]: readonly string[]): Entry {
  return words.reduce<Entry>((parent, word) => {
    const [entry] = (['command', 'flag', 'option', 'slash'] as const).flatMap((kind) =>
      dictionary.find(parent.id, kind, word),
    )
    if (entry) return entry
    const cause = { en: `\`${parent.id}\` has no command \`${word}\`.`, zh: `\`${parent.id}\` 没有 \`${word}\` 命令。` }
    const elsewhere = {
      en: `Try \`cmddict show ${words.join(' ')}\`.`,
      zh: `可以试试 \`cmddict show ${words.join(' ')}\`。`,
    }
    throw new Failure(joinTexts([cause, didYouMean(word, dictionary.names(parent.id, 'command')) ?? elsewhere]))
  }, dictionary.program(program))
}

export class EntryHelp extends HelpBase {
  override async showHelp(topic: string[]): Promise<void> {
    const { session } = hostOf(this.config)
    const { dictionary, out } = session
    const entry = findTopic(dictionary, topic)
    const subject = subjectOf(dictionary, entry)
    const target = await session.target(dictionary.program(programIdOf(subject)))
    out.write(renderHelp(dictionary, entry, target, out))
  }

  override showCommandHelp({ id }: Command.Loadable): Promise<void> {
    return this.showHelp([this.config.bin, ...id.split(':')])
  }
}
