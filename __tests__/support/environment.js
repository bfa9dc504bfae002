// Jest loads every module anew for each test file, but an environment only once for each worker.
import { TestEnvironment } from 'jest-environment-node'
import { runQuery } from './github/schema.js'

export default class Environment extends TestEnvironment {
  async setup() {
    await super.setup()
    this.global.runGitHubQuery = runQuery
  }
}
