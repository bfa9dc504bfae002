// Real git repositories in temporary folders.
import { execFileSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'

/** Keeps the machine's own git configuration out of the tests. */
export const GIT_ENV = {
  GIT_CONFIG_GLOBAL: join(tmpdir(), 'review-tier-no-config'),
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_AUTHOR_NAME: 'dev-a',
  GIT_AUTHOR_EMAIL: 'dev-a@example.com',
  GIT_COMMITTER_NAME: 'dev-a',
  GIT_COMMITTER_EMAIL: 'dev-a@example.com',
}

/** Otherwise each commit starts a second process, which looks for something to tidy. */
const NO_UPKEEP = { GIT_CONFIG_COUNT: '1', GIT_CONFIG_KEY_0: 'maintenance.auto', GIT_CONFIG_VALUE_0: 'false' }
/** A shell starts a process several times as quickly as Jest's large worker does. */
const COMMIT_ALL = 'git add --all && git commit --quiet --allow-empty --file=- && git rev-parse HEAD'

const folders = []
const removeFolders = () => folders.splice(0).forEach((folder) => rmSync(folder, { recursive: true, force: true }))
if (globalThis.afterAll) afterAll(removeFolders)
else process.on('exit', removeFolders)

/** Writes files by path. `null` removes one, and an object is written as JSON. */
export function writeFiles(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    const file = join(folder, path)
    mkdirSync(dirname(file), { recursive: true })
    if (content === null) rmSync(file)
    else
      writeFileSync(file, typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content))
  }
}

export function temporaryFolder(files = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'review-tier-')))
  folders.push(folder)
  writeFiles(folder, files)
  return folder
}

/** A repository on the branch `main`, with one commit if files are given. */
export function createRepository(files) {
  const path = temporaryFolder()
  const execute = (program, args, { env, input } = {}) =>
    execFileSync(program, args, {
      cwd: path,
      env: { PATH: process.env.PATH, ...GIT_ENV, ...NO_UPKEEP, ...env },
      input,
      encoding: 'utf8',
      stdio: 'pipe',
    }).replace(/\n$/, '')
  const run = (args, options) => execute('git', args, options)
  const git = (...args) => run(args)
  const write = (changes) => writeFiles(path, changes)
  const commit = (message, changes = {}, env = {}) => {
    write(changes)
    return execute('sh', ['-c', COMMIT_ALL], { env, input: message })
  }
  git('init', '--quiet', '--template=', '--initial-branch=main')
  if (files) commit('Start', files)
  return { path, run, git, write, commit }
}

export const lines = (count, word = 'value') => Array.from({ length: count }, (_, n) => `${word}${n} = ${n}\n`).join('')
