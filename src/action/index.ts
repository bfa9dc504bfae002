import * as core from '@actions/core'
import { oneLine } from '../render/plain.js'
import { messageOf } from '../util/error.js'
import { announce } from './announce.js'
import { runAction } from './run.js'

try {
  await announce(await runAction())
} catch (error) {
  core.setFailed(`review-tier could not report its result: ${oneLine(messageOf(error))}`)
}
