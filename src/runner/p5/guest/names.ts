// p5's constants, and the names that p5 or a browser has and we lack.

const OWN_NAME =
  'CORNER CORNERS RADIUS CENTER LEFT RIGHT TOP BOTTOM CLOSE OPEN CHORD PIE ROUND BEVEL MITER RGB HSB HSL DEGREES RADIANS NORMAL ITALIC BOLD QUADS QUAD_STRIP TESS WEBGL WEBGL2 P2D AUTO MULTIPLY SCREEN OVERLAY DIFFERENCE EXCLUSION SUBTRACT DARKEST LIGHTEST REPLACE REMOVE THRESHOLD GRAY INVERT BLUR POSTERIZE OPAQUE ERODE DILATE CROSS MOVE TEXT WAIT CHAR WORD';

export const CONSTANTS = {
  ...Object.fromEntries(OWN_NAME.split(' ').map((name) => [name, name.toLowerCase()])),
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
  ARROW: 'default',
  HAND: 'pointer',
  BLEND: 'source-over',
  ADD: 'lighter',
  POINTS: 0,
  LINES: 1,
  TRIANGLES: 4,
  TRIANGLE_STRIP: 5,
  TRIANGLE_FAN: 6,
  BACKSPACE: 8,
  TAB: 9,
  ENTER: 13,
  RETURN: 13,
  SHIFT: 16,
  CONTROL: 17,
  ALT: 18,
  OPTION: 18,
  ESCAPE: 27,
  LEFT_ARROW: 37,
  UP_ARROW: 38,
  RIGHT_ARROW: 39,
  DOWN_ARROW: 40,
  DELETE: 46,
};

export const MISSING_FROM_P5 = `
  textOutput gridOutput paletteLerp beginClip endClip clip erase noErase getURL getURLPath getURLParams
  createGraphics createFramebuffer clearDepth curveTightness curveTangent beginContour endContour normal
  rotateX rotateY rotateZ createStringDict createNumberDict selectAll createFileInput createVideo
  createCapture requestPointerLock exitPointerLock createImage saveFrames saveGif pixels blend copy get
  loadPixels set updatePixels loadJSON loadStrings loadTable loadXML loadBytes httpGet httpPost httpDo
  createWriter saveJSON saveTable beginGeometry endGeometry buildGeometry freeGeometry plane box sphere
  cylinder cone ellipsoid torus orbitControl debugMode noDebugMode ambientLight specularColor
  directionalLight pointLight imageLight panorama lights lightFalloff spotLight noLights loadModel model
  createModel loadShader createShader createFilterShader shader resetShader texture textureMode
  textureWrap normalMaterial ambientMaterial emissiveMaterial specularMaterial shininess metalness camera
  perspective ortho frustum createCamera setCamera setAttributes deviceOrientation accelerationX
  accelerationY accelerationZ rotationX rotationY rotationZ pwinMouseX pwinMouseY midiToFreq freqToMidi
  LINE_STRIP LINE_LOOP DODGE BURN HARD_LIGHT SOFT_LIGHT CONTAIN COVER VIDEO AUDIO VERSION LINEAR QUADRATIC
  BEZIER CURVE STROKE FILL TEXTURE IMMEDIATE IMAGE NEAREST REPEAT CLAMP MIRROR FLAT SMOOTH LANDSCAPE PORTRAIT
  GRID AXES LABEL FALLBACK UNSIGNED_BYTE UNSIGNED_INT FLOAT HALF_FLOAT RGBA webglVersion
  registerPromisePreload linePerspective pAccelerationX pAccelerationY pAccelerationZ pRotationX pRotationY
  pRotationZ pRotateDirectionX pRotateDirectionY pRotateDirectionZ turnAxis setMoveThreshold setShakeThreshold
  encodeAndDownloadGif getFilterGraphicsLayer saveJSONObject saveJSONArray writeFile downloadFile
  baseMaterialShader baseNormalShader baseColorShader baseStrokeShader
`
  .trim()
  .split(/\s+/);

/** From the browser, and from the libraries that are often used with p5. */
export const MISSING_FROM_PAGE = `
  fetch XMLHttpRequest WebSocket Worker navigator sessionStorage indexedDB prompt confirm screen Image
  URL URLSearchParams Intl crypto createSprite drawSprites Sprite Group Canvas kb Matter ml5 Tone
  collideRectRect collideRectCircle collideCircleCircle collidePointRect collidePointCircle collideLineCircle
`
  .trim()
  .split(/\s+/);
