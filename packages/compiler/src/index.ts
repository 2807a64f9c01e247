export * from './compile.ts'
export * from './entry-files.ts'
export * from './index-file.ts'
export { FORMAT } from './validate.ts'
