import type { Entry } from './entry';

/** Each exception, under the class that it extends. */
const FAMILIES = {
  Throwable: 'Exception Error',
  Error: 'AssertionError StackOverflowError OutOfMemoryError',
  Exception: 'RuntimeException InterruptedException IOException CloneNotSupportedException',
  RuntimeException: `ArithmeticException ClassCastException IllegalArgumentException IllegalStateException
    IndexOutOfBoundsException NegativeArraySizeException NullPointerException UnsupportedOperationException
    ConcurrentModificationException NoSuchElementException EmptyStackException`,
  IOException: 'FileNotFoundException',
  IndexOutOfBoundsException: 'ArrayIndexOutOfBoundsException StringIndexOutOfBoundsException',
  IllegalArgumentException: 'NumberFormatException IllegalFormatException PatternSyntaxException',
};

const CONSTRUCTORS = 'new(); new(String); new(String, Throwable); new(Throwable) = initFrom';

export const EXCEPTIONS: Record<string, Entry> = {
  Throwable: {
    has: `${CONSTRUCTORS}; String getMessage(); Throwable getCause(); void printStackTrace()`,
  },
};
for (const [parent, children] of Object.entries(FAMILIES)) {
  for (const name of children.split(/\s+/)) EXCEPTIONS[name] = { is: parent, has: CONSTRUCTORS };
}
