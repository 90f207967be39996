/**
 * One class of the library. `has` lists its members, one to a line or parted by `;`:
 *
 *     float x|y                    two fields
 *     static int UP = 38           a constant
 *     new(float*2)                 a constructor that takes two floats
 *     PVector add|sub(PVector)     two methods with the same signature
 *     E remove(int) = removeAt     a member that has another name in the guest
 *     static <T> List<T> of(T...)  a generic method that takes any number of arguments
 */
export interface Entry {
  /** Its type parameters. */
  of?: string;
  /** Its superclass and interfaces. */
  is?: string;
  has?: string;
  isInterface?: boolean;
  /** Its values may be JavaScript strings or numbers, so its methods take them as an argument. */
  isPlainValue?: boolean;
}

/** The guest's name for every method that only works in 3D. */
export const NO_3D = 'no3d';

/** The same members for each of several types, which are parted by spaces. */
export function forEach(types: string, members: (type: string) => string): string {
  return types.split(' ').map(members).join('\n');
}
