// p5's constants, the names that differ between its versions, and the names that we lack.

const words = (text: string): string[] => text.trim().split(/\s+/);

const OWN_NAME = words(`
  CORNER CORNERS RADIUS CENTER LEFT RIGHT TOP BOTTOM CLOSE OPEN CHORD PIE ROUND BEVEL MITER RGB HSB HSL
  DEGREES RADIANS NORMAL ITALIC BOLD QUADS QUAD_STRIP TESS WEBGL WEBGL2 WEBGPU P2D AUTO MULTIPLY SCREEN
  OVERLAY DIFFERENCE EXCLUSION SUBTRACT THRESHOLD GRAY INVERT BLUR POSTERIZE OPAQUE ERODE DILATE MOVE
  TEXT WAIT CONTAIN COVER VIDEO AUDIO LANDSCAPE PORTRAIT LABEL FALLBACK INCLUDE EXCLUDE
`);

export const CONSTANTS = {
  ...Object.fromEntries(OWN_NAME.map((name) => [name, name.toLowerCase()])),
  PI: Math.PI,
  HALF_PI: Math.PI / 2,
  QUARTER_PI: Math.PI / 4,
  TWO_PI: Math.PI * 2,
  TAU: Math.PI * 2,
  DEG_TO_RAD: Math.PI / 180,
  RAD_TO_DEG: 180 / Math.PI,
  BASELINE: 'alphabetic',
  SQUARE: 'butt',
  PROJECT: 'square',
  BOLDITALIC: 'bold italic',
  CHAR: 'CHAR',
  WORD: 'WORD',
  ARROW: 'default',
  CROSS: 'crosshair',
  HAND: 'pointer',
  BLEND: 'source-over',
  REMOVE: 'destination-out',
  ADD: 'lighter',
  DARKEST: 'darken',
  LIGHTEST: 'lighten',
  REPLACE: 'copy',
  HARD_LIGHT: 'hard-light',
  SOFT_LIGHT: 'soft-light',
  DODGE: 'color-dodge',
  BURN: 'color-burn',
  POINTS: 0,
  LINES: 1,
  LINE_LOOP: 2,
  LINE_STRIP: 3,
  TRIANGLES: 4,
  TRIANGLE_STRIP: 5,
  TRIANGLE_FAN: 6,
};

/** Each is this name in p5 2, and that key's code in p5 1. */
export const KEY_CONSTANTS = {
  BACKSPACE: 'Backspace',
  TAB: 'Tab',
  ENTER: 'Enter',
  RETURN: 'Enter',
  SHIFT: 'Shift',
  CONTROL: 'Control',
  ALT: 'Alt',
  OPTION: 'Alt',
  ESCAPE: 'Escape',
  LEFT_ARROW: 'ArrowLeft',
  UP_ARROW: 'ArrowUp',
  RIGHT_ARROW: 'ArrowRight',
  DOWN_ARROW: 'ArrowDown',
  DELETE: 'Delete',
};

/** Of the names that we have. */
export const ONLY_IN = {
  1: words(`
    bezierDetail curve curveTightness curvePoint curveTangent curveVertex quadraticVertex isKeyPressed
    saveJSONObject saveJSONArray append arrayCopy concat reverse shorten sort splice subset join match
    matchAll split trim
  `),
  2: words(`
    spline splinePoint splineTangent splineVertex splineProperty splineProperties bezierOrder code
    textBounds fontBounds fontWidth fontAscent fontDescent textWeight INCLUDE EXCLUDE
  `),
};

export const MISSING_FROM_P5 = words(`
  getURL getURLPath createFramebuffer clearDepth normal rotateX rotateY rotateZ
  createStringDict createNumberDict createVideo createCapture loadXML httpGet httpPost httpDo
  beginGeometry endGeometry buildGeometry freeGeometry plane box sphere cylinder cone ellipsoid torus
  orbitControl debugMode noDebugMode ambientLight specularColor directionalLight pointLight imageLight
  panorama lights lightFalloff spotLight noLights loadModel model createModel loadShader createShader
  createFilterShader shader resetShader texture textureMode textureWrap normalMaterial ambientMaterial
  emissiveMaterial specularMaterial shininess metalness camera perspective ortho frustum createCamera
  setCamera VERSION LINEAR QUADRATIC BEZIER CURVE STROKE FILL TEXTURE IMMEDIATE IMAGE NEAREST REPEAT
  CLAMP MIRROR FLAT SMOOTH GRID AXES UNSIGNED_BYTE UNSIGNED_INT FLOAT HALF_FLOAT RGBA webglVersion
  registerPromisePreload registerPreloadMethod registerMethod unregisterMethod linePerspective
  pRotateDirectionX pRotateDirectionY pRotateDirectionZ turnAxis encodeAndDownloadGif
  getFilterGraphicsLayer writeFile downloadFile baseMaterialShader baseNormalShader baseColorShader
  baseStrokeShader _renderer _curElement _setupDone _targetFrameRate defaultCanvas0
`);

/** Leaving out those that mean something only inside a shader. */
export const MISSING_FROM_P5_2 = words(`
  EMPTY_PATH FULL JOIN KEEP_CONNECTIONS LINEAR_MIPMAP P2DP3 PATH SEGMENTED SIMPLE RGBP3 HWB LAB LCH
  OKLAB OKLCH VIEWBOX rendererType worldToScreen screenToWorld loadingAnimation vertexProperty loadBlob
  createMatrix createStorage createStorageList baseComputeShader buildComputeShader compute strokeMode
  instances loadFilterShader buildFilterShader strokeShader imageShader buildMaterialShader
  loadMaterialShader baseFilterShader buildNormalShader loadNormalShader buildColorShader
  loadColorShader buildStrokeShader loadStrokeShader normalTexture bumpTexture specularTexture
  ambientTexture shininessTexture textMode textDirection textProperty textProperties parseFontData
  pendingExport createShape buildShape getSVG shape saveSVG createSVG loadSVG
`);

export const MISSING_CLASSES = words(`
  Renderer Renderer2D RendererGL Shader Camera Matrix Texture Framebuffer Geometry TypedDict StringDict
  NumberDict MediaElement File XML Shape registerAddon Speech SpeechRec SerialPort
`);

/** From the browser, and from libraries that are often used with p5. Even a look at one ends the run. */
export const MISSING_FROM_PAGE = words(`
  fetch XMLHttpRequest WebSocket Worker indexedDB Image URL URLSearchParams Intl crypto
  createSprite drawSprites Sprite Group Canvas kb Matter ml5
  collideRectRect collideRectCircle collideCircleCircle collidePointRect collidePointCircle collideLineCircle
`);

/** The rest of what a browser has. A sketch may test for these, and do without. */
export const FROM_BROWSER = new RegExp(
  `^(${words(`
    (HTML|SVG|CSS|DOM|RTC|MIDI|IDB|GPU|WebGL|Media|Audio|Speech|Offscreen|Canvas|Gamepad|webkit)[A-Z\\d]\\w*
    (Custom|Mouse|Keyboard|Pointer|Touch|Wheel|Input|Message|Device\\w+)?Event EventTarget EventSource
    (Resize|Mutation|Intersection)Observer (Oscillator|Gain|Analyser)Node Element Node NodeList Option
    Blob File FileReader FormData Headers Request Response AbortController Path2D ImageData ImageBitmap
    FontFace TextEncoder TextDecoder Notification BroadcastChannel MessageChannel WebAssembly XMLSerializer
    atob btoa createImageBitmap getComputedStyle getSelection matchMedia postMessage requestIdleCallback
    chrome speechSynthesis history customElements visualViewport reportError frames parent top opener origin
    screenX screenY screenLeft screenTop moveTo moveBy resizeTo resizeBy find
  `).join('|')})$`,
);
