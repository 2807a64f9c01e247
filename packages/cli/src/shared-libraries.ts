/** Libraries that are slow to load. Each is a bundle of its own, which the host and the built-in plugins share. */
export const SHARED_LIBRARIES = ['@oclif/core', 'ajv', 'yaml', 'semver', 'unbash', '@lezer/python', '@lezer/javascript']

export function sharedLibraryFile(id: string): string {
  return `libraries/${id.replace('@', '').replace('/', '-')}.cjs`
}
