// Lists, sets, queues and maps, from java.util.
import type { Entry } from './entry';

const COLLECTION_MAKERS = 'new(); new(int) = initEmpty; new(Collection<E>)';
const MAP_MAKERS = 'new(); new(int) = initEmpty; new(Map<K, V>)';

const list = (is: string, more = ''): Entry => ({
  of: 'E',
  is,
  has: `${COLLECTION_MAKERS}; Object clone(); ${more}`,
});
const map = (is: string): Entry => ({ of: 'K, V', is, has: MAP_MAKERS });

// What an interface promises is not marked abstract here unless a sketch is likely to implement it.
export const COLLECTIONS: Record<string, Entry> = {
  Iterable: {
    of: 'T',
    isInterface: true,
    has: 'Iterator<T> iterator(); void forEach(Consumer<T>)',
  },
  Iterator: {
    of: 'E',
    isInterface: true,
    has: 'abstract boolean hasNext(); abstract E next(); void remove()',
  },
  ListIterator: {
    of: 'E',
    isInterface: true,
    is: 'Iterator<E>',
    has: 'boolean hasPrevious(); E previous(); int nextIndex|previousIndex(); void set|add(E)',
  },
  Collection: {
    of: 'E',
    isInterface: true,
    is: 'Iterable<E>',
    has: `
      int size(); boolean isEmpty(); void clear(); boolean add(E); boolean contains|remove(Object)
      boolean addAll|removeAll|retainAll|containsAll(Collection<E>); boolean removeIf(Predicate<E>)
      Object[] toArray(); <T> T[] toArray(T[])`,
  },
  List: {
    of: 'E',
    isInterface: true,
    is: 'Collection<E>',
    has: `
      E get(int); E set(int, E); void add(int, E) = insert; E remove(int) = removeAt; boolean addAll(int, Collection<E>) = insertAll
      int indexOf|lastIndexOf(Object); List<E> subList(int*2); void sort(Comparator<E>); void replaceAll(UnaryOperator<E>)
      ListIterator<E> listIterator(); ListIterator<E> listIterator(int); static <T> List<T> of(T...)`,
  },
  Queue: {
    of: 'E',
    isInterface: true,
    is: 'Collection<E>',
    has: 'boolean offer(E); E poll|peek(); E element() = getFirst; E remove() = removeFirst',
  },
  Deque: {
    of: 'E',
    isInterface: true,
    is: 'Queue<E>',
    has: `
      void addFirst|push(E) = offerFirst; boolean offerFirst(E); void addLast(E) = offer; boolean offerLast(E) = offer
      E removeFirst|removeLast|pollLast|getFirst|getLast|peekLast()
      E pop() = removeFirst; E pollFirst() = poll; E peekFirst() = peek`,
  },
  ArrayList: list('List<E>', 'void ensureCapacity(int); void trimToSize()'),
  LinkedList: list('List<E>, Deque<E>'),
  ArrayDeque: list('Deque<E>'),
  Vector: list('List<E>'),
  Stack: {
    of: 'E',
    is: 'Vector<E>',
    has: 'new(); E push(E); E pop|peek(); boolean empty(); int search(Object)',
  },
  PriorityQueue: {
    of: 'E',
    is: 'Queue<E>',
    has: `${COLLECTION_MAKERS}; new(Comparator<E>) = initOrdered`,
  },

  Set: { of: 'E', isInterface: true, is: 'Collection<E>' },
  HashSet: { of: 'E', is: 'Set<E>', has: COLLECTION_MAKERS },
  LinkedHashSet: { of: 'E', is: 'HashSet<E>', has: COLLECTION_MAKERS },
  TreeSet: {
    of: 'E',
    is: 'Set<E>',
    has: 'new(); new(Collection<E>); new(Comparator<E>) = initOrdered; E first|last()',
  },

  Map: {
    of: 'K, V',
    isInterface: true,
    has: `
      int size(); boolean isEmpty(); void clear(); V get|remove(Object); V getOrDefault(Object, V)
      V put|putIfAbsent|replace(K, V); void putAll(Map<K, V>); boolean containsKey|containsValue(Object)
      Set<K> keySet(); Collection<V> values(); Set<Entry<K, V>> entrySet(); void forEach(BiConsumer<K, V>)
      V merge(K, V, BiFunction<V, V, V>); V computeIfAbsent(K, Function<K, V>)`,
  },
  Entry: {
    of: 'K, V',
    isInterface: true,
    has: 'K getKey(); V getValue(); V setValue(V)',
  },
  HashMap: map('Map<K, V>'),
  LinkedHashMap: map('HashMap<K, V>'),
  TreeMap: {
    of: 'K, V',
    is: 'Map<K, V>',
    has: 'new(); new(Map<K, V>); new(Comparator<K>) = initOrdered; K firstKey|lastKey()',
  },
};
