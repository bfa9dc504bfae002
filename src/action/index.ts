import * as core from '@actions/core'
import { oneLine } from '../render/plain.js'
import { messageOf } from '../util/error.js'
import { runAction } from './run.js'

try {
  const [outcome, { announce }] = await Promise.all([runAction(), import('./announce.js')])
  await announce(outcome)
} catch (error) {
  core.setFailed(`review-tier could not report its result: ${oneLine(messageOf(error))}`)
}
