// Chooses who screens the changes that would need nobody: the bots and the agent that are named, or the bots found.
import { BOT_NAMES, reviewBotOf, type BotName } from '../../policy/bots.js'
import { ReviewTierError } from '../../util/error.js'
import { unique } from '../../util/lists.js'
import { unknownName } from '../../util/text.js'

/** The versions with which the flags that keep each agent read-only are tested, and the variable that signs it in. */
export const AGENT_SETUPS = {
  claude: { npmPackage: '@anthropic-ai/claude-code@2.1.358', variable: 'ANTHROPIC_API_KEY' },
  codex: { npmPackage: '@openai/codex@0.177.3', variable: 'CODEX_API_KEY' },
  gemini: { npmPackage: '@google/gemini-cli@0.72.0', variable: 'GEMINI_API_KEY' },
  copilot: { npmPackage: '@github/copilot@1.0.102', variable: 'COPILOT_GITHUB_TOKEN' },
}
export type AgentName = keyof typeof AGENT_SETUPS

/** Copilot runs on the job's own token. */
export function needsKey(agent: AgentName): boolean {
  return agent !== 'copilot'
}

/** Who screens the changes that would need nobody. */
export interface Screeners {
  bots: BotName[]
  agent?: AgentName
}

const AGENT_NAMES = Object.keys(AGENT_SETUPS).filter((name): name is AgentName => name in AGENT_SETUPS)

export interface ScreeningFlags {
  agents?: string | true
  bot?: string[]
  screen?: string | true
  waiveUnread?: boolean
}

export function readName<Name extends string>(flag: string, kind: string, text: string, names: readonly Name[]): Name {
  const name = names.find((one) => one === text.trim().toLowerCase())
  if (name) return name
  throw new ReviewTierError(`${flag}: ${unknownName(kind, text, names)}`)
}

/** A flag that is given without a name stands for Claude Code. */
export function readAgent(flag: string, given: string | true | undefined): AgentName | undefined {
  if (given === undefined) return undefined
  return given === true ? 'claude' : readName(flag, 'agent', given, AGENT_NAMES)
}

export function namedScreeners({ agents, bot = [], screen, waiveUnread }: ScreeningFlags): Screeners {
  if (waiveUnread && (screen !== undefined || bot.length > 0)) {
    throw new ReviewTierError('--waive-unread turns screening off. Leave it out, or leave out --bot and --screen.')
  }
  if (agents !== undefined && bot.length > 0) {
    throw new ReviewTierError(
      'With --agents, agents read every change, so no bot has to screen. Leave out one of the two flags.',
    )
  }
  return {
    bots: unique(bot.flatMap((text) => text.split(',')).map((text) => readName('--bot', 'bot', text, BOT_NAMES))),
    agent: readAgent('--screen', screen),
  }
}

/** Finds the bots by their settings files. Copilot's also serves its chat, so it is taken only if there is no other. */
export function findBots(paths: string[]): BotName[] {
  const found = BOT_NAMES.filter((name) => reviewBotOf(name).settingsFiles.some((path) => paths.includes(path)))
  return found.length > 1 ? found.filter((name) => name !== 'copilot') : found
}
