// Records what Java prints for each sketch in test/fixtures/java-cases. It needs Java 17:
//   npx tsx test/runner/processing/recordJava.ts
// Those sketches give every decimal an `f` or a `d`, so they mean the same in Java as in Processing.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const FOLDER = join('test', 'fixtures', 'java-cases');

const asJava = (
  name: string,
  sketch: string,
) => `import java.util.*; import java.util.function.*; public class ${name} { ${sketch}
  static void print(Object... values) {
    for (int i = 0; i < values.length; i++) System.out.print((i > 0 ? " " : "") + values[i]);
  }
  static void println(Object... values) { print(values); System.out.print("\\n"); }
  public static void main(String[] args) { new ${name}().setup(); }
}`;

const scratch = mkdtempSync(join(tmpdir(), 'java-cases-'));
for (const file of readdirSync(FOLDER).filter((name) => name.endsWith('.pde'))) {
  const name = file.slice(0, -'.pde'.length);
  const program = join(scratch, `${name}.java`);
  writeFileSync(program, asJava(name, readFileSync(join(FOLDER, file), 'utf8')));
  writeFileSync(
    join(FOLDER, `${name}.txt`),
    execFileSync('java', ['-Dfile.encoding=UTF-8', program]),
  );
}
rmSync(scratch, { recursive: true });
