// A review costs money, so what is certain and local is caught first. Whatever cannot be told lets the review start.
import { settingsFiles, settingsFlagsOf, variableIn } from '@cmddict/claude/settings'
import { evaluate, Failure, type Captured, type Scene, type Session } from '@cmddict/sdk'
import { capture } from '@cmddict/sdk/capture'
import { onPath, starterOf } from '@cmddict/sdk/executable'

const PROVIDERS = {
  CLAUDE_CODE_USE_BEDROCK: 'Amazon Bedrock',
  CLAUDE_CODE_USE_MANTLE: 'Amazon Bedrock (Mantle)',
  CLAUDE_CODE_USE_ANTHROPIC_AWS: 'Claude Platform on AWS',
  CLAUDE_CODE_USE_VERTEX: 'Google Vertex AI',
  CLAUDE_CODE_USE_FOUNDRY: 'Microsoft Foundry',
}
const GIT_TIMEOUT_MS = 20_000

export function checkProvider({ cwd, env }: Session, scene: Scene): void {
  const files = settingsFiles(cwd, env, settingsFlagsOf(scene))
  for (const [variable, provider] of Object.entries(PROVIDERS)) {
    const { value = '', file } = variableIn(variable, files, env) ?? {}
    if (!/^(1|true|yes|on)$/i.test(value.trim())) continue
    const where = file ? { en: file.path, zh: `${file.path} ` } : { en: 'the environment', zh: '环境' }
    const text = {
      en: `Ultrareview is not available with the provider ${provider}, which ${variable} in ${where.en} selects. Unset it, and log in with a claude.ai account.`,
      zh: `${where.zh}中的 ${variable} 选择了 ${provider}，该提供商不支持 ultrareview。请去掉这个变量，并登录 claude.ai 账号。`,
    }
    throw new Failure(text, 1)
  }
}

/** The entry of `--post` says what the target of a pull request looks like. */
function namesPullRequest(scene: Scene): boolean {
  const rules = scene.dictionary.get('claude ultrareview --post')?.constraints
  const requires = rules?.find(({ id }) => id === 'post-needs-pull-request')?.requires
  return requires !== undefined && evaluate(requires, scene) === true
}

export async function checkRepository({ cwd, env, notify }: Session, scene: Scene): Promise<void> {
  const [file] = onPath('git', env)
  if (file === undefined) return
  // Git's errors are matched in English.
  const options = { cwd, env: { ...env, LC_ALL: 'C' }, timeoutMs: GIT_TIMEOUT_MS }
  const git = (...args: string[]): Promise<Captured | undefined> =>
    capture(starterOf(file), args, options).catch(() => undefined)

  const shallow = await git('rev-parse', '--is-shallow-repository')
  if (shallow?.stderr.includes('not a git repository')) {
    const text = {
      en: `${cwd} is not in a git repository, so there is nothing to review. Run it in a checkout.`,
      zh: `${cwd} 不在 git 仓库中，没有可评审的内容。请在仓库里运行。`,
    }
    throw new Failure(text, 1)
  }
  // A shallow clone shows one commit however many there are, and a pull request is not read from this checkout.
  if (shallow?.stdout.toString().trim() !== 'false' || namesPullRequest(scene)) return
  const commits = await git('rev-list', '--count', '--max-count=2', '--ignore-missing', 'HEAD', '--')
  const count = commits?.stdout.toString().trim()
  if (count === '0') {
    notify(
      {
        en: 'The repository has no first commit yet, so there is no base to compare with.',
        zh: '仓库还没有首个 commit，没有可供比较的基准。',
      },
      'warning',
    )
  } else if (count === '1') {
    const text = {
      en: "This is the repository's first commit. Only the interactive `/code-review ultra` reviews one as a whole; this command may refuse it.",
      zh: '当前是仓库的首个 commit。只有交互式的 `/code-review ultra` 能整体评审它，本命令可能会拒绝。',
    }
    notify(text, 'warning')
  }
}
