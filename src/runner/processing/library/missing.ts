// Names that Processing or Java has and we lack, so that using one is never called a mistake.

export const MISSING_FROM_APPLET = `
  g frame args pixels platform javaVersion recorder finished keyEvent mouseEvent windowX windowY rwidth rheight
  rmouseX rmouseY windowRatio loadPixels updatePixels get set copy blend blendColor mask createImage
  createGraphics getGraphics createShape loadShape shape shapeMode clip noClip hint beginContour endContour
  curveTightness curveTangent printMatrix getMatrix setMatrix applyMatrix createFont choice
  box sphere sphereDetail rotateX rotateY rotateZ camera beginCamera endCamera printCamera perspective ortho
  frustum printProjection lights noLights ambientLight directionalLight pointLight spotLight lightFalloff
  lightSpecular ambient emissive specular shininess normal texture textureMode textureWrap noTexture
  modelX modelY modelZ screenX screenY screenZ shader loadShader resetShader
  loadStrings loadBytes loadTable loadXML loadJSONObject loadJSONArray parseXML parseJSONObject parseJSONArray
  saveBytes saveTable saveXML saveJSONObject saveJSONArray saveStream createReader createWriter createInput
  createOutput selectInput selectOutput selectFolder listFiles listPaths dataFile sketchFile savePath sketchPath
  beginRecord endRecord beginRaw endRaw link launch exec thread method registerMethod unregisterMethod
  main runSketch start stop pause resume dispose die orientation urlEncode urlDecode mouseWheel
  PDF SVG DXF GROUP BOX SPHERE PATH NORMAL IMAGE CLAMP REPEAT OVERLAY HARD_LIGHT SOFT_LIGHT DODGE BURN SPAN
  LINE_STRIP LINE_LOOP PORTRAIT LANDSCAPE WINDOWS MACOS MACOSX LINUX ENABLE_DEPTH_TEST DISABLE_DEPTH_TEST
  ENABLE_STROKE_PURE DISABLE_STROKE_PURE ENABLE_KEY_REPEAT DISABLE_KEY_REPEAT`;

export const MISSING_CLASSES = new Set(
  `PShape PGraphics PShader PMatrix PMatrix2D PMatrix3D PStyle Table TableRow XML JSONObject JSONArray
  LongList DoubleList LongDict DoubleDict Event TouchEvent
  File FileReader FileWriter BufferedReader BufferedWriter PrintWriter InputStream OutputStream Reader Writer
  InputStreamReader FileInputStream FileOutputStream Serializable Files Path Paths URL Socket Scanner
  Runtime Process ProcessBuilder ClassLoader ThreadLocal StrictMath Void Record Appendable AutoCloseable
  StackTraceElement Date Calendar GregorianCalendar Timer TimerTask Locale UUID BitSet Optional Properties
  Hashtable EnumMap EnumSet SortedMap SortedSet NavigableMap NavigableSet AbstractList AbstractMap
  StringTokenizer StringJoiner Formatter Enumeration Pattern Matcher BigInteger BigDecimal DecimalFormat
  NumberFormat SimpleDateFormat LocalDate LocalTime LocalDateTime Instant Duration Stream IntStream Collectors
  Color Point Rectangle Font Robot Toolkit JOptionPane JFrame
  Amplitude FFT AudioIn AudioInput AudioOutput BeatDetect Movie Capture Serial Client Server`.split(
    /\s+/,
  ),
);
