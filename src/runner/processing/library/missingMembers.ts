import { SOUND_CLASSES } from './sound';

/**
 * What each class has in Processing 4 or Java 17 and lacks here, so that using it is never called
 * a mistake. `add/3` is a form with three parameters, and `VK_*` is any name that starts so.
 */
export const MISSING_MEMBERS: Record<string, string | undefined> = {
  ...Object.fromEntries(SOUND_CLASSES.map((name) => [name, '*'])),
  PApplet: `ARGS_* DEFAULT_HEIGHT DEFAULT_WIDTH EXTERNAL_* ambient ambientLight applyMatrix/16 attrib
    attribColor attribNormal attribPosition beginCamera beginPGL beginRaw blendColor box
    calcSketchPath camera checkAlpha checkExtension createInput createInputRaw createOutput
    createPath createPrimaryGraphics debug dequeueEvents desktopFile desktopPath die directionalLight
    disableAWT dmouseX dmouseY edge emissive emouseX emouseY endCamera endPGL endRaw exec
    exitActual exitCalled finished firstMouse flush focusGained focusLost frameMoved frameRateLastNanos
    frustum getExtension getMatrix handleDraw handleKeyEvent handleMethods handleMouseEvent hideMenuBar
    initSurface insertFrame insideDraw javaPlatform javaVersion javaVersionName keyEvent keyPressed/1
    keyReleased/1 keyRepeatEnabled keyTyped/1 launch lerpColor/4 lightFalloff lightSpecular lights
    listFiles/2 listFiles/3 listPaths/2 listPaths/3 loadShader loadShape loadStrings/1 loadXML main
    makeGraphics matchPatterns method modelX modelY modelZ mouseClicked/1 mouseDragged/1 mouseEntered
    mouseEvent mouseExited mouseMoved/1 mousePressed/1 mouseReleased/1 mouseWheel/1 nf/1 noLights noTexture
    normal ortho parseChar/1 parseFloat/2 parseInt/2 parseXML perspective platform pointLight postEvent
    postWindowMoved postWindowResized printCamera printMatrix printProjection printStackTrace ratioLeft
    ratioScale ratioTop recorder redraw registerMethod resetShader rheight rmouseX rmouseY runSketch rwidth saveStream saveXML screenZ selectCallback selectFolder/4
    selectInput/4 selectOutput/4 setMatrix setSize shader shell shininess showDepthWarning
    showDepthWarningXYZ showMethodWarning showMissingWarning showSurface showVariationWarning sketchDisplay
    sketchFullScreen sketchHeight sketchOutputPath sketchOutputStream sketchPixelDensity sketchRenderer
    sketchSmooth sketchWidth sketchWindowColor specular sphere sphereDetail spotLight startSurface style
    textWidth/3 texture textureMode textureWrap thread unregisterMethod urlDecode urlEncode useNativeSelect
    vertex/1 windowMoved windowRatio windowResized windowX windowY`,
  PConstants: `AMBIENT BEZIER_VERTEX BICUBIC BILINEAR BOX BREAK CHATTER CLAMP COMPLAINT CURVE_VERTEX CUSTOM
    DIRECTIONAL DISABLE_* ENABLE_* GIF HINT_COUNT IMAGE JPEG LINE_LOOP LINE_STRIP LINUX MACOS MACOSX
    MODELVIEW NEAREST_NEIGHBOR NORMAL ORTHOGRAPHIC OTHER PATH PERSPECTIVE PROBLEM PROJECTION QUADRATIC_VERTEX
    QUAD_BEZIER_VERTEX REPEAT SPHERE SPOT TARGA TIFF VERTEX WEBGPU WINDOWS platformNames`,
  PSurface: '*',
  KeyEvent: `ALT CTRL KEY META MOUSE PRESS RELEASE SHIFT TOUCH TYPE VK_* getAction getFlavor getKeyChar
    getMillis getModifiers getNative`,
  MouseEvent: `ALT CLICK CTRL DRAG ENTER EXIT KEY META MOUSE MOVE PRESS RELEASE SHIFT TOUCH WHEEL getAction
    getFlavor getMillis getModifiers getNative`,
  PVector: `cross/2 cross/3 get/1 normalize/1 random2D/1 random2D/2 random3D/1 random3D/2 set/1 setMag/2`,
  IntList: `array/1 choice getPercent insert/2 new/1 removeChoice save sumLong toArray/1 toJSON write`,
  FloatList: `array/1 getPercent insert/2 new/1 random removeChoice replaceValue replaceValues save sumDouble
    toArray/1 toJSON write`,
  StringList: `array/1 choice getOrder getTally getUnique insert/2 new/1 removeChoice replaceValue
    replaceValues save toArray/1 toJSON write`,
  IntDict: `entries entryIterator getPercent increment/1 keyArray/1 keyIterator maxIndex minIndex new/1
    removeIndex resize save setIndex sortValues/1 sortValuesReverse/1 sumLong swap toJSON valueArray/1
    valueIterator write`,
  FloatDict: `entries entryIterator getPercent keyArray/1 keyIterator maxIndex minIndex new/1 removeIndex
    resize save setIndex sortValues/1 sortValuesReverse/1 sumDouble swap toJSON valueArray/1 valueIterator
    write`,
  StringDict: `entries entryIterator keyArray/1 keyIterator new/1 removeIndex resize save setIndex swap
    toJSON valueArray/1 valueIterator write`,
  File: `canExecute canRead canWrite compareTo createTempFile delete deleteOnExit getAbsoluteFile
    getCanonicalFile getCanonicalPath getFreeSpace getParentFile getTotalSpace getUsableSpace isAbsolute
    isHidden lastModified listRoots pathSeparator pathSeparatorChar renameTo separatorChar setExecutable
    setLastModified setReadOnly setReadable setWritable toPath toURI toURL`,
  Reader: 'mark markSupported nullReader read/1 read/3 reset skip transferTo',
  FileReader: 'getEncoding',
  BufferedReader: 'lines new/2',
  Writer: 'append nullWriter write/1 write/3',
  FileWriter: 'getEncoding',
  BufferedWriter: 'new/2',
  PrintWriter: 'checkError new/2',
  Table: `CATEGORY addRow/1 addRows copy extensionOptions findRowIndices findRowIterator getColumnType
    getColumnTypes getDoubleColumn getDoubleRow getFloatDict getFloatList getFloatRow getIntDict getIntList
    getIntRow getLongColumn getLongRow getOrder getRowMap getStringDict getStringList getTally getUnique
    hasColumnTitles insertColumn insertRow matchRowIndex matchRowIndices matchRowIterator new/1 new/2
    parseInto removeTitleRow removeTokens replace replaceAll rows/1 save setColumnTypes setMissingDouble
    setMissingFloat setMissingInt setMissingLong setMissingString setRow setTableType trim/1 typedParse write`,
  TableRow: 'getColumnTitles getColumnType getColumnTypes print write',
  JSONObject: `NULL getDoubleList getFloatList getIntList getLongList getStringList new/1 quote save write`,
  JSONArray: `arrayValues booleanValues doubleValues floatValues getBooleanArray getDoubleArray getLongArray
    intValues longValues new/1 objectValues save toBooleanArray toDoubleArray toDoubleList toFloatList
    toIntList toLongArray toLongList toStringList write`,
  PImage: `ALPHA_MASK BLUE_MASK GREEN_MASK RED_MASK blendColor checkAlpha getImage getModifiedX1
    getModifiedX2 getModifiedY1 getModifiedY2 getNative init isLoaded isModified loadTGA loaded new/4 new/5
    new/7 parent pixelDensity resize/3 setLoaded setModified`,
  PGraphics: `A AB AG AR B BEEN_LIT DA DB DEFAULT_VERTICES DG DR EB EDGE EG ER G HAS_NORMAL NX NY NZ R SA SB
    SG SHINE SPB SPG SPR SR SW TX TY TZ U V VERTEX_FIELD_COUNT VW VX VY VZ ambient ambientB ambientColor
    ambientG ambientLight ambientR applyMatrix/16 attrib attribColor attribNormal attribPosition
    backgroundColor beginCamera beginPGL beginRaw bezierDetail box camera colorModeA colorModeX colorModeY
    colorModeZ createImage createSurface curveDetail curveTightness directionalLight displayable edge
    emissive emissiveB emissiveColor emissiveG emissiveR endCamera endPGL endRaw frustum getCache getMatrix
    getRaw getStyle haveRaw image imageMode is2D is2X is3D isGL lerpColor/4 lightFalloff lightSpecular lights
    loadShader loadShape modelX modelY modelZ noLights noTexture normal normalX normalY normalZ ortho
    perspective pixelCount pointLight printCamera printMatrix printProjection removeCache resetShader screenZ setAmbient setCache setMatrix setParent setPath setPrimary shader
    shininess showDepthWarning showDepthWarningXYZ showException showMethodWarning showMissingWarning
    showVariationWarning showWarning smooth specular specularB specularColor specularG specularR sphere
    sphereDetail sphereDetailU sphereDetailV spotLight style textAlign textAlignY textLeading textMode
    textWidth/3 texture textureImage textureMode textureU textureV textureWrap tint tintColor vertex/1`,
  PShape: `INSIDE_BEGIN_END_ERROR NOT_A_SIMPLE_VERTEX NO_SUCH_VERTEX_ERROR NO_VERTICES_ERROR
    OUTSIDE_BEGIN_END_ERROR PER_VERTEX_UNSUPPORTED PRIMITIVE addName ambient applyMatrix attrib attribColor
    attribNormal attribPosition beginTessellation bezierDetail colorMode colorModeA colorModeX colorModeY
    colorModeZ contains curveDetail curveTightness depth draw emissive endTessellation getAmbient
    getChildIndex getDepth getEmissive getFamily getFill getKind getNormal getNormalX getNormalY getNormalZ
    getParam getParams getParent getShininess getSpecular getStroke getStrokeWeight getTessellation
    getTextureU getTextureV getTint getVertexCode getVertexCodeCount getVertexCodes getVertexCount/1
    getVertexZ is2D is3D isClosed noTexture noTint normal set3D setAmbient
    setEmissive setFamily setFill/2 setKind setNormal setPath setShininess setSpecular setStroke/2
    setStrokeWeight/2 setTexture setTextureMode setTextureUV setTint setVertex/4 shininess specular texture
    textureMode tint`,
  PFont: '*',
  Object: 'clone finalize notify notifyAll wait',
  Class: '*',
  Enum: 'describeConstable getDeclaringClass valueOf',
  CharSequence: 'chars codePoints compare isEmpty subSequence',
  String: `CASE_INSENSITIVE_ORDER codePointBefore codePointCount describeConstable getBytes getChars indent
    lines new/1 new/2 new/3 new/4 offsetByCodePoints regionMatches resolveConstantDesc stripIndent transform
    translateEscapes`,
  StringBuilder: 'append/3 appendCodePoint compareTo indexOf/2 insert/4 lastIndexOf/2',
  StringBuffer: `append/3 appendCodePoint capacity codePointAt codePointBefore codePointCount compareTo
    ensureCapacity getChars indexOf/2 insert/4 lastIndexOf/2 offsetByCodePoints trimToSize`,
  Number: 'byteValue shortValue',
  Byte: `BYTES SIZE TYPE compareUnsigned decode describeConstable hashCode/1 parseByte/2 toUnsignedInt
    toUnsignedLong valueOf/2`,
  Short: `BYTES SIZE TYPE compareUnsigned decode describeConstable hashCode/1 parseShort/2 reverseBytes
    toUnsignedInt toUnsignedLong valueOf/2`,
  Integer: `BYTES SIZE TYPE compareUnsigned decode describeConstable divideUnsigned getInteger hashCode/1
    highestOneBit lowestOneBit numberOfLeadingZeros numberOfTrailingZeros parseInt/4 parseUnsignedInt
    remainderUnsigned resolveConstantDesc reverse reverseBytes rotateLeft rotateRight toUnsignedLong
    toUnsignedString valueOf/2`,
  Long: `BYTES SIZE TYPE bitCount compareUnsigned decode describeConstable divideUnsigned getLong hashCode/1
    highestOneBit lowestOneBit numberOfLeadingZeros numberOfTrailingZeros parseLong/2 parseLong/4
    parseUnsignedLong remainderUnsigned resolveConstantDesc reverse reverseBytes rotateLeft rotateRight
    signum sum toBinaryString toHexString toOctalString toString/2 toUnsignedString valueOf/2`,
  Float: `BYTES MAX_EXPONENT MIN_EXPONENT MIN_NORMAL SIZE TYPE describeConstable floatToIntBits
    floatToRawIntBits hashCode/1 intBitsToFloat isInfinite/0 new/1 resolveConstantDesc sum toHexString`,
  Double: `BYTES MAX_EXPONENT MIN_EXPONENT MIN_NORMAL SIZE TYPE describeConstable doubleToLongBits
    doubleToRawLongBits hashCode/1 isInfinite/0 longBitsToDouble resolveConstantDesc sum toHexString`,
  Boolean: 'TYPE describeConstable getBoolean hashCode/1 logicalAnd logicalOr logicalXor new/1',
  Character: `BYTES COMBINING_SPACING_MARK CONNECTOR_PUNCTUATION CONTROL CURRENCY_SYMBOL DASH_PUNCTUATION
    DECIMAL_DIGIT_NUMBER DIRECTIONALITY_* ENCLOSING_MARK END_PUNCTUATION FINAL_QUOTE_PUNCTUATION FORMAT
    INITIAL_QUOTE_PUNCTUATION LETTER_NUMBER LINE_SEPARATOR LOWERCASE_LETTER MATH_SYMBOL MAX_CODE_POINT
    MAX_HIGH_SURROGATE MAX_LOW_SURROGATE MAX_RADIX MAX_SURROGATE MIN_CODE_POINT MIN_HIGH_SURROGATE
    MIN_LOW_SURROGATE MIN_RADIX MIN_SUPPLEMENTARY_CODE_POINT MIN_SURROGATE MODIFIER_LETTER MODIFIER_SYMBOL
    NON_SPACING_MARK OTHER_LETTER OTHER_NUMBER OTHER_PUNCTUATION OTHER_SYMBOL PARAGRAPH_SEPARATOR PRIVATE_USE
    SIZE SPACE_SEPARATOR START_PUNCTUATION SURROGATE TITLECASE_LETTER TYPE UNASSIGNED UPPERCASE_LETTER
    charCount codePointAt codePointBefore codePointCount codePointOf describeConstable digit/2
    getDirectionality getName getType hashCode/1 highSurrogate isBmpCodePoint isDefined isHighSurrogate
    isISOControl isIdentifierIgnorable isIdeographic isJavaIdentifierPart isJavaIdentifierStart isJavaLetter
    isJavaLetterOrDigit isLowSurrogate isMirrored isSpace isSupplementaryCodePoint isSurrogate
    isSurrogatePair isTitleCase isUnicodeIdentifierPart isUnicodeIdentifierStart isValidCodePoint
    lowSurrogate offsetByCodePoints reverseBytes toChars toCodePoint toString/1 toTitleCase`,
  Math: `IEEEremainder absExact addExact decrementExact expm1 floorDiv/2 floorMod/2 fma getExponent
    incrementExact log1p multiplyExact multiplyFull multiplyHigh negateExact nextAfter nextDown nextUp scalb
    subtractExact toIntExact ulp`,
  System: `clearProperty console getLogger getProperties getProperty getSecurityManager getenv
    identityHashCode in inheritedChannel load loadLibrary mapLibraryName runFinalization setErr setIn setOut
    setProperties setProperty setSecurityManager`,
  PrintStream: 'append checkError close nullOutputStream write writeBytes',
  Thread: '*',
  Throwable: `addSuppressed fillInStackTrace getLocalizedMessage getStackTrace getSuppressed initCause
    printStackTrace/1 setStackTrace`,
  AssertionError: 'new/1',
  IndexOutOfBoundsException: 'new/1',
  PatternSyntaxException: 'getDescription getIndex getPattern new/3',
  Iterable: 'spliterator',
  Iterator: 'forEachRemaining',
  Collection: 'parallelStream stream',
  List: 'copyOf',
  Deque: 'descendingIterator removeFirstOccurrence removeLastOccurrence',
  Vector: `addElement capacity copyInto elementAt elements ensureCapacity firstElement indexOf/2
    insertElementAt lastElement lastIndexOf/2 new/2 removeAllElements removeElement removeElementAt
    setElementAt setSize trimToSize`,
  PriorityQueue: 'comparator new/2',
  Set: 'copyOf of',
  HashSet: 'new/2',
  TreeSet: `ceiling comparator descendingIterator descendingSet floor headSet higher lower pollFirst pollLast
    subSet tailSet`,
  Map: 'compute computeIfPresent copyOf entry of ofEntries remove/2 replace/3 replaceAll',
  Entry: 'comparingByKey comparingByValue copyOf',
  HashMap: 'new/2',
  LinkedHashMap: 'new/3',
  TreeMap: `ceilingEntry ceilingKey comparator descendingKeySet descendingMap firstEntry floorEntry floorKey
    headMap higherEntry higherKey lastEntry lowerEntry lowerKey navigableKeySet pollFirstEntry pollLastEntry
    subMap tailMap`,
  Arrays: `binarySearch/3 binarySearch/4 binarySearch/5 compare compareUnsigned copyOf/3 copyOfRange/4
    deepHashCode equals/3 equals/6 equals/7 hashCode/1 mismatch parallelPrefix parallelSetAll parallelSort
    setAll sort/4 spliterator stream`,
  Collections: `EMPTY_LIST EMPTY_MAP EMPTY_SET asLifoQueue binarySearch checkedCollection checkedList
    checkedMap checkedNavigableMap checkedNavigableSet checkedQueue checkedSet checkedSortedMap
    checkedSortedSet copy disjoint emptyEnumeration emptyIterator emptyList emptyListIterator emptyMap
    emptyNavigableMap emptyNavigableSet emptySet emptySortedMap emptySortedSet enumeration indexOfSubList
    lastIndexOfSubList list newSetFromMap replaceAll reverseOrder/1 rotate singleton singletonList
    singletonMap synchronizedCollection synchronizedList synchronizedMap synchronizedNavigableMap
    synchronizedNavigableSet synchronizedSet synchronizedSortedMap synchronizedSortedSet
    unmodifiableCollection unmodifiableList unmodifiableMap unmodifiableNavigableMap unmodifiableNavigableSet
    unmodifiableSet unmodifiableSortedMap unmodifiableSortedSet`,
  Objects: `checkFromIndexSize checkFromToIndex checkIndex compare deepEquals hashCode/1 isNull nonNull
    requireNonNull requireNonNullElse requireNonNullElseGet toString/1 toString/2`,
  Random: `doubles ints isDeprecated longs nextBytes nextDouble/2 nextExponential nextFloat/2 nextGaussian/2
    nextLong/1 nextLong/2`,
  Comparator: 'comparing/2 nullsFirst nullsLast thenComparing/2 thenComparingLong',
  Consumer: 'andThen',
  BiConsumer: 'andThen',
  Predicate: 'and isEqual negate not or',
  Function: 'andThen compose identity',
  BiFunction: 'andThen',
  BinaryOperator: 'maxBy minBy',
  Rectangle: `OUT_BOTTOM OUT_LEFT OUT_RIGHT OUT_TOP add createIntersection createUnion getBounds2D getFrame
    getPathIterator getSize inside intersect intersectsLine move new/1 new/2 outcode reshape resize
    setFrameFromCenter setFrameFromDiagonal`,
};
