/** An entry of `reports.bots`: the name of a known bot, or any App's check run. */
export type BotSetting = BotName | {
    app: string;
    check: string;
};
export interface ReviewBot {
    name: string;
    /** The logins under which it writes. The first is its App's. */
    logins: [string, ...string[]];
    /** The check run or commit status in which it reports. Without one, it reports in a review. */
    reportsIn?: {
        kind: 'check' | 'status';
        name: string;
    };
    /** The state of a clean result, and what its text must match. */
    clean: {
        states: string[];
        says: RegExp[];
    };
    /** Matches a review of its own that contradicts a clean result, such as one with findings that have no thread. */
    problemInReview?: RegExp;
    /** Recognizes the comment in which it sums up, and the words there that contradict a clean result. */
    summary?: {
        sign: RegExp;
        problem: RegExp;
    };
    /** A description or comment that matches all of these gives it other settings. */
    settingsInText?: RegExp[];
    /** Matches the command that makes it resolve its own threads. */
    resolveCommand?: RegExp;
    /** The comment that makes it review again. */
    reviewCommand?: string;
    /** The paths of its settings files, by which `init` notices it. */
    settingsFiles: string[];
}
declare const BOTS: {
    bugbot: {
        logins: [string];
        reportsIn: {
            kind: "check";
            name: string;
        };
        clean: {
            states: string[];
            says: never[];
        };
        reviewCommand: string;
        settingsFiles: string[];
    };
    coderabbit: {
        logins: [string];
        reportsIn: {
            kind: "status";
            name: string;
        };
        clean: {
            states: string[];
            says: RegExp[];
        };
        problemInReview: RegExp;
        summary: {
            sign: RegExp;
            problem: RegExp;
        };
        settingsInText: RegExp[];
        resolveCommand: RegExp;
        reviewCommand: string;
        settingsFiles: string[];
    };
    copilot: {
        logins: [string, string];
        clean: {
            states: string[];
            says: RegExp[];
        };
        problemInReview: RegExp;
        settingsFiles: string[];
    };
    greptile: {
        logins: [string];
        reportsIn: {
            kind: "check";
            name: string;
        };
        clean: {
            states: string[];
            says: RegExp[];
        };
        problemInReview: RegExp;
        summary: {
            sign: RegExp;
            problem: RegExp;
        };
        reviewCommand: string;
        settingsFiles: string[];
    };
};
export type BotName = keyof typeof BOTS;
export declare const BOT_NAMES: BotName[];
export declare function reviewBotOf(setting: BotSetting): ReviewBot;
export declare function writesAs({ logins }: ReviewBot, login: string | undefined): boolean;
/** Whether a check run or a status is the one in which the bot reports. A job can take its name, but not its App. */
export declare function isResultOf(bot: ReviewBot, { kind, name, app }: {
    kind: string;
    name: string;
    app?: string;
}): boolean;
export {};
