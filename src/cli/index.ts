#!/usr/bin/env node
import { messageOf } from '../util/error.js'
import { writeArtifactsOfFailure } from './artifacts.js'
import { main } from './main.js'
import { printAside, surviveClosedOutput } from './output.js'

function printError(error: unknown): void {
  printAside(`review-tier: ${messageOf(error)}`)
}

surviveClosedOutput()

try {
  process.exitCode = (await main(process.argv.slice(2))) ? 0 : 1
} catch (error) {
  printError(error)
  process.exitCode = 2
  await writeArtifactsOfFailure(process.argv.slice(2)).catch(printError)
}
