/** A fault that the user can mend. Its message names the cause and the remedy, and is shown without a stack. */
export declare class ReviewTierError extends Error {
    name: string;
}
export declare function messageOf(error: unknown): string;
