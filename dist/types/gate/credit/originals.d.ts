import * as z from 'zod';
declare const originalSchema: z.ZodObject<{
    number: z.ZodInt;
    change: z.ZodObject<{
        files: z.ZodArray<z.ZodPipe<z.ZodObject<{
            path: z.ZodString;
            previousPath: z.ZodOptional<z.ZodString>;
            status: z.ZodDefault<z.ZodEnum<{
                added: "added";
                modified: "modified";
                removed: "removed";
                renamed: "renamed";
            }>>;
            additions: z.ZodOptional<z.ZodInt>;
            deletions: z.ZodOptional<z.ZodInt>;
            patch: z.ZodOptional<z.ZodString>;
            patchWithheld: z.ZodOptional<z.ZodBoolean>;
            sizeWithheld: z.ZodOptional<z.ZodBoolean>;
            blob: z.ZodOptional<z.ZodString>;
        }, z.core.$strip>, z.ZodTransform<{
            path: string;
            status: "added" | "modified" | "removed" | "renamed";
            previousPath?: string | undefined;
            additions?: number | undefined;
            deletions?: number | undefined;
            patch?: string | undefined;
            patchWithheld?: boolean | undefined;
            sizeWithheld?: boolean | undefined;
            blob?: string | undefined;
        } & import("../../diff/patch.js").LineCounts, {
            path: string;
            status: "added" | "modified" | "removed" | "renamed";
            previousPath?: string | undefined;
            additions?: number | undefined;
            deletions?: number | undefined;
            patch?: string | undefined;
            patchWithheld?: boolean | undefined;
            sizeWithheld?: boolean | undefined;
            blob?: string | undefined;
        }>>>;
        commits: z.ZodDefault<z.ZodArray<z.ZodObject<{
            message: z.ZodString;
            id: z.ZodOptional<z.ZodString>;
            authors: z.ZodOptional<z.ZodArray<z.ZodString>>;
            coAuthors: z.ZodOptional<z.ZodArray<z.ZodString>>;
            isMerge: z.ZodOptional<z.ZodBoolean>;
            parents: z.ZodOptional<z.ZodArray<z.ZodString>>;
        }, z.core.$strip>>>;
        unlisted: z.ZodPrefault<z.ZodObject<{
            files: z.ZodDefault<z.ZodInt>;
            lines: z.ZodDefault<z.ZodInt>;
            commits: z.ZodDefault<z.ZodInt>;
        }, z.core.$strip>>;
        laterCommits: z.ZodOptional<z.ZodArray<z.ZodObject<{
            message: z.ZodString;
            id: z.ZodOptional<z.ZodString>;
            authors: z.ZodOptional<z.ZodArray<z.ZodString>>;
            coAuthors: z.ZodOptional<z.ZodArray<z.ZodString>>;
            isMerge: z.ZodOptional<z.ZodBoolean>;
            parents: z.ZodOptional<z.ZodArray<z.ZodString>>;
        }, z.core.$strip>>>;
        title: z.ZodDefault<z.ZodString>;
        description: z.ZodDefault<z.ZodString>;
        author: z.ZodOptional<z.ZodString>;
        labels: z.ZodDefault<z.ZodArray<z.ZodString>>;
        branch: z.ZodOptional<z.ZodString>;
        fork: z.ZodOptional<z.ZodBoolean>;
        outside: z.ZodOptional<z.ZodBoolean>;
        base: z.ZodOptional<z.ZodString>;
        attributes: z.ZodDefault<z.ZodRecord<z.ZodString, z.ZodString>>;
        codeOwners: z.ZodOptional<z.ZodCustom<import("../../diff/code-owners.js").CodeOwners, import("../../diff/code-owners.js").CodeOwners>>;
        newSources: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodArray<z.ZodString>>>;
        designDoc: z.ZodOptional<z.ZodString>;
        intent: z.ZodOptional<z.ZodString>;
        closedIssues: z.ZodOptional<z.ZodArray<z.ZodObject<{
            number: z.ZodInt;
            title: z.ZodString;
            body: z.ZodDefault<z.ZodString>;
            isByMaintainer: z.ZodDefault<z.ZodBoolean>;
        }, z.core.$strip>>>;
        repository: z.ZodOptional<z.ZodString>;
        number: z.ZodOptional<z.ZodInt>;
        url: z.ZodOptional<z.ZodURL>;
        targetCommit: z.ZodOptional<z.ZodString>;
        baseCommit: z.ZodOptional<z.ZodString>;
        headCommit: z.ZodOptional<z.ZodString>;
        diffCommand: z.ZodOptional<z.ZodString>;
        diffSinceCommand: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>;
    evidence: z.ZodObject<{
        reviews: z.ZodDefault<z.ZodArray<z.ZodPipe<z.ZodObject<{
            author: z.ZodOptional<z.ZodString>;
            alias: z.ZodOptional<z.ZodString>;
            state: z.ZodEnum<{
                approved: "approved";
                "changes-requested": "changes-requested";
                commented: "commented";
                dismissed: "dismissed";
            }>;
            commit: z.ZodOptional<z.ZodString>;
            submittedAt: z.ZodType<string, string, z.core.$ZodTypeInternals<string, string>>;
            body: z.ZodDefault<z.ZodString>;
            canPush: z.ZodOptional<z.ZodBoolean>;
            editedByOther: z.ZodDefault<z.ZodBoolean>;
            editedAt: z.ZodOptional<z.ZodType<string, string, z.core.$ZodTypeInternals<string, string>>>;
            withApproval: z.ZodOptional<z.ZodBoolean>;
        }, z.core.$strip>, z.ZodTransform<{
            canPush: boolean;
            state: "approved" | "changes-requested" | "commented" | "dismissed";
            submittedAt: string;
            body: string;
            editedByOther: boolean;
            author?: string | undefined;
            alias?: string | undefined;
            commit?: string | undefined;
            editedAt?: string | undefined;
            withApproval?: boolean | undefined;
        }, {
            state: "approved" | "changes-requested" | "commented" | "dismissed";
            submittedAt: string;
            body: string;
            editedByOther: boolean;
            author?: string | undefined;
            alias?: string | undefined;
            commit?: string | undefined;
            canPush?: boolean | undefined;
            editedAt?: string | undefined;
            withApproval?: boolean | undefined;
        }>>>>;
        feedback: z.ZodOptional<z.ZodObject<{
            threads: z.ZodDefault<z.ZodArray<z.ZodObject<{
                author: z.ZodOptional<z.ZodString>;
                canPush: z.ZodDefault<z.ZodBoolean>;
                createdAt: z.ZodType<string, string, z.core.$ZodTypeInternals<string, string>>;
                body: z.ZodDefault<z.ZodString>;
                path: z.ZodOptional<z.ZodString>;
                line: z.ZodOptional<z.ZodInt>;
                url: z.ZodOptional<z.ZodString>;
                isResolved: z.ZodDefault<z.ZodBoolean>;
                resolvedBy: z.ZodOptional<z.ZodString>;
                isOutdated: z.ZodDefault<z.ZodBoolean>;
            }, z.core.$strip>>>;
            checks: z.ZodDefault<z.ZodArray<z.ZodObject<{
                kind: z.ZodEnum<{
                    check: "check";
                    status: "status";
                }>;
                name: z.ZodString;
                app: z.ZodOptional<z.ZodString>;
                state: z.ZodString;
                text: z.ZodDefault<z.ZodString>;
                startedAt: z.ZodOptional<z.ZodType<string, string, z.core.$ZodTypeInternals<string, string>>>;
                finishedAt: z.ZodOptional<z.ZodType<string, string, z.core.$ZodTypeInternals<string, string>>>;
                url: z.ZodOptional<z.ZodString>;
            }, z.core.$strip>>>;
            authorComments: z.ZodDefault<z.ZodArray<z.ZodString>>;
            summaries: z.ZodDefault<z.ZodArray<z.ZodObject<{
                author: z.ZodString;
                body: z.ZodString;
            }, z.core.$strip>>>;
            unreadable: z.ZodOptional<z.ZodString>;
        }, z.core.$strip>>;
        retargetedAt: z.ZodOptional<z.ZodType<string, string, z.core.$ZodTypeInternals<string, string>>>;
        baseChanges: z.ZodDefault<z.ZodArray<z.ZodObject<{
            at: z.ZodType<string, string, z.core.$ZodTypeInternals<string, string>>;
            oldBase: z.ZodOptional<z.ZodString>;
        }, z.core.$strip>>>;
        admins: z.ZodDefault<z.ZodRecord<z.ZodString, z.ZodBoolean>>;
        teams: z.ZodDefault<z.ZodRecord<z.ZodString, z.ZodUnion<readonly [z.ZodObject<{
            members: z.ZodArray<z.ZodString>;
        }, z.core.$strip>, z.ZodObject<{
            unreadable: z.ZodString;
            outage: z.ZodOptional<z.ZodBoolean>;
        }, z.core.$strip>]>>>;
        earlierDiffs: z.ZodDefault<z.ZodRecord<z.ZodString, z.ZodArray<z.ZodPipe<z.ZodObject<{
            path: z.ZodString;
            previousPath: z.ZodOptional<z.ZodString>;
            status: z.ZodDefault<z.ZodEnum<{
                added: "added";
                modified: "modified";
                removed: "removed";
                renamed: "renamed";
            }>>;
            additions: z.ZodOptional<z.ZodInt>;
            deletions: z.ZodOptional<z.ZodInt>;
            patch: z.ZodOptional<z.ZodString>;
            patchWithheld: z.ZodOptional<z.ZodBoolean>;
            sizeWithheld: z.ZodOptional<z.ZodBoolean>;
            blob: z.ZodOptional<z.ZodString>;
        }, z.core.$strip>, z.ZodTransform<{
            path: string;
            status: "added" | "modified" | "removed" | "renamed";
            previousPath?: string | undefined;
            additions?: number | undefined;
            deletions?: number | undefined;
            patch?: string | undefined;
            patchWithheld?: boolean | undefined;
            sizeWithheld?: boolean | undefined;
            blob?: string | undefined;
        } & import("../../diff/patch.js").LineCounts, {
            path: string;
            status: "added" | "modified" | "removed" | "renamed";
            previousPath?: string | undefined;
            additions?: number | undefined;
            deletions?: number | undefined;
            patch?: string | undefined;
            patchWithheld?: boolean | undefined;
            sizeWithheld?: boolean | undefined;
            blob?: string | undefined;
        }>>>>>;
        commitDiffs: z.ZodDefault<z.ZodRecord<z.ZodString, z.ZodArray<z.ZodPipe<z.ZodObject<{
            path: z.ZodString;
            previousPath: z.ZodOptional<z.ZodString>;
            status: z.ZodDefault<z.ZodEnum<{
                added: "added";
                modified: "modified";
                removed: "removed";
                renamed: "renamed";
            }>>;
            additions: z.ZodOptional<z.ZodInt>;
            deletions: z.ZodOptional<z.ZodInt>;
            patch: z.ZodOptional<z.ZodString>;
            patchWithheld: z.ZodOptional<z.ZodBoolean>;
            sizeWithheld: z.ZodOptional<z.ZodBoolean>;
            blob: z.ZodOptional<z.ZodString>;
        }, z.core.$strip>, z.ZodTransform<{
            path: string;
            status: "added" | "modified" | "removed" | "renamed";
            previousPath?: string | undefined;
            additions?: number | undefined;
            deletions?: number | undefined;
            patch?: string | undefined;
            patchWithheld?: boolean | undefined;
            sizeWithheld?: boolean | undefined;
            blob?: string | undefined;
        } & import("../../diff/patch.js").LineCounts, {
            path: string;
            status: "added" | "modified" | "removed" | "renamed";
            previousPath?: string | undefined;
            additions?: number | undefined;
            deletions?: number | undefined;
            patch?: string | undefined;
            patchWithheld?: boolean | undefined;
            sizeWithheld?: boolean | undefined;
            blob?: string | undefined;
        }>>>>>;
    }, z.core.$strip>;
}, z.core.$strip>;
declare const refusalSchema: z.ZodObject<{
    number: z.ZodOptional<z.ZodInt>;
    reason: z.ZodString;
}, z.core.$strip>;
/** Everything that was read to decide on credit. It is saved with the change. */
export declare const originalsSchema: z.ZodObject<{
    kind: z.ZodEnum<{
        promotions: "promotions";
        reverts: "reverts";
        backports: "backports";
    }>;
    changes: z.ZodArray<z.ZodObject<{
        number: z.ZodInt;
        change: z.ZodObject<{
            files: z.ZodArray<z.ZodPipe<z.ZodObject<{
                path: z.ZodString;
                previousPath: z.ZodOptional<z.ZodString>;
                status: z.ZodDefault<z.ZodEnum<{
                    added: "added";
                    modified: "modified";
                    removed: "removed";
                    renamed: "renamed";
                }>>;
                additions: z.ZodOptional<z.ZodInt>;
                deletions: z.ZodOptional<z.ZodInt>;
                patch: z.ZodOptional<z.ZodString>;
                patchWithheld: z.ZodOptional<z.ZodBoolean>;
                sizeWithheld: z.ZodOptional<z.ZodBoolean>;
                blob: z.ZodOptional<z.ZodString>;
            }, z.core.$strip>, z.ZodTransform<{
                path: string;
                status: "added" | "modified" | "removed" | "renamed";
                previousPath?: string | undefined;
                additions?: number | undefined;
                deletions?: number | undefined;
                patch?: string | undefined;
                patchWithheld?: boolean | undefined;
                sizeWithheld?: boolean | undefined;
                blob?: string | undefined;
            } & import("../../diff/patch.js").LineCounts, {
                path: string;
                status: "added" | "modified" | "removed" | "renamed";
                previousPath?: string | undefined;
                additions?: number | undefined;
                deletions?: number | undefined;
                patch?: string | undefined;
                patchWithheld?: boolean | undefined;
                sizeWithheld?: boolean | undefined;
                blob?: string | undefined;
            }>>>;
            commits: z.ZodDefault<z.ZodArray<z.ZodObject<{
                message: z.ZodString;
                id: z.ZodOptional<z.ZodString>;
                authors: z.ZodOptional<z.ZodArray<z.ZodString>>;
                coAuthors: z.ZodOptional<z.ZodArray<z.ZodString>>;
                isMerge: z.ZodOptional<z.ZodBoolean>;
                parents: z.ZodOptional<z.ZodArray<z.ZodString>>;
            }, z.core.$strip>>>;
            unlisted: z.ZodPrefault<z.ZodObject<{
                files: z.ZodDefault<z.ZodInt>;
                lines: z.ZodDefault<z.ZodInt>;
                commits: z.ZodDefault<z.ZodInt>;
            }, z.core.$strip>>;
            laterCommits: z.ZodOptional<z.ZodArray<z.ZodObject<{
                message: z.ZodString;
                id: z.ZodOptional<z.ZodString>;
                authors: z.ZodOptional<z.ZodArray<z.ZodString>>;
                coAuthors: z.ZodOptional<z.ZodArray<z.ZodString>>;
                isMerge: z.ZodOptional<z.ZodBoolean>;
                parents: z.ZodOptional<z.ZodArray<z.ZodString>>;
            }, z.core.$strip>>>;
            title: z.ZodDefault<z.ZodString>;
            description: z.ZodDefault<z.ZodString>;
            author: z.ZodOptional<z.ZodString>;
            labels: z.ZodDefault<z.ZodArray<z.ZodString>>;
            branch: z.ZodOptional<z.ZodString>;
            fork: z.ZodOptional<z.ZodBoolean>;
            outside: z.ZodOptional<z.ZodBoolean>;
            base: z.ZodOptional<z.ZodString>;
            attributes: z.ZodDefault<z.ZodRecord<z.ZodString, z.ZodString>>;
            codeOwners: z.ZodOptional<z.ZodCustom<import("../../diff/code-owners.js").CodeOwners, import("../../diff/code-owners.js").CodeOwners>>;
            newSources: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodArray<z.ZodString>>>;
            designDoc: z.ZodOptional<z.ZodString>;
            intent: z.ZodOptional<z.ZodString>;
            closedIssues: z.ZodOptional<z.ZodArray<z.ZodObject<{
                number: z.ZodInt;
                title: z.ZodString;
                body: z.ZodDefault<z.ZodString>;
                isByMaintainer: z.ZodDefault<z.ZodBoolean>;
            }, z.core.$strip>>>;
            repository: z.ZodOptional<z.ZodString>;
            number: z.ZodOptional<z.ZodInt>;
            url: z.ZodOptional<z.ZodURL>;
            targetCommit: z.ZodOptional<z.ZodString>;
            baseCommit: z.ZodOptional<z.ZodString>;
            headCommit: z.ZodOptional<z.ZodString>;
            diffCommand: z.ZodOptional<z.ZodString>;
            diffSinceCommand: z.ZodOptional<z.ZodString>;
        }, z.core.$strip>;
        evidence: z.ZodObject<{
            reviews: z.ZodDefault<z.ZodArray<z.ZodPipe<z.ZodObject<{
                author: z.ZodOptional<z.ZodString>;
                alias: z.ZodOptional<z.ZodString>;
                state: z.ZodEnum<{
                    approved: "approved";
                    "changes-requested": "changes-requested";
                    commented: "commented";
                    dismissed: "dismissed";
                }>;
                commit: z.ZodOptional<z.ZodString>;
                submittedAt: z.ZodType<string, string, z.core.$ZodTypeInternals<string, string>>;
                body: z.ZodDefault<z.ZodString>;
                canPush: z.ZodOptional<z.ZodBoolean>;
                editedByOther: z.ZodDefault<z.ZodBoolean>;
                editedAt: z.ZodOptional<z.ZodType<string, string, z.core.$ZodTypeInternals<string, string>>>;
                withApproval: z.ZodOptional<z.ZodBoolean>;
            }, z.core.$strip>, z.ZodTransform<{
                canPush: boolean;
                state: "approved" | "changes-requested" | "commented" | "dismissed";
                submittedAt: string;
                body: string;
                editedByOther: boolean;
                author?: string | undefined;
                alias?: string | undefined;
                commit?: string | undefined;
                editedAt?: string | undefined;
                withApproval?: boolean | undefined;
            }, {
                state: "approved" | "changes-requested" | "commented" | "dismissed";
                submittedAt: string;
                body: string;
                editedByOther: boolean;
                author?: string | undefined;
                alias?: string | undefined;
                commit?: string | undefined;
                canPush?: boolean | undefined;
                editedAt?: string | undefined;
                withApproval?: boolean | undefined;
            }>>>>;
            feedback: z.ZodOptional<z.ZodObject<{
                threads: z.ZodDefault<z.ZodArray<z.ZodObject<{
                    author: z.ZodOptional<z.ZodString>;
                    canPush: z.ZodDefault<z.ZodBoolean>;
                    createdAt: z.ZodType<string, string, z.core.$ZodTypeInternals<string, string>>;
                    body: z.ZodDefault<z.ZodString>;
                    path: z.ZodOptional<z.ZodString>;
                    line: z.ZodOptional<z.ZodInt>;
                    url: z.ZodOptional<z.ZodString>;
                    isResolved: z.ZodDefault<z.ZodBoolean>;
                    resolvedBy: z.ZodOptional<z.ZodString>;
                    isOutdated: z.ZodDefault<z.ZodBoolean>;
                }, z.core.$strip>>>;
                checks: z.ZodDefault<z.ZodArray<z.ZodObject<{
                    kind: z.ZodEnum<{
                        check: "check";
                        status: "status";
                    }>;
                    name: z.ZodString;
                    app: z.ZodOptional<z.ZodString>;
                    state: z.ZodString;
                    text: z.ZodDefault<z.ZodString>;
                    startedAt: z.ZodOptional<z.ZodType<string, string, z.core.$ZodTypeInternals<string, string>>>;
                    finishedAt: z.ZodOptional<z.ZodType<string, string, z.core.$ZodTypeInternals<string, string>>>;
                    url: z.ZodOptional<z.ZodString>;
                }, z.core.$strip>>>;
                authorComments: z.ZodDefault<z.ZodArray<z.ZodString>>;
                summaries: z.ZodDefault<z.ZodArray<z.ZodObject<{
                    author: z.ZodString;
                    body: z.ZodString;
                }, z.core.$strip>>>;
                unreadable: z.ZodOptional<z.ZodString>;
            }, z.core.$strip>>;
            retargetedAt: z.ZodOptional<z.ZodType<string, string, z.core.$ZodTypeInternals<string, string>>>;
            baseChanges: z.ZodDefault<z.ZodArray<z.ZodObject<{
                at: z.ZodType<string, string, z.core.$ZodTypeInternals<string, string>>;
                oldBase: z.ZodOptional<z.ZodString>;
            }, z.core.$strip>>>;
            admins: z.ZodDefault<z.ZodRecord<z.ZodString, z.ZodBoolean>>;
            teams: z.ZodDefault<z.ZodRecord<z.ZodString, z.ZodUnion<readonly [z.ZodObject<{
                members: z.ZodArray<z.ZodString>;
            }, z.core.$strip>, z.ZodObject<{
                unreadable: z.ZodString;
                outage: z.ZodOptional<z.ZodBoolean>;
            }, z.core.$strip>]>>>;
            earlierDiffs: z.ZodDefault<z.ZodRecord<z.ZodString, z.ZodArray<z.ZodPipe<z.ZodObject<{
                path: z.ZodString;
                previousPath: z.ZodOptional<z.ZodString>;
                status: z.ZodDefault<z.ZodEnum<{
                    added: "added";
                    modified: "modified";
                    removed: "removed";
                    renamed: "renamed";
                }>>;
                additions: z.ZodOptional<z.ZodInt>;
                deletions: z.ZodOptional<z.ZodInt>;
                patch: z.ZodOptional<z.ZodString>;
                patchWithheld: z.ZodOptional<z.ZodBoolean>;
                sizeWithheld: z.ZodOptional<z.ZodBoolean>;
                blob: z.ZodOptional<z.ZodString>;
            }, z.core.$strip>, z.ZodTransform<{
                path: string;
                status: "added" | "modified" | "removed" | "renamed";
                previousPath?: string | undefined;
                additions?: number | undefined;
                deletions?: number | undefined;
                patch?: string | undefined;
                patchWithheld?: boolean | undefined;
                sizeWithheld?: boolean | undefined;
                blob?: string | undefined;
            } & import("../../diff/patch.js").LineCounts, {
                path: string;
                status: "added" | "modified" | "removed" | "renamed";
                previousPath?: string | undefined;
                additions?: number | undefined;
                deletions?: number | undefined;
                patch?: string | undefined;
                patchWithheld?: boolean | undefined;
                sizeWithheld?: boolean | undefined;
                blob?: string | undefined;
            }>>>>>;
            commitDiffs: z.ZodDefault<z.ZodRecord<z.ZodString, z.ZodArray<z.ZodPipe<z.ZodObject<{
                path: z.ZodString;
                previousPath: z.ZodOptional<z.ZodString>;
                status: z.ZodDefault<z.ZodEnum<{
                    added: "added";
                    modified: "modified";
                    removed: "removed";
                    renamed: "renamed";
                }>>;
                additions: z.ZodOptional<z.ZodInt>;
                deletions: z.ZodOptional<z.ZodInt>;
                patch: z.ZodOptional<z.ZodString>;
                patchWithheld: z.ZodOptional<z.ZodBoolean>;
                sizeWithheld: z.ZodOptional<z.ZodBoolean>;
                blob: z.ZodOptional<z.ZodString>;
            }, z.core.$strip>, z.ZodTransform<{
                path: string;
                status: "added" | "modified" | "removed" | "renamed";
                previousPath?: string | undefined;
                additions?: number | undefined;
                deletions?: number | undefined;
                patch?: string | undefined;
                patchWithheld?: boolean | undefined;
                sizeWithheld?: boolean | undefined;
                blob?: string | undefined;
            } & import("../../diff/patch.js").LineCounts, {
                path: string;
                status: "added" | "modified" | "removed" | "renamed";
                previousPath?: string | undefined;
                additions?: number | undefined;
                deletions?: number | undefined;
                patch?: string | undefined;
                patchWithheld?: boolean | undefined;
                sizeWithheld?: boolean | undefined;
                blob?: string | undefined;
            }>>>>>;
        }, z.core.$strip>;
    }, z.core.$strip>>;
    refusals: z.ZodArray<z.ZodObject<{
        number: z.ZodOptional<z.ZodInt>;
        reason: z.ZodString;
    }, z.core.$strip>>;
    otherEdits: z.ZodOptional<z.ZodArray<z.ZodPipe<z.ZodObject<{
        path: z.ZodString;
        previousPath: z.ZodOptional<z.ZodString>;
        status: z.ZodDefault<z.ZodEnum<{
            added: "added";
            modified: "modified";
            removed: "removed";
            renamed: "renamed";
        }>>;
        additions: z.ZodOptional<z.ZodInt>;
        deletions: z.ZodOptional<z.ZodInt>;
        patch: z.ZodOptional<z.ZodString>;
        patchWithheld: z.ZodOptional<z.ZodBoolean>;
        sizeWithheld: z.ZodOptional<z.ZodBoolean>;
        blob: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>, z.ZodTransform<{
        path: string;
        status: "added" | "modified" | "removed" | "renamed";
        previousPath?: string | undefined;
        additions?: number | undefined;
        deletions?: number | undefined;
        patch?: string | undefined;
        patchWithheld?: boolean | undefined;
        sizeWithheld?: boolean | undefined;
        blob?: string | undefined;
    } & import("../../diff/patch.js").LineCounts, {
        path: string;
        status: "added" | "modified" | "removed" | "renamed";
        previousPath?: string | undefined;
        additions?: number | undefined;
        deletions?: number | undefined;
        patch?: string | undefined;
        patchWithheld?: boolean | undefined;
        sizeWithheld?: boolean | undefined;
        blob?: string | undefined;
    }>>>>;
    hasMerges: z.ZodOptional<z.ZodBoolean>;
    failure: z.ZodOptional<z.ZodString>;
}, z.core.$strip>;
export type Originals = z.output<typeof originalsSchema>;
export type Original = z.output<typeof originalSchema>;
export type Refusal = z.output<typeof refusalSchema>;
/** The changes and commits that a text or a branch name refers to. These are unverified claims. */
export interface References {
    numbers: number[];
    commits: string[];
}
/** A change that was merged in the same repository. */
export interface MergedPull {
    number: number;
    base: string;
    mergedAt: string;
    /** The last commit that its merge put on the base branch. */
    mergeCommit?: string;
    /** The commits, among those looked up, that the forge associates with this change. */
    commits: string[];
}
export interface MergedPulls {
    /** Oldest first. */
    merged: MergedPull[];
    /** The commits, among those looked up, that the forge itself created. */
    signed: string[];
    /** The current time on the forge, or the merge time if the change is evaluated as of its merge. */
    now: string;
}
export {};
