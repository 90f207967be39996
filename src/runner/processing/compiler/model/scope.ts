import { fail, type Located } from '../syntax/mistake';
import type { Import } from '../syntax/outline';
import type { ClassInfo, Constant, Field } from './classInfo';
import type { Type } from './types';

export interface Local {
  type: Type;
  code: string;
  isAssigned: boolean;
  /** Final, and already given its value. */
  isFixed?: boolean;
  constant?: Constant;
  /** Made by `x instanceof Ball b`, whose exact reach we do not follow. */
  isPattern?: boolean;
}

/** A statement that `break` or `continue` can leave. */
export interface Exit {
  kind: 'loop' | 'switch' | 'label';
  label?: string;
  isBroken?: boolean;
  isContinued?: boolean;
  /** A loop with a lambda or a class inside it, which may keep a variable of one turn. */
  keepsVariables?: boolean;
}

/** What is shared by the whole translation of one sketch. */
export class Program {
  private lastId = 0;
  private readonly assigned: Local[] = [];

  readonly classes: ClassInfo[] = [];

  /** Working out a constant takes the translator, which the model must not import. */
  constructor(
    readonly imports: readonly Import[],
    readonly constantOf: (field: Field, classScope: Scope) => Constant | undefined,
  ) {}

  nextId(): number {
    return ++this.lastId;
  }

  /** A JavaScript name that clashes with no other. */
  unique(name: string): string {
    return `${name}$${this.nextId()}`;
  }

  markAssigned(local: Local): void {
    if (!local.isAssigned) this.assigned.push(local);
    local.isAssigned = true;
  }

  /** Translates code that may not run. Gives back the variables that it would be the first to set. */
  perhaps<T>(translate: () => T): [T, Local[]] {
    const before = this.assigned.length;
    const result = translate();
    const assigned = this.assigned.splice(before);
    for (const local of assigned) local.isAssigned = false;
    return [result, assigned];
  }
}

/** The function that is being written. */
export class Body {
  readonly exits: Exit[] = [];
  /** The field whose first value is being worked out. */
  initialising?: Field;
  /** Takes what `yield` gives, in a `switch` that is an expression. */
  yields?: { expected?: Type; found: { type: Type; code: string }[]; name: string };
  private readonly patterns: string[] = [];
  private inUse = 0;
  private most = 0;

  constructor(
    readonly kind: 'method' | 'constructor' | 'lambda',
    readonly returns: Type,
  ) {}

  /** A variable that lasts to the end of the statement. */
  temporary(): string {
    this.most = Math.max(this.most, ++this.inUse);
    return `t${this.inUse}`;
  }

  freeTemporaries(): void {
    this.inUse = 0;
  }

  hoist(variable: string): void {
    this.patterns.push(variable);
  }

  /** The function's code, in braces. */
  wrap(code: string): string {
    const names = [...Array.from({ length: this.most }, (_, i) => `t${i + 1}`), ...this.patterns];
    return `{${names.length > 0 ? `var ${names};` : ''}${code}}`;
  }
}

/** The names that can be seen from one place in the code. */
export class Scope {
  readonly locals = new Map<string, Local>();
  readonly types = new Map<string, Type>();

  constructor(
    readonly program: Program,
    readonly owner: ClassInfo,
    readonly body: Body,
    readonly isStatic: boolean,
    readonly parent?: Scope,
  ) {}

  /** Whether this is where the members of `owner` come into view. */
  get opensClass(): boolean {
    return this.owner.scope === this;
  }

  inner(body = this.body, isStatic = this.isStatic): Scope {
    return new Scope(this.program, this.owner, body, isStatic, this);
  }

  /** This scope and those round it, innermost first. */
  chain(): Scope[] {
    const scopes: Scope[] = [this];
    for (let scope = this.parent; scope; scope = scope.parent) scopes.push(scope);
    return scopes;
  }

  declare(name: Located & { text: string }, details: Omit<Local, 'code'>): Local {
    for (const scope of this.chain()) {
      if (scope.opensClass) break;
      const other = scope.locals.get(name.text);
      if (other && !other.isPattern)
        fail(name, `There is already a variable called \`${name.text}\` here.`);
    }
    const local = { ...details, code: this.program.unique(name.text) };
    this.locals.set(name.text, local);
    return local;
  }
}

/** The sketch itself is a class, whose fields and methods become plain variables and functions. */
export function isSketch(info: ClassInfo): boolean {
  return info.scope !== undefined && info.scope.parent === undefined;
}
