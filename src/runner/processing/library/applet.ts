// What every sketch inherits: Processing's own variables and functions.
import { CONSTANTS, FLOAT_CONSTANTS, KEY_CHARACTERS, TEXT_CONSTANTS } from './constants';
import { DRAWING_FUNCTIONS } from './drawing';
import { type Entry, forEach } from './entry';
import { FILE_FUNCTIONS } from './files';

function constants(type: string, values: Record<string, number>): string {
  return Object.entries(values)
    .map(([name, value]) => `static ${type} ${name} = ${value}`)
    .join('\n');
}

const STRUCTURE = `
  int displayWidth|displayHeight|pixelDensity|frameCount
  int keyCode|mouseX|mouseY|pmouseX|pmouseY|mouseButton
  float frameRate; char key; boolean keyPressed|mousePressed|focused|looping; PSurface surface
  String[] args; void link(String); void orientation(int) = nothing
  void size|windowResize(int*2); void size(int*2, String); void size(int*2, String*2)
  void fullScreen(); void fullScreen(int); void fullScreen(String); void fullScreen(String, int)
  void loop|noLoop|redraw|exit(); boolean isLooping(); void frameRate(float); void delay(int)
  int millis(); static int second|minute|hour|day|month|year()
  void pixelDensity|hint(int); int displayDensity(); int displayDensity(int); PSurface getSurface()
  void windowTitle(String) = nothing; void windowResizable(boolean) = nothing; void windowMove(int*2) = nothing
  void start|stop|pause|resume|dispose() = nothing
  void settings|setup|draw|keyPressed|keyReleased|keyTyped() = nothing
  void mousePressed|mouseReleased|mouseClicked|mouseMoved|mouseDragged|mouseWheel() = nothing
  static void print|println(Object...); static void println()
  static void println(Object) = printArray; static void printArray(Object)`;

const MATHS = `
  ${forEach(
    'int float',
    (type) => `
  static ${type} abs(${type}); static ${type} min|max(${type}*2); static ${type} min|max|constrain(${type}*3)
  static ${type} min(${type}[]) = least; static ${type} max(${type}[]) = greatest`,
  )}
  static int round|floor|ceil(float)
  static float sq|sqrt|exp|log|sin|cos|tan|asin|acos|atan|radians|degrees(float)
  static float pow|atan2|mag(float*2); static float mag|lerp|norm(float*3)
  static float dist(float*4); static float dist(float*6); static float map(float*5)
  float random|noise(float); float random|noise(float*2); float noise(float*3); float randomGaussian(); int choice(int); int choice(int*2)
  void randomSeed|noiseSeed(long); void noiseDetail(int); void noiseDetail(int, float)`;

/** A conversion of one value, and of an array of them. */
function conversion(to: string, names: string, from: string, key: string): string {
  return `static ${to} ${names}(${from}) = ${key}; static ${to}[] ${names}(${from}[]) = ${key}Each`;
}

const CONVERSIONS = `
  ${forEach('float char byte boolean', (from) => conversion('int', 'int|parseInt', from, 'int'))}
  ${conversion('int', 'int|parseInt', 'String', 'readInt')}; static int parseInt(String, int) = readInt
  ${forEach('int float byte', (from) => conversion('float', 'float|parseFloat', from, 'float'))}
  ${conversion('float', 'float|parseFloat', 'String', 'readFloat')}; static float parseFloat(String, float) = readFloat
  ${forEach('int float char boolean', (from) => conversion('byte', 'byte|parseByte', from, 'byte'))}
  ${conversion('char', 'char|parseChar', 'int', 'char')}
  ${forEach('int String', (from) => conversion('boolean', 'boolean|parseBoolean', from, 'boolean'))}
  ${forEach('int byte boolean', (from) => conversion('String', 'str', from, 'str'))}
  ${conversion('String', 'str', 'float', 'floatText')}; ${conversion('String', 'str', 'char', 'charText')}
  static String hex|binary(int); static String hex|binary(int*2); static int unhex|unbinary(String)
  ${forEach('hex binary', (name) => `static String ${name}(char) = ${name}Char; static String ${name}(byte) = ${name}Byte`)}
  static String nf(float) = nfPlain; static String nfc(int); static String[] nfc(int[])
  static String nf|nfp|nfs(int*2); static String nf|nfp|nfs(float, int*2); static String nfc(float, int)
  static String[] nf|nfp|nfs(int[], int); static String[] nf|nfp|nfs(float[], int*2); static String[] nfc(float[], int)`;

const STRINGS = `
  static String join(String[], String); static String join(String[], char)
  static String[] split|splitTokens(String*2); static String[] split(String, char); static String[] splitTokens(String)
  static String trim(String); static String[] trim(String[])
  static String[] match(String*2); static String[][] matchAll(String*2)`;

const ARRAYS = `
  ${forEach('int float char byte boolean long double T', (type) => {
    const start = `static ${type === 'T' ? '<T>' : ''} ${type}[]`;
    const expand = type === 'boolean' ? 'expandBooleans' : 'expand';
    return `
  ${start} append(${type}[], ${type}); ${start} shorten|reverse(${type}[]); ${start} concat(${type}[]*2)
  ${start} subset(${type}[], int); ${start} subset(${type}[], int*2)
  ${start} expand(${type}[]) = ${expand}; ${start} expand(${type}[], int) = ${expand}
  ${start} splice(${type}[], ${type}, int); ${start} splice(${type}[]*2, int) = spliceAll`;
  })}
  ${forEach('int float char byte String', (type) => `static ${type}[] sort(${type}[]); static ${type}[] sort(${type}[], int)`)}
  static void arrayCopy|arraycopy(Object*2) = copyStart; static void arrayCopy|arraycopy(Object*2, int) = copyStart
  static void arrayCopy|arraycopy(Object, int, Object, int*2) = arrayCopy`;

/** Sketches borrow these from java.awt's KeyEvent, to name their key codes. */
const AWT_KEYS = {
  ...{
    VK_BACK_SPACE: 8,
    VK_TAB: 9,
    VK_ENTER: 10,
    VK_SHIFT: 16,
    VK_CONTROL: 17,
    VK_ALT: 18,
    VK_ESCAPE: 27,
  },
  ...{ VK_SPACE: 32, VK_LEFT: 37, VK_UP: 38, VK_RIGHT: 39, VK_DOWN: 40, VK_DELETE: 127 },
  ...Object.fromEntries(
    [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789'].map((cap) => [`VK_${cap}`, cap.charCodeAt(0)]),
  ),
};

const EVENT = 'boolean isShiftDown|isControlDown|isAltDown|isMetaDown()';

export const APPLET: Record<string, Entry> = {
  PApplet: {
    is: 'PConstants',
    has: [STRUCTURE, DRAWING_FUNCTIONS, FILE_FUNCTIONS, MATHS, CONVERSIONS, STRINGS, ARRAYS].join(
      '\n',
    ),
  },
  PConstants: {
    isInterface: true,
    has: [
      constants('int', CONSTANTS),
      constants('char', KEY_CHARACTERS),
      constants('float', FLOAT_CONSTANTS),
      `static String ${Object.keys(TEXT_CONSTANTS).join('|')}`,
    ].join('\n'),
  },
  PSurface: {
    has: 'void setSize(int*2); void setLocation(int*2); void setTitle(String); void setResizable|setAlwaysOnTop|setVisible(boolean)',
  },
  KeyEvent: {
    has: `char getKey(); int getKeyCode(); boolean isAutoRepeat(); ${EVENT}
      ${constants('int', AWT_KEYS)}`,
  },
  MouseEvent: {
    has: `int getX|getY|getButton|getCount(); ${EVENT}`,
  },
};
