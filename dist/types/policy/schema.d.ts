import * as z from 'zod';
/** The lenses that a policy defines, found before validation so that every mistake is reported in one go. */
export declare function ownLensNames(written: unknown): string[];
/** `isUnlistedLens` admits lenses that other files define, and that no message may name. */
export declare function policySchema(ownLenses: string[], isUnlistedLens?: (name: string) => boolean): z.ZodType<{
    extends: import("./references.js").Reference[];
    preset: "recommended" | "team" | "none";
    disable: string[];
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
    generated: string[];
    rules: Record<string, import("./model.js").Conditions & import("./model.js").Effects>;
    lenses: Record<string, {
        approvers: string[];
        required: boolean;
        brief?: string | undefined;
    }>;
    approvals: {
        stale: "never" | "on-change" | "on-risk" | "on-push";
        'lenses-per-person': number;
        'exclude-contributors': boolean;
        'exclude-requesters': boolean;
        'max-people'?: number | undefined;
    };
    reports: {
        lenses: string[];
        'recorded-by': string[];
        'block-on': "critical" | "major" | "minor";
        'min-score': number;
        'commit-context': boolean;
        'earlier-findings': "require" | "remind";
    };
    override: string[];
    'without-design-doc': "keep" | "downgrade";
}, {
    extends: unknown;
    disable: unknown;
    generated: unknown;
    preset?: string | undefined;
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
        'exclude-contributors'?: boolean | undefined;
        'exclude-requesters'?: boolean | undefined;
    } | undefined;
    reports?: {
        lenses?: unknown;
        'recorded-by'?: unknown;
        'block-on'?: string | undefined;
        'min-score'?: number | undefined;
        'commit-context'?: boolean | undefined;
        'earlier-findings'?: string | undefined;
    } | undefined;
    override?: unknown;
    'without-design-doc'?: string | undefined;
}, z.core.$ZodTypeInternals<{
    extends: import("./references.js").Reference[];
    preset: "recommended" | "team" | "none";
    disable: string[];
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
    generated: string[];
    rules: Record<string, import("./model.js").Conditions & import("./model.js").Effects>;
    lenses: Record<string, {
        approvers: string[];
        required: boolean;
        brief?: string | undefined;
    }>;
    approvals: {
        stale: "never" | "on-change" | "on-risk" | "on-push";
        'lenses-per-person': number;
        'exclude-contributors': boolean;
        'exclude-requesters': boolean;
        'max-people'?: number | undefined;
    };
    reports: {
        lenses: string[];
        'recorded-by': string[];
        'block-on': "critical" | "major" | "minor";
        'min-score': number;
        'commit-context': boolean;
        'earlier-findings': "require" | "remind";
    };
    override: string[];
    'without-design-doc': "keep" | "downgrade";
}, {
    extends: unknown;
    disable: unknown;
    generated: unknown;
    preset?: string | undefined;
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
        'exclude-contributors'?: boolean | undefined;
        'exclude-requesters'?: boolean | undefined;
    } | undefined;
    reports?: {
        lenses?: unknown;
        'recorded-by'?: unknown;
        'block-on'?: string | undefined;
        'min-score'?: number | undefined;
        'commit-context'?: boolean | undefined;
        'earlier-findings'?: string | undefined;
    } | undefined;
    override?: unknown;
    'without-design-doc'?: string | undefined;
}>>;
/** A policy file as written, with defaults filled in. */
export type Settings = z.output<ReturnType<typeof policySchema>>;
export declare function policyJsonSchema(): object;
