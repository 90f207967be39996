// The rest of java.util: helpers for arrays and lists, random numbers, and the types of lambdas.
import { type Entry, forEach } from './entry';

function lambdaType(of: string, method: string): Entry {
  return {
    of,
    isInterface: true,
    has: `abstract ${method}`,
  };
}

export const UTILITIES: Record<string, Entry> = {
  Arrays: {
    has: `
      ${forEach('int long float double char byte short boolean T', (type) => {
        const start = type === 'T' ? 'static <T>' : 'static';
        const copy = type === 'boolean' ? 'copyBooleans' : 'copyOf';
        return `
      ${start} String toString(${type}[]) = text; ${start} boolean equals(${type}[]*2) = areEqual
      ${start} void fill(${type}[], ${type}); ${start} void fill(${type}[], int*2, ${type}) = fillRange
      ${start} void sort(${type}[]); ${start} void sort(${type}[], int*2) = sortRange; ${start} int binarySearch(${type}[], ${type})
      ${start} ${type}[] copyOf(${type}[], int) = ${copy}; ${start} ${type}[] copyOfRange(${type}[], int*2)`;
      })}
      static <T> void sort(T[], Comparator<T>); static <T> List<T> asList(T...)
      static String deepToString(Object[]); static boolean deepEquals(Object[]*2)`,
  },
  Collections: {
    has: `
      static <T> void sort|reverse|shuffle(List<T>); static <T> void sort(List<T>, Comparator<T>)
      static <T> void shuffle(List<T>, Random); static <T> void swap(List<T>, int*2); static <T> void fill(List<T>, T)
      static <T> T min|max(Collection<T>); static <T> T min|max(Collection<T>, Comparator<T>)
      static <T> int frequency(Collection<T>, Object); static <T> boolean addAll(Collection<T>, T...)
      static <T> List<T> nCopies(int, T); static <T> Comparator<T> reverseOrder()`,
  },
  Objects: {
    has: 'static boolean equals(Object*2) = areEqual; static int hash(Object...)',
  },
  Random: {
    has: `new(); new(long); void setSeed(long); int nextInt(); int nextInt(int); int nextInt(int*2) = nextBetween; long nextLong()
      float nextFloat(); double nextDouble|nextGaussian(); float nextFloat(float) = floatBelow; double nextDouble(double) = doubleBelow
       boolean nextBoolean()`,
  },
  Comparator: {
    of: 'T',
    isInterface: true,
    has: `
      abstract int compare(T*2); Comparator<T> reversed()
      Comparator<T> thenComparing|thenComparingInt|thenComparingDouble(Function<T, Object>) = thenBy
      Comparator<T> thenComparing(Comparator<T>)
      static <U> Comparator<U> naturalOrder|reverseOrder()
      static <U> Comparator<U> comparing|comparingInt|comparingLong|comparingDouble(Function<U, Object>) = comparing`,
  },
  Supplier: lambdaType('T', 'T get()'),
  Consumer: lambdaType('T', 'void accept(T)'),
  BiConsumer: lambdaType('T, U', 'void accept(T, U)'),
  Predicate: lambdaType('T', 'boolean test(T)'),
  Function: lambdaType('T, R', 'R apply(T)'),
  BiFunction: lambdaType('T, U, R', 'R apply(T, U)'),
  UnaryOperator: { of: 'T', isInterface: true, is: 'Function<T, T>' },
  BinaryOperator: { of: 'T', isInterface: true, is: 'BiFunction<T, T, T>' },
};
