// How the scripts that are made from a student's files talk to our p5, inside the sandbox.

/** The global that holds the `Hooks`. */
export const HOOKS = '__sketch';

export interface Version {
  major: 1 | 2;
  /** Where no version is named, we only guess, so what works in either version is made to work. */
  isCertain: boolean;
  /** Before 1.11.3, `key` and `keyCode` told of a key that was let go. */
  tellsReleasedKey: boolean;
  /** Before 0.6, p5 had `println()`, and other names that we do not know. */
  isEarly: boolean;
}

export interface Module {
  /** For each thing that it imports, the name of a module, or else the value itself. */
  imports: Record<string, { module: string } | { value: unknown } | 'p5'>;
  run(exports: Record<string, unknown>, require: (specifier: string) => unknown): unknown;
}

/** The names at the top of a file, or of the function that holds an instance-mode sketch. */
export interface Scope {
  names: string[];
  get(name: string): unknown;
  set(name: string, value: unknown): void;
}

export interface Hooks {
  /** `declared` has every name that the code declares or assigns to, however deep inside it. */
  begin(version: Version, declared: string[]): void;
  define(name: string, module: Module): void;
  run(name: string): void;
  offer(scope: Scope, holdsSketch: boolean): void;
}
