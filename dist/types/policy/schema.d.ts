import * as z from 'zod';
/** Returns the names of the lenses that a file defines. It runs before validation, so one pass finds every error. */
export declare function ownLensNames(written: unknown): string[];
/** `isUnlistedLens` accepts lenses that other files define, and that error messages must not reveal. */
export declare function policySchema(ownLenses: string[], isUnlistedLens?: (name: string) => boolean): z.ZodType<{
    extends: import("./references.js").Reference[];
    preset: "recommended" | "team" | "solo" | "none";
    disable: string[];
    except: {
        [x: string]: string[] | undefined;
    };
    size: "total" | "reviewable";
    tiers: {
        inline: {
            require: string[];
        };
        '1-reviewer': {
            lines: number;
            files: number;
            require: string[];
            code?: number | undefined;
        };
        '3-axis': {
            lines: number;
            files: number;
            require: string[];
            code?: number | undefined;
        };
    };
    weights: Record<string, number>;
    generated: string[];
    rules: Record<string, import("./conditions.js").Conditions & import("./model.js").Effects>;
    lenses: Record<string, {
        approvers: string[];
        required: boolean;
        brief?: string | undefined;
    }>;
    approvals: {
        stale: "never" | "on-change" | "on-risk" | "on-push";
        'lenses-per-person': number;
        'exclude-contributors': boolean | "own-work";
        'exclude-requesters': boolean;
        'max-people'?: number | undefined;
    };
    reports: {
        lenses: string[];
        'recorded-by': string[];
        'block-on': "critical" | "major" | "minor";
        'min-score': number;
        bots: import("./bots.js").BotSetting[];
        'screen-up-to': "inline" | "1-reviewer";
        'commit-context': boolean;
        'earlier-findings': "require" | "remind";
        'max-risk'?: number | undefined;
    };
    credit: ("promotions" | "reverts" | "backports")[];
    override: string[];
    'without-design-doc': "keep" | "downgrade";
    checks?: Record<string, string> | undefined;
}, {
    extends: unknown;
    disable: unknown;
    weights: unknown;
    generated: unknown;
    preset?: string | undefined;
    except?: {
        [x: string]: unknown;
    } | undefined;
    size?: string | undefined;
    tiers?: {
        inline?: {
            require?: unknown;
        } | undefined;
        '1-reviewer'?: {
            lines?: number | undefined;
            files?: number | undefined;
            code?: number | undefined;
            require?: unknown;
        } | undefined;
        '3-axis'?: {
            lines?: number | undefined;
            files?: number | undefined;
            code?: number | undefined;
            require?: unknown;
        } | undefined;
    } | undefined;
    rules?: unknown;
    lenses?: unknown;
    approvals?: {
        stale?: string | undefined;
        'lenses-per-person'?: number | undefined;
        'max-people'?: number | undefined;
        'exclude-contributors'?: string | boolean | undefined;
        'exclude-requesters'?: boolean | undefined;
    } | undefined;
    reports?: {
        lenses?: unknown;
        'recorded-by'?: unknown;
        'block-on'?: string | undefined;
        'min-score'?: number | undefined;
        'max-risk'?: number | undefined;
        bots?: unknown;
        'screen-up-to'?: string | undefined;
        'commit-context'?: boolean | undefined;
        'earlier-findings'?: string | undefined;
    } | undefined;
    credit?: unknown;
    checks?: unknown;
    override?: unknown;
    'without-design-doc'?: string | undefined;
}, z.core.$ZodTypeInternals<{
    extends: import("./references.js").Reference[];
    preset: "recommended" | "team" | "solo" | "none";
    disable: string[];
    except: {
        [x: string]: string[] | undefined;
    };
    size: "total" | "reviewable";
    tiers: {
        inline: {
            require: string[];
        };
        '1-reviewer': {
            lines: number;
            files: number;
            require: string[];
            code?: number | undefined;
        };
        '3-axis': {
            lines: number;
            files: number;
            require: string[];
            code?: number | undefined;
        };
    };
    weights: Record<string, number>;
    generated: string[];
    rules: Record<string, import("./conditions.js").Conditions & import("./model.js").Effects>;
    lenses: Record<string, {
        approvers: string[];
        required: boolean;
        brief?: string | undefined;
    }>;
    approvals: {
        stale: "never" | "on-change" | "on-risk" | "on-push";
        'lenses-per-person': number;
        'exclude-contributors': boolean | "own-work";
        'exclude-requesters': boolean;
        'max-people'?: number | undefined;
    };
    reports: {
        lenses: string[];
        'recorded-by': string[];
        'block-on': "critical" | "major" | "minor";
        'min-score': number;
        bots: import("./bots.js").BotSetting[];
        'screen-up-to': "inline" | "1-reviewer";
        'commit-context': boolean;
        'earlier-findings': "require" | "remind";
        'max-risk'?: number | undefined;
    };
    credit: ("promotions" | "reverts" | "backports")[];
    override: string[];
    'without-design-doc': "keep" | "downgrade";
    checks?: Record<string, string> | undefined;
}, {
    extends: unknown;
    disable: unknown;
    weights: unknown;
    generated: unknown;
    preset?: string | undefined;
    except?: {
        [x: string]: unknown;
    } | undefined;
    size?: string | undefined;
    tiers?: {
        inline?: {
            require?: unknown;
        } | undefined;
        '1-reviewer'?: {
            lines?: number | undefined;
            files?: number | undefined;
            code?: number | undefined;
            require?: unknown;
        } | undefined;
        '3-axis'?: {
            lines?: number | undefined;
            files?: number | undefined;
            code?: number | undefined;
            require?: unknown;
        } | undefined;
    } | undefined;
    rules?: unknown;
    lenses?: unknown;
    approvals?: {
        stale?: string | undefined;
        'lenses-per-person'?: number | undefined;
        'max-people'?: number | undefined;
        'exclude-contributors'?: string | boolean | undefined;
        'exclude-requesters'?: boolean | undefined;
    } | undefined;
    reports?: {
        lenses?: unknown;
        'recorded-by'?: unknown;
        'block-on'?: string | undefined;
        'min-score'?: number | undefined;
        'max-risk'?: number | undefined;
        bots?: unknown;
        'screen-up-to'?: string | undefined;
        'commit-context'?: boolean | undefined;
        'earlier-findings'?: string | undefined;
    } | undefined;
    credit?: unknown;
    checks?: unknown;
    override?: unknown;
    'without-design-doc'?: string | undefined;
}>>;
/** A policy file as written, with defaults filled in. */
export type Settings = z.output<ReturnType<typeof policySchema>>;
export declare function policyJsonSchema(): object;
