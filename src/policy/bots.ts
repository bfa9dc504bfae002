// The review bots that `reports.bots` can name. Each is one row of data, which `gate/screening/bots.ts` applies.
// A row lists what a clean result must say, so a change in a vendor's wording causes a wait and never a pass.

/** An entry of `reports.bots`: the name of a known bot, or any App's check run. */
export type BotSetting = BotName | { app: string; check: string }

export interface ReviewBot {
  name: string
  /** The logins under which it writes. The first is its App's. */
  logins: [string, ...string[]]
  /** The check run or commit status in which it reports. Without one, it reports in a review. */
  reportsIn?: { kind: 'check' | 'status'; name: string }
  /** The state of a clean result, and what its text must match. */
  clean: { states: string[]; says: RegExp[] }
  /** Matches a review of its own that contradicts a clean result, such as one with findings that have no thread. */
  problemInReview?: RegExp
  /** Recognizes the comment in which it sums up, and the words there that contradict a clean result. */
  summary?: { sign: RegExp; problem: RegExp }
  /** A description or comment that matches all of these gives it other settings. */
  settingsInText?: RegExp[]
  /** Matches the command that makes it resolve its own threads. */
  resolveCommand?: RegExp
  /** The comment that makes it review again. */
  reviewCommand?: string
  /** The paths of its settings files, by which `init` notices it. */
  settingsFiles: string[]
}

const BOTS = {
  bugbot: {
    logins: ['cursor[bot]'],
    reportsIn: { kind: 'check', name: 'Cursor Bugbot' },
    clean: { states: ['success'], says: [] },
    reviewCommand: 'bugbot run',
    settingsFiles: ['.cursor/BUGBOT.md', '.cursor/config/bugbot.yaml'],
  },
  coderabbit: {
    logins: ['coderabbitai[bot]'],
    reportsIn: { kind: 'status', name: 'CodeRabbit' },
    // Its status is also green for a review that was skipped or rate limited.
    clean: { states: ['success'], says: [/^Review completed$/] },
    problemInReview:
      /outside diff range|comments failed to post|files not (fully )?reviewed|(duplicate|critical|major|minor|other) comments(:| \() ?\d/i,
    summary: {
      sign: /auto-generated comment: (summarize|failure|rate limited) by/,
      problem: /auto-generated comment: (failure|rate limited) by|failed to post review comments/i,
    },
    settingsInText: [
      /@coderabbitai\b/i,
      /--with-config|configuration override|(```|~~~) ?(ya?ml|\r?\n[\w-]{1,40}:\s)/i,
    ],
    resolveCommand: /@coderabbitai\s{1,9}(resolve|approve)/i,
    reviewCommand: '@coderabbitai review',
    settingsFiles: ['.coderabbit.yaml', '.coderabbit.yml', '.coderabbit.config.ts'],
  },
  copilot: {
    logins: ['copilot-pull-request-reviewer[bot]', 'copilot[bot]'],
    clean: {
      states: ['commented', 'approved'],
      says: [
        // A note before the marker says that the review did not run in full.
        /^\s*<!-- ccr-overview-v2 -->\s*(## .*\s+)?### 🟢 Approval recommended\s/u,
        /^\*\*(Findings:\*\* None|0 open findings\*\*|No open issues\*\*)/m,
      ],
    },
    problemInReview:
      /previously missed|suppressed comments|comments suppressed|\bopen \([1-9]|\(\d votes?\)|unable to run its full/i,
    settingsFiles: ['.github/copilot-instructions.md'],
  },
  greptile: {
    logins: ['greptile-apps[bot]'],
    reportsIn: { kind: 'check', name: 'Greptile Review' },
    clean: { states: ['success'], says: [/^[1-9]\d* files? reviewed, 0 comments added\.?$/m] },
    problemInReview: /credit limit/i,
    // Below the top score, it may describe a bug in its summary and add no comment.
    summary: { sign: /confidence score/i, problem: /confidence score\W{1,9}[0-4]\/5/i },
    reviewCommand: '@greptileai',
    settingsFiles: ['greptile.json', '.greptile/config.json'],
  },
} satisfies Record<string, Omit<ReviewBot, 'name'>>

export type BotName = keyof typeof BOTS

export const BOT_NAMES: BotName[] = Object.keys(BOTS).filter((name): name is BotName => name in BOTS)

export function reviewBotOf(setting: BotSetting): ReviewBot {
  if (typeof setting === 'string') return { name: setting, ...BOTS[setting] }
  return {
    name: setting.check,
    logins: [`${setting.app}[bot]`],
    reportsIn: { kind: 'check', name: setting.check },
    clean: { states: ['success'], says: [] },
    settingsFiles: [],
  }
}

export function writesAs({ logins }: ReviewBot, login: string | undefined): boolean {
  return login !== undefined && logins.includes(login.toLowerCase())
}

/** Whether a check run or a status is the one in which the bot reports. A job can take its name, but not its App. */
export function isResultOf(bot: ReviewBot, { kind, name, app }: { kind: string; name: string; app?: string }): boolean {
  const { reportsIn } = bot
  return kind === reportsIn?.kind && name.toLowerCase() === reportsIn.name.toLowerCase() && writesAs(bot, app)
}
