import { join } from 'node:path'
import { causeOf, Failure, isRecord } from '@cmddict/core'
import { MEGABYTE, readText } from '@cmddict/sdk'

/** The version of the contract in the SDK. A plugin names the one that it was written for. */
export const PLUGIN_API = 1

export interface Manifest {
  name: string
  version?: string
  description?: string
  cmddictPlugin: {
    api: number
    /** The folder of its entries. */
    entries?: string
  }
  oclif?: object
}

const PACKAGE_NAME = /^(?:@\w[\w.-]*\/)?\w[\w.-]*$/

export function readManifest(root: string): Manifest {
  const file = join(root, 'package.json')
  const text = readText(file, MEGABYTE)
  let data: unknown
  try {
    data = JSON.parse(text)
  } catch (error) {
    throw new Failure({
      en: `${file} is not JSON: ${causeOf(error)}`,
      zh: `${file} 不是合法的 JSON：${causeOf(error)}`,
    })
  }
  const { name, cmddictPlugin: section } = isRecord(data) ? data : ({} as Record<string, unknown>)
  if (
    typeof name !== 'string' ||
    !PACKAGE_NAME.test(name) ||
    !isRecord(section) ||
    typeof (section['entries'] ?? '') !== 'string'
  ) {
    const what = typeof name === 'string' ? name : root
    throw new Failure({
      en: `${what} is not a cmddict plugin: its package.json needs a \`name\` and \`"cmddictPlugin": { "api": ${PLUGIN_API} }\`.`,
      zh: `${what} 不是 cmddict 插件：它的 package.json 必须有 \`name\` 和 \`"cmddictPlugin": { "api": ${PLUGIN_API} }\`。`,
    })
  }
  if (section['api'] !== PLUGIN_API) {
    const api = JSON.stringify(section['api'])
    throw new Failure({
      en: `${name} is written for plugin API ${api}, and this cmddict has ${PLUGIN_API}.`,
      zh: `${name} 是为插件 API ${api} 编写的，而当前 cmddict 提供的是 ${PLUGIN_API}。`,
    })
  }
  return data as Manifest
}
