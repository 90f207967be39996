// The classes of java.lang.
import { LARGEST_FLOAT } from './constants';
import { type Entry, forEach } from './entry';

/** `Integer`, `Float` and their kin. `read` is the name of the method that reads one from a text. */
function numberBox(name: string, type: string, read: string, more: string): Entry {
  return {
    isPlainValue: true,
    is: `Number, Comparable<${name}>`,
    has: `
      new(${type}) = valueOf; new(String) = readBoxed; static ${name} valueOf(${type}); static ${name} valueOf(String) = readBoxed
      static ${type} ${read}(String) = read; static String toString(${type}) = text
      static int compare(${type}*2); static ${type} min|max(${type}*2); ${more}`,
  };
}

const FLOATING = (type: string): string => `
  static ${type} POSITIVE_INFINITY|NEGATIVE_INFINITY|NaN; static boolean isNaN|isInfinite|isFinite(${type})
  boolean isNaN() = holdsNaN`;

const STRING = `
  new(); new(String); new(char[]) = fromChars; new(char[], int*2) = fromChars
  static String valueOf(Object); static String valueOf|copyValueOf(char[]) = fromChars
  static String valueOf|copyValueOf(char[], int*2) = fromChars
  static String format(String, Object...); String formatted(Object...) = format
  static String join(CharSequence, CharSequence...); static String join(CharSequence, Iterable<CharSequence>) = joinAll
  boolean isEmpty|isBlank(); boolean equalsIgnoreCase|startsWith|endsWith|matches(String); boolean startsWith(String, int)
  boolean contains|contentEquals(CharSequence); int compareToIgnoreCase(String); int codePointAt(int)
  ${forEach('String int', (type) => `int indexOf|lastIndexOf(${type}); int indexOf|lastIndexOf(${type}, int)`)}
  String substring|repeat(int); String substring(int*2); String concat(String)
  String toUpperCase|toLowerCase|trim|strip|stripLeading|stripTrailing|intern()
  String replace(char*2); String replace(CharSequence*2); String replaceAll|replaceFirst(String*2)
  String[] split(String); String[] split(String, int); char[] toCharArray()`;

const builder = (name: string): Entry => ({
  is: 'CharSequence',
  has: `
    new(); new(int) = initEmpty; new(CharSequence); ${name} append(Object); ${name} append(char[]) = appendChars
    ${name} append(char[], int*2) = appendChars
    ${name} insert(int, Object); ${name} reverse(); ${name} deleteCharAt(int); ${name} delete(int*2)
    ${name} replace(int*2, String); void setCharAt(int, char); void setLength(int); boolean isEmpty()
    int indexOf|lastIndexOf(String); String substring(int); String substring(int*2)`,
});

export const LANGUAGE: Record<string, Entry> = {
  Object: {
    isPlainValue: true,
    has: 'new(); String toString(); boolean equals(Object); int hashCode(); Class getClass()',
  },
  Class: {
    of: 'T',
    has: 'String getName|getSimpleName()',
  },
  Enum: { of: 'E', is: 'Comparable<E>', has: 'String name(); int ordinal(); int compareTo(E)' },
  Comparable: { of: 'T', isInterface: true, isPlainValue: true, has: 'abstract int compareTo(T)' },
  Cloneable: { isInterface: true },
  Runnable: { isInterface: true, has: 'abstract void run()' },
  CharSequence: {
    isInterface: true,
    isPlainValue: true,
    has: 'int length(); char charAt(int)',
  },
  String: {
    isPlainValue: true,
    is: 'CharSequence, Comparable<String>',
    has: STRING,
  },
  StringBuilder: builder('StringBuilder'),
  StringBuffer: builder('StringBuffer'),

  Number: {
    isPlainValue: true,
    has: 'int intValue(); long longValue(); float floatValue(); double doubleValue()',
  },
  Byte: numberBox(
    'Byte',
    'byte',
    'parseByte',
    'static byte MAX_VALUE = 127; static byte MIN_VALUE = -128',
  ),
  Short: numberBox(
    'Short',
    'short',
    'parseShort',
    'static short MAX_VALUE = 32767; static short MIN_VALUE = -32768',
  ),
  Integer: numberBox(
    'Integer',
    'int',
    'parseInt',
    `
      static int MAX_VALUE = 2147483647; static int MIN_VALUE = -2147483648; static int signum|bitCount(int); static int sum(int*2)
      static int parseInt(String, int) = read; static String toString(int*2) = text
      static String toBinaryString|toOctalString|toHexString(int)`,
  ),
  Long: numberBox('Long', 'long', 'parseLong', 'static long MAX_VALUE|MIN_VALUE'),
  Float: numberBox(
    'Float',
    'float',
    'parseFloat',
    `${FLOATING('float')}; static float MAX_VALUE = ${LARGEST_FLOAT}; static float MIN_VALUE = 1.4e-45`,
  ),
  Double: numberBox(
    'Double',
    'double',
    'parseDouble',
    `${FLOATING('double')}; static double MAX_VALUE = ${Number.MAX_VALUE}; static double MIN_VALUE = 5e-324`,
  ),
  Boolean: {
    isPlainValue: true,
    is: 'Comparable<Boolean>',
    has: `
      static Boolean TRUE|FALSE; new(boolean) = valueOf; static Boolean valueOf(boolean); boolean booleanValue() = valueOf
      static boolean parseBoolean(String); static Boolean valueOf(String) = parseBoolean
      static String toString(boolean) = text; static int compare(boolean*2)`,
  },
  Character: {
    isPlainValue: true,
    is: 'Comparable<Character>',
    has: `
      static char MIN_VALUE = 0; static char MAX_VALUE = 65535
      new(char) = valueOf; static Character valueOf(char); char charValue(); static String toString(char) = text
      static boolean isLetter|isDigit|isLetterOrDigit|isAlphabetic|isUpperCase|isLowerCase|isWhitespace|isSpaceChar(int)
      static char toUpperCase|toLowerCase(char); static int toUpperCase|toLowerCase|getNumericValue(int)
      static int digit(char, int); static char forDigit(int*2); static int compare(char*2)`,
  },

  Math: {
    has: `
      static double PI = ${Math.PI}; static double E = ${Math.E}; static double random()
      ${forEach('int float double', (type) => `static ${type} abs(${type}); static ${type} min|max(${type}*2)`)}
      static long abs(long) = absLong; static long min(long*2) = minLong; static long max(long*2) = maxLong
      static int round(float); static long round(double) = roundLong; static int floorDiv|floorMod(int*2)
      static float signum(float); static double signum|floor|ceil|rint|sqrt|cbrt|exp|log|log10|toRadians|toDegrees(double)
      static double sin|cos|tan|asin|acos|atan|sinh|cosh|tanh(double); static double pow|atan2|hypot|copySign(double*2)
      static float copySign(float*2)`,
  },
  System: {
    has: `static PrintStream out|err; static long currentTimeMillis|nanoTime(); static void exit(int); static void gc()
      static void arraycopy(Object, int, Object, int*2); static String lineSeparator()`,
  },
  PrintStream: {
    has: `void println|flush(); void print|println(Object); void print(char[]) = printChars; void println(char[]) = printlnChars
      void printf|format(String, Object...) = printf`,
  },
  Thread: {
    has: 'static void sleep(long)',
  },
};
