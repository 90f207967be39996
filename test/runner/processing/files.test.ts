import { pde, play, printed } from '../play';

const FILES = {
  'data/birds.csv': 'name,note,span\r\nWren,"say ""hi"",\nloudly",3.5\r\nOwl,,\r\nKite\r\n',
  'data/pairs.tsv': 'key\tvalue\na\t2\n',
  'data/levels/one.txt': 'a\r\nb\n\nc',
};
const withFiles = (code) => ({
  ...pde(code),
  assets: Object.entries(FILES).map(([path, text]) => ({ path, bytes: Buffer.from(text) })),
});

test.each([
  [
    'a cell in quotes may hold commas, quotes and line ends, and a short row ends in nulls',
    `Table t = loadTable("birds.csv", "header");
     for (TableRow row : t.rows()) println(row.getString("note"), row.getInt(2), row.getFloat("span"));`,
    'say "hi",\nloudly 3 3.5\n 0 NaN\nnull 0 NaN',
  ],
  [
    'a table is saved as it was read',
    'saveTable(loadTable("birds.csv", "header"), "copy.csv"); println(join(loadStrings("copy.csv"), "|"));',
    'name,note,span|Wren,"say ""hi"",|loudly",3.5|Owl,,|Kite,,',
  ],
  [
    'tabs part the cells of a .tsv',
    'println(loadTable("pairs.tsv", "header").getInt(0, "value"));',
    '2',
  ],
  [
    'a column sorts by its type',
    `Table t = new Table(); t.addColumn("text"); t.addColumn("number", Table.INT);
     for (int n : new int[] {9, 10, 2}) { TableRow row = t.addRow(); row.setInt(0, n); row.setInt(1, n); }
     t.sort("text"); println(t.getStringColumn(0)); t.sortReverse(1); println(t.getStringColumn(0));`,
    '10 2 9\n10 9 2',
  ],
  [
    'JSON may be loosely written, and keeps its kinds of number',
    `JSONObject j = parseJSONObject("{b: 1.0, 'a': [2, null, \\"\\\\u00e9\\"], c: 12345678901,}");
     println(j.get("b"), j.getLong("c"), j.getJSONArray("a").isNull(1), j.format(-1));`,
    '1.0 12345678901 true {"a":[2,null,"é"],"b":1,"c":12345678901}',
  ],
  [
    'JSON is saved with an indent of two',
    `JSONArray a = new JSONArray().append(0.5).append(new JSONObject().setInt("n", 1));
     saveJSONArray(a, "a.json"); println(join(loadStrings("a.json"), "|"));`,
    '[|  0.5,|  {"n": 1}|]',
  ],
  [
    'text that is not JSON gives null',
    'println(parseJSONObject("{a"), parseJSONArray("{}"), parseJSONArray("[1 : 2]"));',
    'null null null',
  ],
  [
    'a reader takes any line end',
    'BufferedReader in = createReader("levels/one.txt"); for (String line; (line = in.readLine()) != null;) print(line + "|"); println();',
    'a|b||c|',
  ],
  [
    'a writer may add to a file',
    `saveStrings("log.txt", new String[] {"one"});
     BufferedWriter out = new BufferedWriter(new FileWriter(sketchPath("log.txt"), true));
     out.write("two"); out.newLine(); out.close(); println(loadStrings("log.txt"));`,
    'one two',
  ],
  [
    'a File knows what is in the folder',
    `File data = new File(dataPath("")); File one = new File(data, "levels").listFiles()[0];
     println(join(data.list(), ","), data.isFile(), one.getName(), loadStrings(one).length, dataFile("x").exists());`,
    'birds.csv,levels,pairs.tsv false one.txt 4 false',
  ],
  [
    'a path may be written as on Windows',
    'println(loadStrings("levels\\\\one.txt")[0], loadStrings("/levels/one.txt")[0], loadStrings("../data/levels/one.txt")[0]);',
    'a a a',
  ],
])('%s', async (_, code, output) => {
  expect(await printed(withFiles(code))).toBe(`${output}\n`);
});

test.each([
  ['loadTable("birds.csv", "header").getInt(0, "wing");', 'crash', "no column named 'wing'"],
  ['loadTable("birds.csv").getInt(9, 0);', 'crash', 'Row 9 does not exist'],
  ['loadJSONObject("birds.csv");', 'crash', 'not JSON'],
  ['new FileReader("gone.txt");', 'crash', 'FileNotFoundException'],
  ['loadStrings("../shared/words.txt");', 'unsupported', "outside the sketch's folder"],
  ['loadTable("birds.csv", "ods");', 'unsupported', 'format ods'],
])('%s stops the sketch', async (code, kind, reason) => {
  expect((await play(withFiles(code))).error).toMatchObject({
    kind,
    reason: expect.stringContaining(reason),
  });
});
