// Processing's vector, lists and dictionaries.
import type { Entry } from './entry';

function list(name: string, type: string, box: string, more: string): Entry {
  return {
    is: `Iterable<${box}>`,
    has: `
      new(); new(int) = initEmpty; new(${type}...); new(Iterable<Object>) = initFrom
      int size(); void clear|sort|sortReverse|reverse|shuffle|print(); void shuffle(PApplet); void resize(int)
      ${type} get|remove(int); ${type} pop(); void set|insert(int, ${type}); void append|push|appendUnique(${type})
      void append(${type}[]) = appendAll; void append(${name}) = appendList
      boolean hasValue(${type}); int index|removeValue|removeValues(${type})
      ${type}[] array|toArray|values() = toArray; String join(String)
      ${name} copy(); ${name} getSubset(int); ${name} getSubset(int*2); Iterator<${box}> iterator(); ${more}`,
  };
}

function dictionary(name: string, type: string, box: string, more: string): Entry {
  return {
    has: `
      new(); new(String[], ${type}[]); int size(); int index(String); boolean hasKey(String)
      ${type} get|remove(String); ${type} get(String, ${type}); void set(String, ${type})
      String key(int); ${type} value(int); String[] keyArray(); ${type}[] valueArray()
      Iterable<String> keys(); Iterable<${box}> values(); ${name} copy()
      void clear|sortKeys|sortKeysReverse|sortValues|sortValuesReverse|print(); ${more}`,
  };
}

const listSums = (type: string): string =>
  `${type} min|max|sum(); int minIndex|maxIndex(); void add|sub|mult|div(int, ${type})`;
const dictionarySums = (type: string): string =>
  `${type} minValue|maxValue|sum(); String minKey|maxKey(); void add|sub|mult|div(String, ${type})`;

export const DATA: Record<string, Entry> = {
  PVector: {
    has: `
      float x|y|z; new(); new(float*2); new(float*3)
      PVector set|add|sub(PVector); PVector set|add|sub(float*2); PVector set|add|sub(float*3)
      PVector mult|div|limit|setMag|setHeading|rotate(float); PVector copy|get() = copy; PVector normalize()
      PVector cross(PVector); PVector lerp(PVector, float); PVector lerp(float*4) = lerpTo
      float mag|magSq|heading(); float heading2D() = heading; float dist|dot(PVector); float dot(float*3); float[] array()
      static PVector add|sub(PVector*2); static PVector mult|div(PVector, float); static PVector lerp(PVector*2, float)
      static float dist|dot|angleBetween(PVector*2)
      static PVector add|sub(PVector*3); static PVector mult|div(PVector, float, PVector); static PVector random3D()
      static PVector fromAngle(float, PVector); static PVector fromAngle(float); static PVector random2D(); static PVector random2D(PApplet)`,
  },
  IntList: list(
    'IntList',
    'int',
    'Integer',
    `${listSums('int')}; void increment(int); static IntList fromRange(int); static IntList fromRange(int*2)`,
  ),
  FloatList: list('FloatList', 'float', 'Float', listSums('float')),
  StringList: list('StringList', 'String', 'String', 'void lower|upper()'),
  IntDict: dictionary(
    'IntDict',
    'int',
    'Integer',
    `${dictionarySums('int')}; void increment(String)`,
  ),
  FloatDict: dictionary('FloatDict', 'float', 'Float', dictionarySums('float')),
  StringDict: dictionary('StringDict', 'String', 'String', ''),
};
