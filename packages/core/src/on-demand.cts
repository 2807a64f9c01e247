// Most lines need neither library, and loading them would double the time of a check. Only CommonJS can load on
// demand without making the engine asynchronous.
export = {
  ajv: (): typeof import('ajv') => require('ajv'),
  semver: (): typeof import('semver') => require('semver'),
}
