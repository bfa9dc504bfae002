export declare const TIERS: readonly ["inline", "1-reviewer", "3-axis"];
export type Tier = (typeof TIERS)[number];
export declare const BUILT_IN_LENSES: readonly ["spec", "code", "test", "security", "dynamic", "architecture", "consumer", "performance", "database", "dependency", "infrastructure", "frontend", "docs", "verify", "risk"];
export type BuiltInLens = (typeof BUILT_IN_LENSES)[number];
export declare const DEFAULT_POLICY_PATH = ".github/review-tier.yml";
export declare const DEFAULT_POLICY_PATHS: string[];
/** Instructions that every brief includes, if the target branch has them. */
export declare const REVIEW_RULES_PATH = ".claude/review-rules.md";
/** The entry in a lens's `approvers` that means the owners of the changed files. */
export declare const CODE_OWNERS = "codeowners";
/** Returns `org/team` for an entry such as `@org/team` in a list of people, and undefined for any other entry. */
export declare function teamOf(entry: string): string | undefined;
/** Returns the login for an entry such as `@user` or `name[bot]`, and undefined for a team or a keyword. */
export declare function loginOf(entry: string): string | undefined;
/** The kinds of credit, in the order in which they are tried. */
export declare const CREDIT_KINDS: readonly ["promotions", "reverts", "backports"];
export type CreditKind = (typeof CREDIT_KINDS)[number];
