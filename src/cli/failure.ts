/** Something that the user can put right. The command prints its message alone, with no stack. */
export class Failure extends Error {}

/** A command line that makes no sense. The command adds how it is used, and exits with 2. */
export class UsageError extends Failure {}

/** The code of a system error, such as "ENOENT". */
export const codeOf = (error: unknown): unknown =>
  error instanceof Error && "code" in error ? error.code : undefined;
