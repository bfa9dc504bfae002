import type { Assessment, Bypass, Step, Survey, WayName } from '../../forge/protection.js'
import type { Paint, Style } from '../../render/format.js'
import { blocks } from '../../render/markdown.js'
import { oneLine } from '../../render/plain.js'
import { present } from '../../util/lists.js'
import { isRequired } from './protect.js'

const TITLES: Record<WayName, string> = {
  'merge-without-gate': 'Merging without the gate',
  'direct-push': 'Pushing straight to the branch',
  'force-push': 'Rewriting the branch',
  bypass: 'Bypassing the rule',
  'edited-workflow': 'Editing what runs the gate',
  'forged-status': 'Forging the status',
  'dismissed-review': 'Dismissing a review',
  'outdated-pass': 'Merging on an outdated pass',
}

const COLOURS: Record<Assessment['state'], Style> = { closed: 'green', open: 'red', unknown: 'yellow' }
const STATE_WIDTH = 'unknown  '.length

function wayLines({ name, state, reason, remedy }: Bypass, paint: Paint): string[] {
  return present([
    `  ${paint(COLOURS[state], state.padEnd(STATE_WIDTH))}${TITLES[name]}: ${oneLine(reason)}`,
    remedy && `  ${' '.repeat(STATE_WIDTH)}${oneLine(remedy)}`,
  ])
}

function headline(survey: Survey): string {
  const place = oneLine(`${survey.branch} of ${survey.repository}`)
  const required = isRequired(survey)
  if (required === null) return `Whether the gate is required on ${place} is unknown.`
  return `The gate is ${required ? 'required' : 'not required'} on ${place}.`
}

export function surveyText(survey: Survey, paint: Paint): string {
  return blocks([
    paint('bold', headline(survey)),
    ...survey.obstacles.map((obstacle) => paint('red', oneLine(obstacle))),
    ['Ways to bypass it:', ...survey.ways.flatMap((way) => wayLines(way, paint))].join('\n'),
  ])
}

export function stepsText({ repository }: Survey, steps: Step[]): string {
  const lines = steps.map(({ title }, index) => `  ${index + 1}. ${oneLine(title)}`)
  return [`To make the gate binding in ${repository}:`, ...lines].join('\n')
}
