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
  const run = (args, { env, input } = {}) =>
    execFileSync('git', args, {
      cwd: path,
      env: { PATH: process.env.PATH, ...GIT_ENV, ...env },
      input,
      encoding: 'utf8',
      stdio: 'pipe',
    }).replace(/\n$/, '')
  const git = (...args) => run(args)
  const write = (changes) => writeFiles(path, changes)
  const commit = (message, changes = {}, env = {}) => {
    write(changes)
    git('add', '--all')
    run(['commit', '--quiet', '--allow-empty', '--message', message], { env })
    return git('rev-parse', 'HEAD')
  }
  git('init', '--quiet', '--initial-branch=main')
  if (files) commit('Start', files)
  return { path, run, git, write, commit }
}

export const lines = (count, word = 'value') => Array.from({ length: count }, (_, n) => `${word}${n} = ${n}\n`).join('')
