// Files, tables and JSON.
import { type Entry, forEach } from './entry';

export const FILE_FUNCTIONS = `
  ${forEach(
    'String File',
    (name) => `
  String[] loadStrings(${name}); byte[] loadBytes(${name}); BufferedReader createReader(${name})
  void saveStrings(${name}, String[]); void saveBytes(${name}, byte[]); PrintWriter createWriter(${name})
  JSONObject loadJSONObject(${name}); JSONArray loadJSONArray(${name})
  String[] listPaths(${name}); File[] listFiles(${name})`,
  )}
  JSONObject parseJSONObject(String); JSONArray parseJSONArray(String)
  ${forEach(
    'JSONObject JSONArray',
    (type) =>
      `boolean save${type}(${type}, String) = saveJson; boolean save${type}(${type}, String*2) = saveJson`,
  )}
  Table loadTable(String); Table loadTable(String*2); boolean saveTable(Table, String); boolean saveTable(Table, String*2)
  String dataPath|sketchPath(String); String sketchPath(); String savePath(String) = sketchPath
  File dataFile|sketchFile(String); File saveFile(String) = sketchFile
  void selectInput|selectOutput|selectFolder(String*2) = chooseFile
  void selectInput|selectOutput|selectFolder(String*2, File) = chooseFile`;

const KINDS = { String: 'String', Int: 'int', Long: 'long', Float: 'float', Double: 'double' };

/** The same members for each kind of value, such as `Int` with `int`. */
function forKinds(
  kinds: Record<string, string>,
  members: (kind: string, type: string) => string,
): string {
  return Object.entries(kinds)
    .map(([kind, type]) => members(kind, type))
    .join('\n');
}

/** A column is named by its number or by its title. */
const forColumns = (members: (column: string) => string): string => forEach('int String', members);

function jsonMembers(self: string, key: string): string {
  const kinds = { ...KINDS, Boolean: 'boolean', JSONObject: 'JSONObject', JSONArray: 'JSONArray' };
  return `
    new(); int size(); Object get|remove(${key}); boolean isNull(${key}); String format(int); static ${self} parse(String)
    ${forKinds(
      kinds,
      (kind, type) => `
    ${type} get${kind}(${key}); ${type} get${kind}(${key}, ${type})
    ${self} set${kind}(${key}, ${type}) = ${/Float|Double/.test(kind) ? 'setDecimal' : 'put'}`,
    )}`;
}

const TABLE = `
  new(); static int STRING = 0; static int INT = 1; static int LONG = 2; static int FLOAT = 3; static int DOUBLE = 4
  int getRowCount|getColumnCount|lastRowIndex(); void setRowCount|setColumnCount|removeRow(int); void clearRows|trim|print()
  void addColumn(); void addColumn(String); void addColumn(String, int); int getColumnIndex|checkColumnIndex(String)
  String getColumnTitle(int); String[] getColumnTitles(); void setColumnTitle(int, String); void setColumnTitles(String[])
  TableRow addRow(); TableRow addRow(TableRow); TableRow getRow(int); Iterable<TableRow> rows(); String[] getStringRow(int)
  ${forColumns(
    (column) => `
  ${forKinds(KINDS, (kind, type) => `${type} get${kind}(int, ${column}); void set${kind}(int, ${column}, ${type})`)}
  String[] getStringColumn(${column}); int[] getIntColumn(${column}); float[] getFloatColumn(${column})
  void removeColumn|sort|sortReverse(${column}); void setColumnType(${column}, int); void setColumnType(${column}, String)
  TableRow findRow|matchRow(String, ${column}); Iterable<TableRow> findRows|matchRows(String, ${column})
  int findRowIndex(String, ${column})`,
  )}`;

const writer = (makers: string): Entry => ({ is: 'Writer', has: makers });

export const FILES: Record<string, Entry> = {
  File: {
    has: `
      new(String); new(String*2); new(File, String); static String separator; String getName|getParent()
      String getPath|getAbsolutePath() = toString; boolean exists|isFile|isDirectory|createNewFile(); long length()
      boolean mkdir|mkdirs() = makeFolder; String[] list(); File[] listFiles()`,
  },
  Reader: { has: 'int read(); boolean ready(); void close()' },
  FileReader: { is: 'Reader', has: 'new(String); new(File)' },
  BufferedReader: { is: 'Reader', has: 'new(Reader) = initFrom; String readLine()' },
  Writer: { has: 'void write(String) = print; void flush|close()' },
  FileWriter: writer('new(String); new(File); new(String, boolean); new(File, boolean)'),
  BufferedWriter: writer('new(Writer) = initFrom; void newLine() = println'),
  PrintWriter: writer(`
      new(String); new(File); new(Writer) = initFrom; void println(); void print|println(Object)
      void print(char[]) = printChars; void println(char[]) = printlnChars; void printf|format(String, Object...) = printf`),

  Table: { has: TABLE },
  TableRow: {
    has: `
      int getColumnCount(); String getColumnTitle(int); Table getTable()
      ${forColumns((column) =>
        forKinds(
          KINDS,
          (kind, type) => `${type} get${kind}(${column}); void set${kind}(${column}, ${type})`,
        ),
      )}`,
  },
  JSONObject: {
    has: `${jsonMembers('JSONObject', 'String')}
      boolean hasKey(String); Set keys(); Iterator keyIterator(); JSONObject put(String, Object)`,
  },
  JSONArray: {
    has: `${jsonMembers('JSONArray', 'int')}
      ${forEach('String int long boolean JSONObject JSONArray', (type) => `JSONArray append(${type})`)}
      JSONArray append(float) = appendDecimal; JSONArray append(double) = appendDecimal; String join(String)
      String[] toStringArray|getStringArray() = toStringArray; int[] toIntArray|getIntArray() = toIntArray
      float[] toFloatArray|getFloatArray() = toFloatArray`,
  },
};
