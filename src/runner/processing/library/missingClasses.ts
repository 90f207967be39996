// Classes that Processing or Java has, so that using one which we lack is never called a mistake.

/** Every sketch has these without asking. */
export const IMPLIED_IMPORTS = `java.lang.* processing.core.* processing.data.* processing.event.*
  processing.opengl.* java.io.File java.io.InputStream java.io.OutputStream`.split(/\s+/);

/** For the packages that we know through and through, the classes that the library may lack. */
const PACKAGES: Record<string, string> = {
  'processing.core': 'PMatrix PMatrix2D PMatrix3D PShapeOBJ PShapeSVG PStyle PSurfaceNone',
  'processing.data': 'DoubleDict DoubleList LongDict LongList Sort XML',
  'processing.event': 'Event TouchEvent',
  'processing.opengl': `FrameBuffer LinePath LineStroker PGL PGraphics2D PGraphics3D PGraphicsOpenGL PJOGL
    PShader PShapeOpenGL PSurfaceJOGL Texture VertexBuffer`,
  'processing.pdf': 'PGraphicsPDF',
  'processing.svg': 'PGraphicsSVG',
  'processing.serial': 'Serial',
  'processing.net': 'Client Server',
  'processing.video': 'Capture LibraryLoader Movie Video',
  'processing.sound': `AllPass Analyzer AudioDevice Effect Filter Modulator
    MultiChannel Noise Oscillator PitchDetector SoundObject`,
  'ddf.minim': `AudioEffect AudioListener AudioMetaData AudioRecorder AudioSignal
    AudioSource BasicAudioOut Controller Effectable EffectsChain MultiChannelBuffer NoteManager Playable
    Polyphonic Recordable SignalChain SignalSplitter UGen`,
  'java.lang': `AbstractMethodError Appendable ArrayStoreException AutoCloseable BootstrapMethodError ClassCircularityError
    ClassFormatError ClassLoader ClassNotFoundException ClassValue Compiler Deprecated
    EnumConstantNotPresentException ExceptionInInitializerError FunctionalInterface IllegalAccessError
    IllegalAccessException IllegalCallerException IllegalMonitorStateException IllegalThreadStateException
    IncompatibleClassChangeError InheritableThreadLocal InstantiationError InstantiationException InternalError
    LayerInstantiationException LinkageError Module ModuleLayer NoClassDefFoundError NoSuchFieldError
    NoSuchFieldException NoSuchMethodError NoSuchMethodException Override Package Process ProcessBuilder
    ProcessHandle Readable Record ReflectiveOperationException Runtime RuntimePermission SafeVarargs
    SecurityException SecurityManager StackTraceElement StackWalker StrictMath SuppressWarnings ThreadDeath
    ThreadGroup ThreadLocal TypeNotPresentException UnknownError UnsatisfiedLinkError
    UnsupportedClassVersionError VerifyError VirtualMachineError Void`,
  'java.util': `AbstractCollection AbstractList AbstractMap AbstractQueue AbstractSequentialList AbstractSet Base64 BitSet
    Calendar Currency Date Dictionary DoubleSummaryStatistics DuplicateFormatFlagsException EnumMap EnumSet
    Enumeration EventListener EventListenerProxy EventObject FormatFlagsConversionMismatchException Formattable
    FormattableFlags Formatter FormatterClosedException GregorianCalendar Hashtable HexFormat IdentityHashMap
    IllegalFormatCodePointException IllegalFormatConversionException IllegalFormatFlagsException
    IllegalFormatPrecisionException IllegalFormatWidthException IllformedLocaleException InputMismatchException
    IntSummaryStatistics InvalidPropertiesFormatException ListResourceBundle Locale LongSummaryStatistics
    MissingFormatArgumentException MissingFormatWidthException MissingResourceException NavigableMap
    NavigableSet Observable Observer Optional OptionalDouble OptionalInt OptionalLong PrimitiveIterator
    Properties PropertyPermission PropertyResourceBundle RandomAccess ResourceBundle Scanner
    ServiceConfigurationError ServiceLoader SimpleTimeZone SortedMap SortedSet Spliterator Spliterators
    SplittableRandom StringJoiner StringTokenizer TimeZone Timer TimerTask TooManyListenersException UUID
    UnknownFormatConversionException UnknownFormatFlagsException WeakHashMap`,
  'java.io': `BufferedInputStream BufferedOutputStream BufferedReader BufferedWriter ByteArrayInputStream
    ByteArrayOutputStream CharArrayReader CharArrayWriter CharConversionException Closeable Console DataInput
    DataInputStream DataOutput DataOutputStream EOFException Externalizable File FileDescriptor FileFilter
    FileInputStream FileOutputStream FilePermission FileReader FileWriter FilenameFilter
    FilterInputStream FilterOutputStream FilterReader FilterWriter Flushable IOError InputStream
    InputStreamReader InterruptedIOException InvalidClassException InvalidObjectException LineNumberInputStream
    LineNumberReader NotActiveException NotSerializableException ObjectInput ObjectInputFilter ObjectInputStream
    ObjectInputValidation ObjectOutput ObjectOutputStream ObjectStreamClass ObjectStreamConstants
    ObjectStreamException ObjectStreamField OptionalDataException OutputStream OutputStreamWriter
    PipedInputStream PipedOutputStream PipedReader PipedWriter PrintWriter PushbackInputStream PushbackReader
    RandomAccessFile Reader SequenceInputStream Serial Serializable SerializablePermission
    StreamCorruptedException StreamTokenizer StringBufferInputStream StringReader StringWriter
    SyncFailedException UTFDataFormatException UncheckedIOException UnsupportedEncodingException
    WriteAbortedException Writer`,
};

/** Whether this import could bring in a class of this name. */
export function mayImport(path: string, name: string): boolean {
  if (!path.endsWith('.*')) return path.endsWith(`.${name}`);
  const known = PACKAGES[path.slice(0, -'.*'.length)];
  return typeof known === 'string' ? known.split(/\s+/).includes(name) : /^[A-Z]/.test(name);
}
