import * as z from 'zod';
/** The lenses that a policy defines, found before validation so that every mistake is reported in one go. */
export declare function ownLensNames(written: unknown): string[];
export declare function policySchema(ownLenses: string[]): z.ZodType<{
    preset: "recommended" | "none";
    disable: string[];
    tiers: {
        inline: {
            require: string[];
        };
        '1-reviewer': {
            lines: number;
            files: number;
            require: string[];
        };
        '3-axis': {
            lines: number;
            files: number;
            require: string[];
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
        stale: "never" | "on-change" | "on-push";
        'lenses-per-person': number;
        'exclude-contributors': boolean;
    };
    reports: {
        lenses: string[];
        'recorded-by': string[];
        'block-on': "critical" | "major" | "minor";
        'min-score': number;
        'commit-context': boolean;
    };
    override: string[];
    'without-design-doc': "keep" | "downgrade";
}, {
    disable: unknown;
    generated: unknown;
    preset?: string | undefined;
    tiers?: {
        inline?: {
            require?: string | string[] | undefined;
        } | undefined;
        '1-reviewer'?: {
            lines?: number | undefined;
            files?: number | undefined;
            require?: string | string[] | undefined;
        } | undefined;
        '3-axis'?: {
            lines?: number | undefined;
            files?: number | undefined;
            require?: string | string[] | undefined;
        } | undefined;
    } | undefined;
    rules?: unknown;
    lenses?: unknown;
    approvals?: {
        stale?: string | undefined;
        'lenses-per-person'?: number | undefined;
        'exclude-contributors'?: boolean | undefined;
    } | undefined;
    reports?: {
        lenses?: string | string[] | undefined;
        'recorded-by'?: string | string[] | undefined;
        'block-on'?: string | undefined;
        'min-score'?: number | undefined;
        'commit-context'?: boolean | undefined;
    } | undefined;
    override?: string | string[] | undefined;
    'without-design-doc'?: string | undefined;
}, z.core.$ZodTypeInternals<{
    preset: "recommended" | "none";
    disable: string[];
    tiers: {
        inline: {
            require: string[];
        };
        '1-reviewer': {
            lines: number;
            files: number;
            require: string[];
        };
        '3-axis': {
            lines: number;
            files: number;
            require: string[];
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
        stale: "never" | "on-change" | "on-push";
        'lenses-per-person': number;
        'exclude-contributors': boolean;
    };
    reports: {
        lenses: string[];
        'recorded-by': string[];
        'block-on': "critical" | "major" | "minor";
        'min-score': number;
        'commit-context': boolean;
    };
    override: string[];
    'without-design-doc': "keep" | "downgrade";
}, {
    disable: unknown;
    generated: unknown;
    preset?: string | undefined;
    tiers?: {
        inline?: {
            require?: string | string[] | undefined;
        } | undefined;
        '1-reviewer'?: {
            lines?: number | undefined;
            files?: number | undefined;
            require?: string | string[] | undefined;
        } | undefined;
        '3-axis'?: {
            lines?: number | undefined;
            files?: number | undefined;
            require?: string | string[] | undefined;
        } | undefined;
    } | undefined;
    rules?: unknown;
    lenses?: unknown;
    approvals?: {
        stale?: string | undefined;
        'lenses-per-person'?: number | undefined;
        'exclude-contributors'?: boolean | undefined;
    } | undefined;
    reports?: {
        lenses?: string | string[] | undefined;
        'recorded-by'?: string | string[] | undefined;
        'block-on'?: string | undefined;
        'min-score'?: number | undefined;
        'commit-context'?: boolean | undefined;
    } | undefined;
    override?: string | string[] | undefined;
    'without-design-doc'?: string | undefined;
}>>;
/** A policy as written, with defaults filled in. */
export type Settings = z.output<ReturnType<typeof policySchema>>;
export declare function policyJsonSchema(): object;
